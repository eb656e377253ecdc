"""A room in memory: one change at a time, each stored before anyone hears of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from topchrono.games.protocol import Illegal, require
from topchrono.rooms import codes, devices, door, format, moves, presence
from topchrono.rooms.model import Room
from topchrono.rooms.request import Request
from topchrono.server import messages, supplies
from topchrono.server.audience import Audience, Line, Listener
from topchrono.server.bot_turns import BotTurns
from topchrono.server.jobs import Jobs
from topchrono.server.room_copy import Lost, Outrun, RoomCopy
from topchrono.stores.protocol import StoreError

if TYPE_CHECKING:
    from topchrono.server.hub import Hub

log = logging.getLogger(__name__)
RETRY_MS = 1000


class Guest(Line, Protocol):
    """A line that has said hello."""

    open: bool

    def welcome(self, live: "LiveRoom", listener: Listener, token: str) -> None: ...
    def turn_away(self, code: str) -> None: ...


class LiveRoom:
    __slots__ = ("_bots", "_copy", "_failed_at", "_jobs", "_poked", "_unsettled", "audience", "code", "hub")

    def __init__(self, hub: "Hub", code: str) -> None:
        self.hub = hub
        self.code = code
        self.audience = Audience()
        self._copy = RoomCopy(hub.store, code)
        self._jobs = Jobs(hub.clock, hub.spawn, self.poke, self._rest)
        self._bots = BotTurns()
        self._unsettled = True  # the room may be wrong about who is here, or about what is due
        self._poked = False
        self._failed_at: int | None = None  # when the store stopped answering

    @property
    def room(self) -> Room:
        return self._copy.room

    @property
    def version(self) -> int:
        """Zero until the room is loaded."""
        return self._copy.version

    # What the outside asks

    def join(self, hello: messages.Hello, guest: Guest) -> None:
        self._ask(partial(self._join, hello, guest), lambda error: guest.turn_away(error.code), "damaged")

    def leave(self, listener: Listener) -> None:
        """After the moves that it has sent."""
        self._ask(partial(self._leave, listener), self._give_up, "damaged")

    def move(self, listener: Listener, message: messages.Move) -> None:
        def refuse(error: Illegal) -> None:
            listener.replies.append(messages.refusal(message.id, error))

        self._ask(partial(self._move, listener, message), refuse, "error")

    def poke(self, *, unsettled: bool = False, stale: bool = False) -> None:
        """Have the room catch up with the clock, its sockets and the store."""
        self._unsettled |= unsettled
        self._copy.stale |= stale
        if not self._poked:
            self._poked = True
            self._ask(self._housekeep, self._give_up, "damaged")

    # How any job is done

    def _ask(
        self, work: Callable[[], Awaitable[object]], refuse: Callable[[Illegal], None], bug: str
    ) -> None:
        self._jobs.add(partial(self._do, work, refuse, bug))

    async def _do(
        self, work: Callable[[], Awaitable[object]], refuse: Callable[[Illegal], None], bug: str
    ) -> None:
        try:
            await self._attempt(work)
        except Illegal as error:
            refuse(error)
        except Lost as error:
            if error.code != "no-room":
                log.error("A stored room cannot be read (%s); it is left as it is", error.code)
            refuse(Illegal(error.code))
            self._give_up(Illegal(error.code))
        except Exception:
            log.exception("A room could not be changed")
            refuse(Illegal(bug))
        try:
            self._tell()
        except Exception:
            log.exception("A room could not be shown")
            self._give_up(Illegal("damaged"))

    async def _attempt(self, work: Callable[[], Awaitable[object]]) -> None:
        while True:
            try:
                await work()
                return
            except Outrun:
                self._unsettled = True
            except StoreError as error:
                if self._failed_at is None:
                    log.error("A room could not be stored or read: %s", error)
                    self._failed_at = self.hub.clock.now() if self.version else None
                self._unsettled = True
                self._copy.stale |= self.hub.store.shared  # the write may have landed all the same
                raise Illegal("storage") from error
            except format.Unreadable as error:  # a pack
                raise Illegal(error.code) from error

    def _give_up(self, error: Illegal) -> None:
        if error.code != "storage":
            self._failed_at = None
            for listener in list(self.audience.listeners.values()):
                self.audience.end(listener, error.code)

    def _tell(self) -> None:
        """Sends the views and the replies, then sets the timer."""
        audience, now = self.audience, self.hub.clock.now()
        wake = None
        if audience.listeners:
            room = self._copy.room
            if audience.party is not room.party:
                known = {device.id for device in room.party.devices}
                for listener in [one for one in audience.listeners.values() if one.device not in known]:
                    audience.end(listener, "removed")
            audience.publish(room, now)
            wake, bot = door.next_wake(room), self._bots.plan(room, self.hub.words, self._words_loaded)
            if bot is not None and (wake is None or bot < wake):
                wake = bot
        self._jobs.wake_at(wake if self._failed_at is None else now + RETRY_MS)

    def _words_loaded(self, load: object) -> None:
        if self.audience.listeners:
            self.poke()

    def _rest(self) -> None:
        if not self.audience.listeners and self._failed_at is None:
            self._jobs.wake_at(None)
            self.hub.forget(self)

    # The jobs

    async def _join(self, hello: messages.Hello, guest: Guest) -> None:
        if not guest.open:
            return
        hub, copy = self.hub, self._copy
        if copy.stale or hub.store.shared:
            await self._refresh()
        token = hello.token
        if not token:
            now = await self._catch_up()
            token = codes.new_secret(hub.rng)
            party = devices.admit(copy.room.party, token, hello.ticket, now)
            await copy.commit(replace(copy.room, party=party), now)
        device = devices.recognise(copy.room.party, token)
        if device is None:
            raise Illegal("unknown-token")
        if device in self.audience.listeners:
            # A hello that the network held up comes with its own close, and must not replace a newer socket.
            await asyncio.sleep(0)
        if not guest.open:
            return
        listener = Listener(device, guest)
        self.audience.add(listener)
        self._unsettled = True
        try:
            # Before the welcome, whose last move must be one that no other process can add to.
            await self._attempt(self._catch_up)
        except Exception as error:
            # A full disk keeps no player out. Among processes, an arrival that is not stored could
            # later be taken for a newer one.
            if hub.store.shared or not isinstance(error.__cause__, StoreError):
                self.audience.remove(listener)
                raise
        guest.welcome(self, listener, token)

    async def _leave(self, listener: Listener) -> None:
        self._unsettled |= self.audience.remove(listener)
        if self._unsettled:
            await self._catch_up()

    async def _housekeep(self) -> None:
        self._poked = False
        if self.version:
            await self._catch_up()

    async def _move(self, listener: Listener, message: messages.Move) -> None:
        # Asked first, since a move that is stored must be told so even while the disk is full.
        if not door.is_repeat(self._copy.room, listener.device, message.id):
            await self._store_move(listener, message)
        listener.replies.append(b'{"type":"done","id":%d}' % message.id)

    async def _store_move(self, listener: Listener, message: messages.Move) -> None:
        hub, copy = self.hub, self._copy
        if copy.room.match and copy.room.match.typed and (loading := hub.words.loading(copy.room)):
            await asyncio.wait([loading])
        asked = copy.room
        now = await self._catch_up()
        room, device = copy.room, listener.device
        # Its device may have a newer socket by now, and sends the move again there.
        require(self.audience.listeners.get(device) is listener, "replaced")
        if room is not asked and door.is_repeat(room, device, message.id):
            return
        move = door.read_move(room, message.move, message.about)
        request = Request(device, now, hub.rng)
        if isinstance(move, (moves.Deal, moves.UsePack)):
            door.check_sender(room.party, move, device)
            request = Request(device, now, hub.rng, *await supplies.fetch(hub.store, room, move))
        await copy.commit(door.apply(room, message.id, move, request), now)
        hub.moves += 1

    # Catching up

    async def _refresh(self) -> None:
        copy = self._copy
        version, before = copy.version, copy.room.party if copy.version else None
        if not await copy.refresh():
            return
        self._unsettled = True
        if copy.version <= version:  # the store went back in time: nothing that was sent or planned holds
            listeners, self.audience, self._bots = self.audience.listeners, Audience(), BotTurns()
            self.audience.listeners = listeners
        if before and before is not copy.room.party:
            # An expired room's code may have gone to a new one, whose devices have the same numbers.
            keys = {device.id: device.key for device in copy.room.party.devices}
            for device in before.devices:
                listener = self.audience.listeners.get(device.id)
                if listener and keys.get(device.id) != device.key:
                    self.audience.end(listener, "unknown-token" if device.id in keys else "removed")

    async def _catch_up(self) -> int:
        """Stores whatever has happened since the last change. Returns the time that it has reached."""
        hub, copy = self.hub, self._copy
        if copy.stale:
            await self._refresh()
        await hub.stay_alive()
        now, wake = hub.clock.now(), self._jobs.wake
        if not self._unsettled and (wake is None or wake > now):
            return now
        self._unsettled, here = False, hub.id
        gone = await hub.gone_among({device.server for device in copy.room.party.devices})
        await hub.stay_alive()
        if hub.id != here:  # a sleep, or a long wait: that answer is out of date
            raise Outrun
        now = hub.clock.now()
        room = door.tick(presence.after_trouble(copy.room, gone, self._failed_at, now), now)
        for device in room.party.devices:
            listener = self.audience.listeners.get(device.id)
            if listener and listener.recorded and device.server not in ("", here):
                self.audience.end(listener, "replaced")
        room = presence.roll_call(room, here, self.audience.listeners, now)
        if room is copy.room:
            room = self._bots.play(room, now)
        if room is not copy.room:
            await copy.commit(room, now)
        self._failed_at = None
        for listener in self.audience.listeners.values():
            listener.recorded = True
        return now
