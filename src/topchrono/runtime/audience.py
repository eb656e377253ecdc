"""Sends a room's views to its devices: each part encoded once, and only to those for whom it changed."""

from typing import Protocol

from topchrono.games.protocol import View
from topchrono.rooms import views
from topchrono.rooms.model import Party, Room
from topchrono.runtime.messages import encode


class Connection(Protocol):
    """An open connection to a device."""

    def send(self, *messages: bytes) -> None: ...
    def end(self, code: str) -> None: ...
    def check_alive(self, now: int, closely: bool) -> int:
        """Returns the time before which it need not be checked again, unless more closely."""

    def keep_alive(self, now: int) -> None: ...


class Listener:
    """A device on this process, and what it has been told."""

    __slots__ = ("connection", "device", "match", "own", "patches", "recorded", "replies", "room", "seats")

    def __init__(self, device: int, connection: Connection, patches: bool) -> None:
        self.device = device
        self.connection = connection
        self.patches = patches  # it asked for them
        self.recorded = False  # the stored room knows that it is here
        self.seats: frozenset[int] = frozenset()
        self.room = self.own = b""
        self.match: View | None = {}  # nothing yet, since None is the lobby
        self.replies: tuple[bytes, ...] = ()


def _match_part(listener: Listener, match: View | None) -> bytes:
    """A patch cannot take a field away, so it only serves while the fields stay the same."""
    old = listener.match
    if listener.patches and old and match and old.keys() == match.keys():
        patch = {name: value for name, value in match.items() if value != old[name]}
        return b',"patch":' + encode(patch) if patch else b""
    return b',"match":' + encode(match) if match != old else b""


class Audience:
    __slots__ = ("_room_part", "_version", "check_at", "listeners", "party")

    def __init__(self) -> None:
        self.listeners: dict[int, Listener] = {}
        self.party: Party | None = None
        self._room_part = b""
        self._version = 0
        self.check_at = 0  # until then, no connection has been silent for long

    def add(self, listener: Listener) -> None:
        old = self.listeners.get(listener.device)
        self.listeners[listener.device], self.check_at = listener, 0
        if old:
            old.connection.end("replaced")

    def remove(self, listener: Listener) -> bool:
        return self.listeners.get(listener.device) is listener and bool(self.listeners.pop(listener.device))

    def end(self, listener: Listener, code: str) -> None:
        self.remove(listener)
        listener.connection.end(code)

    def forget_what_was_sent(self) -> None:
        self.party, self._version = None, 0

    def publish(self, room: Room, now: int) -> bool:
        """Whether all got a view. A reply follows the view that shows its move, in the same packet."""
        party, changed = room.party, room.version != self._version
        party_changed = party is not self.party
        self.party, self._version = party, room.version
        if party_changed:
            known = {device.id for device in party.devices}
            for listener in [one for one in self.listeners.values() if one.device not in known]:
                self.end(listener, "removed")
            self._room_part = b',"room":' + encode(views.room_view(party))
        head = b'{"type":"view","v":%d,"now":%d,"about":"%s"' % (room.version, now, room.about.encode())
        matches: dict[str, View | None] = {}  # by role
        shared: dict[tuple[str, int, bool], bytes] = {}  # by role, last match seen, and kind of message
        packets = []
        for listener in self.listeners.values():
            if changed or not listener.room:
                parts = self._party_parts(listener, party) if party_changed or not listener.room else b""
                role = views.role(room, listener.seats)
                alike = role, id(listener.match), listener.patches
                if not (view := shared.get(alike)):
                    if role not in matches:
                        matches[role] = views.match_view(room, role)
                    view = shared[alike] = b"%b%b}" % (head, _match_part(listener, matches[role]))
                if parts:
                    view = head + parts + view.removeprefix(head)
                packets.append((listener.connection, (view, *listener.replies)))
                listener.match, listener.replies = matches[role], ()
            elif listener.replies:
                packets.append((listener.connection, listener.replies))
                listener.replies = ()
        # The writes follow each other closely, so that the system wakes a proxy once for them all.
        for connection, messages in packets:
            connection.send(*messages)
        return changed

    def _party_parts(self, listener: Listener, party: Party) -> bytes:
        own = b',"you":' + encode(views.own_view(party, listener.device))
        parts = self._room_part if self._room_part != listener.room else b""
        parts += own if own != listener.own else b""
        listener.room, listener.own, listener.seats = self._room_part, own, party.seats_of(listener.device)
        return parts
