"""A room in memory: one change at a time, each stored before anyone hears of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from topchrono.games.protocol import Illegal
from topchrono.rooms import bot_moves, codes, devices, door, format, matches, moves, presence
from topchrono.rooms.model import Room
from topchrono.rooms.request import Request
from topchrono.server import messages, supplies
from topchrono.server.audience import Audience, Line, Listener
from topchrono.server.clock import Timer
from topchrono.stores.protocol import StoreError

if TYPE_CHECKING:
    from topchrono.server.hub import Hub

log = logging.getLogger(__name__)
RETRY_MS = 1000


class Outrun(Exception):
    """Another process changed the room first."""


class LiveRoom:
    room: Room

    def __init__(self, hub: "Hub", code: str) -> None:
        self.hub = hub
        self.code = code
        self.audience = Audience()
        self.version = 0  # until it is loaded
        self.stale = True  # the store may hold a newer version
        self.unsettled = True  # the room may be wrong about who is here
        self._lock = asyncio.Lock()
        self._jobs = 0
        self._failed_at: int | None = None
        self._wake: int | None = None
        self._timer: Timer | None = None
        self._bot: bot_moves.BotMove | None = None
        self._planned = 0  # the version that the bots last thought about

    # What the outside asks

    async def join(self, hello: messages.Hello, line: Line, greet: Callable[[Listener, str], None]) -> None:
        """Raises `Illegal` to turn the device away. A known one gets in even when nothing can be stored."""

        async def enter() -> None:
            await self._refresh()
            token = hello.token
            if not token:
                await self._catch_up()
                token, now = codes.new_secret(self.hub.rng), self.hub.clock.now()
                party = devices.admit(self.room.party, token, hello.ticket, now)
                await self._commit(replace(self.room, party=party), now)
            device = devices.recognise(self.room.party, token)
            if device is None:
                raise Illegal("unknown-token")
            listener = Listener(device, line)
            self.audience.add(listener)
            self.unsettled = True
            greet(listener, token)

        self.stale = self.stale or self.hub.store.shared
        await self._job(enter, then_catch_up=True)

    def leave(self, listener: Listener) -> None:
        if self.audience.remove(listener):
            self.poke(unsettled=True)

    async def move(self, listener: Listener, message: messages.Move) -> None:
        try:
            await self._job(partial(self._move, listener, message))
        except Illegal as error:
            listener.line.send(messages.refusal(message.id, error))

    def poke(self, *, unsettled: bool = False, stale: bool = False) -> None:
        """Have the room catch up with the clock, its sockets and the store."""
        self.unsettled |= unsettled
        self.stale |= stale
        self.hub.spawn(self._housekeep())

    # One job at a time

    async def _job(self, work: Callable[[], Awaitable[None]], *, then_catch_up: bool = False) -> None:
        self._jobs += 1
        try:
            async with self._lock:
                try:
                    await self._attempt(work)
                    if then_catch_up:
                        await self._try_to_catch_up()
                finally:
                    self._finish()
        finally:
            self._jobs -= 1
            if not self._jobs and not self.audience.listeners and self._failed_at is None:
                self._set_timer(None)
                self.hub.forget(self)

    async def _attempt(self, work: Callable[[], Awaitable[None]]) -> None:
        while True:
            try:
                return await work()
            except Outrun:
                self.stale = True
            except StoreError as error:
                if self._failed_at is None:
                    log.error("A room could not be stored or read: %s", error)
                    self._failed_at = self.hub.clock.now() if self.version else None
                self.unsettled = True
                self.stale |= self.hub.store.shared  # the write may have landed all the same
                raise Illegal("storage") from error
            except format.Unreadable as error:
                log.error("Something stored cannot be read (%s); it is left as it is", error.code)
                raise Illegal(error.code) from error

    async def _try_to_catch_up(self) -> None:
        try:
            await self._attempt(self._catch_up)
        except Illegal as error:
            if error.code != "storage":
                self._failed_at = None
                for listener in list(self.audience.listeners.values()):
                    self.audience.end(listener, error.code)

    async def _housekeep(self) -> None:
        await self._job(partial(asyncio.sleep, 0), then_catch_up=True)

    def _finish(self) -> None:
        if not self.version:
            return
        room, now = self.room, self.hub.clock.now()
        if self.unsettled or self.audience.party is not room.party:
            known = {device.id for device in room.party.devices}
            for listener in [one for one in self.audience.listeners.values() if one.device not in known]:
                self.audience.end(listener, "removed")
        self.audience.publish(room, now)
        self._plan_bots()
        if self._failed_at is not None:
            self._set_timer(now + RETRY_MS)
        else:
            wake = door.next_wake(room)
            self._set_timer(self._bot.at if self._bot and (wake is None or self._bot.at < wake) else wake)

    def _plan_bots(self) -> None:
        if self._planned == self.version:
            return
        self._bot = None
        loading = self.hub.words.loading(self.room)
        if loading:
            loading.add_done_callback(lambda _: self.poke() if self.audience.listeners else None)
        else:
            self._planned = self.version
            self._bot = bot_moves.next_bot_move(self.room)

    def _set_timer(self, wake: int | None) -> None:
        if wake != self._wake or self._timer is None:
            if self._timer:
                self._timer.cancel()
            self._wake, self._timer = wake, None if wake is None else self.hub.clock.call_at(wake, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self.poke()

    # The changes themselves

    async def _refresh(self) -> None:
        if not self.stale:
            return
        store = self.hub.store
        if not self.version:
            await store.watch(self.code)
        self.stale = False
        try:
            stored = await store.load_room(self.code)
            if stored is None:
                raise Illegal("no-room")
            room = format.load(stored)
        except BaseException:
            self.stale = True
            raise
        if room.version != self.version:
            self.room, self.version, self.unsettled = room, room.version, True

    async def _commit(self, room: Room, now: int) -> None:
        before, store = self.room, self.hub.store
        room = door.seal(before, room, now)
        score = matches.final_score(room)
        if room.match and score is not None and matches.final_score(before) is None:
            await store.raise_record(matches.group(room.party, room.match.game_id), score)
        if not await store.save_room(self.code, room.version, format.dump(room)):
            raise Outrun
        self.room, self.version = room, room.version

    async def _catch_up(self) -> None:
        """Whatever happened since the last change, in the order in which it happened."""
        hub = self.hub
        await hub.stay_alive()
        await self._refresh()
        if not self.unsettled and (self._wake is None or self._wake > hub.clock.now()):
            return
        self.unsettled = False
        gone = await hub.gone_among({device.server for device in self.room.party.devices})
        room, now = self.room, hub.clock.now()
        for server, last_seen in gone.items():
            room = presence.server_gone(room, server, last_seen, now)
        if self._failed_at is not None:
            room = matches.interrupt(room, "storage", max(self._failed_at, room.at))
        listeners = list(self.audience.listeners.values())
        room = self._roll_call(door.tick(room, now), now)
        if room is self.room and self._bot and self._bot.at <= now and self._planned == self.version:
            room = self._bot_move(self._bot, now)
        if room is not self.room:
            self.unsettled = self.unsettled or self.room.party is not room.party
            await self._commit(room, now)
        self._failed_at = None
        for listener in listeners:
            listener.recorded = True

    def _roll_call(self, room: Room, now: int) -> Room:
        """Bring the room's idea of who is here in line with this process's sockets."""
        here, listeners = self.hub.id, self.audience.listeners
        arrived, left = [], []
        for device in room.party.devices:
            listener = listeners.get(device.id)
            if listener is None:
                left += [device.id] if device.server == here else []
            elif device.server and device.server != here and listener.recorded:
                self.audience.end(listener, "replaced")
            elif device.server != here:
                arrived.append(device.id)
        room = presence.arrive(room, arrived, here, now) if arrived else room
        return presence.depart(room, left, now) if left else room

    def _bot_move(self, bot: bot_moves.BotMove, now: int) -> Room:
        try:
            return bot_moves.make(self.room, bot, now)
        except Illegal as error:
            log.warning("A bot's move was refused: %s", error.code)
            self._bot = None
            return self.room

    async def _move(self, listener: Listener, message: messages.Move) -> None:
        hub = self.hub
        if self.room.match and self.room.match.typed and (loading := hub.words.loading(self.room)):
            await asyncio.shield(loading)
        await self._catch_up()
        room = self.room
        room.party.device(listener.device)
        if not door.is_repeat(room, listener.device, message.id):
            move = door.read_move(room, message.move, message.about)
            if isinstance(move, moves.Deal | moves.UsePack):
                packs, record = await supplies.fetch(hub.store, room, move)
                request = Request(listener.device, hub.clock.now(), hub.rng, packs, record)
            else:
                request = Request(listener.device, hub.clock.now(), hub.rng)
            await self._commit(door.apply(room, message.id, move, request), request.now)
            hub.moves += 1
        listener.replies.append(b'{"type":"done","id":%d}' % message.id)
