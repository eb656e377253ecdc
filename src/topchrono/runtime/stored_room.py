"""This process's copy of a stored room. It only ever holds what the store has held."""

from msgspec.structs import replace

from topchrono.rooms import changes, format, records
from topchrono.rooms.model import Room
from topchrono.stores.protocol import GameStore

# How many times its own size a document may be followed by in changes. More would slow down its reading.
CHANGES_PER_DOCUMENT = 3


def _change_budget(room: Room, document: bytes) -> int:
    """A room on several processes is always stored whole, since the others read it after each move."""
    servers = {device.server for device in room.party.devices if device.server}
    return 0 if len(servers) > 1 else CHANGES_PER_DOCUMENT * len(document)


class Conflict(Exception):
    """Something changed while a job waited: it starts again."""


class Unavailable(Exception):
    """The room is gone, or cannot be read. Whatever is stored is left as it is."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


class StoredRoom:
    __slots__ = ("_change_budget", "_code", "_refused", "_store", "room", "stale", "version")
    room: Room

    def __init__(self, store: GameStore, code: str) -> None:
        self._store, self._code = store, code
        self._change_budget = 0  # in bytes: once it is spent, the room is stored whole again
        self.version = 0  # until it is loaded
        self.stale = True  # the store may hold another version
        self._refused = False  # the store has said that it does

    async def refresh(self) -> bool:
        """Whether the copy has changed."""
        if not self.version:
            await self._store.watch(self._code)
        self.stale = False  # before the read, so that news which comes during it is not lost
        try:
            room = await self._read()
        except BaseException:
            self.stale = True
            raise
        self._refused = False
        if room.version == self.version and room == self.room:  # a restored store may use a number again
            return False
        if self.version and room.party == self.room.party:
            room = replace(room, party=self.room.party)  # the same object means that nobody need be told
        self.room, self.version = room, room.version
        return True

    async def _read(self) -> Room:
        stored = await self._store.load_room(self._code)
        if stored is None:
            raise Unavailable("no-room")
        try:
            room = format.load(stored)
        except format.Unreadable as error:
            raise Unavailable(error.code) from error
        # A document that disagrees with the store about its version could never be saved again.
        stuck = room.version < 1 or (self._refused and room.version == self.version)
        headless = not {room.party.host, room.party.owner} <= {device.id for device in room.party.devices}
        if stuck or headless or room.code != self._code:
            raise Unavailable("damaged")
        document, _, since = stored.partition(b"\n")
        self._change_budget = _change_budget(room, document) - len(since)
        return room

    async def commit(self, room: Room, now: int) -> None:
        before = self.room
        room = changes.next_version(before, room, now)
        change = format.dump_change(before, room) if self._change_budget > 0 else None
        if change and await self._store.add_change(self._code, room.version, change):
            self._change_budget -= len(change)
        else:
            await self._save_whole(before, room)
        self.room, self.version = room, room.version

    async def _save_whole(self, before: Room, room: Room) -> None:
        # First, so that no crash leaves a finished game without its record.
        was, result = records.result(before), records.result(room)
        if result and not was:
            await self._store.raise_record(*result)
        elif was and room.match and room.match.state.phase == "summary":
            await self._store.take_back_record(*was, room.match.record)
        document = format.dump(room)
        if not await self._store.save_room(self._code, room.version, document):
            self.stale = self._refused = True
            raise Conflict
        self._change_budget = _change_budget(room, document)
