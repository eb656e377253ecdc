"""This process's rooms, and its pulse.

The pulse is how a round survives a crash, a sleep or a lost store: a process that misses it for a
few seconds counts as gone, and the rounds that depended on it are paused as they stood at its last.
"""

import asyncio
import contextlib
import logging
import random
from collections.abc import Coroutine
from typing import Any

from topchrono.games.protocol import Illegal
from topchrono.rooms import codes, door, format
from topchrono.rooms.model import Room
from topchrono.server.audience import Line
from topchrono.server.clock import Clock, Timer
from topchrono.server.limits import Quotas
from topchrono.server.live_room import LiveRoom
from topchrono.server.liveness import check_sockets
from topchrono.server.supplies import Words
from topchrono.stores.protocol import GONE_AFTER_MS, LATE_MS, Store, StoreError

log = logging.getLogger(__name__)
BEAT_MS = 1000
# Shorter than the others' patience, so that a process knows that it is gone before they do.
SILENCE_MS = GONE_AFTER_MS - 1000
DRIFT_MS = 25  # how far behind the other processes' clocks this one's may fall
TIDY_MS = 3_600_000
CODE_TRIES = 50


class Hub:
    def __init__(
        self, store: Store, clock: Clock, quotas: Quotas, build: str = "", rng: random.Random | None = None
    ) -> None:
        self.store = store
        self.clock = clock
        self.quotas = quotas
        self.build = build
        self.rng = rng or random.SystemRandom()
        self.words = Words()
        self.rooms: dict[str, LiveRoom] = {}
        self.strangers: set[Line] = set()  # sockets that have not said hello yet
        self.moves = 0
        self.id = ""
        self.tasks: set[asyncio.Task[None]] = set()
        self._pulsed = 0
        self._former: dict[str, int] = {}  # this process's earlier identities, and their last pulses
        self._rebirth = asyncio.Lock()
        self._failure: StoreError | None = None  # of the last pulse
        self._running: set[str] = set()  # other processes, as found at the last beat or since
        self._lagging = False
        self._timer: Timer | None = None
        self._pulsing = self._stopped = False
        self._tidy_at = 0

    async def start(self) -> None:
        shared_time = await self.store.open(self._changed_elsewhere)
        if shared_time is not None:
            self.clock.set(shared_time)
        self._pulsed = self.clock.now() - SILENCE_MS - 1
        self._tidy_at = self.clock.now() + 60_000
        self._timer = self.clock.call_at(self.clock.now(), self._beat)

    async def stop(self) -> None:
        """Finish the moves under way, and leave every round as a crash at this instant would."""
        self._stopped = True
        if self._timer:
            self._timer.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        if self.rooms:
            await self._pulse()
        lines = [one.line for live in self.rooms.values() for one in live.audience.listeners.values()]
        for line in [*lines, *self.strangers]:
            line.end("restarting")
        await self.store.close()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.get_running_loop().create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self._done)

    def _done(self, task: "asyncio.Task[None]") -> None:
        self.tasks.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A task failed", exc_info=task.exception())

    # Rooms

    async def create_room(self, game: str, lang: str) -> tuple[str, str]:
        """Its code, and its host's token."""
        token = codes.new_secret(self.rng)
        for _ in range(CODE_TRIES):
            room = door.new_room(codes.new_code(self.rng), token, game, lang, self.clock.now())
            if await self.store.save_room(room.code, room.version, format.dump(room)):
                return room.code, token
        raise Illegal("server-full")

    async def peek(self, code: str) -> Room | None:
        stored = await self.store.load_room(code)
        return None if stored is None else format.load(stored)

    def room(self, code: str) -> LiveRoom:
        if code not in self.rooms:
            self.rooms[code] = LiveRoom(self, code)
        return self.rooms[code]

    def forget(self, live: LiveRoom) -> None:
        """A room leaves memory with its last socket."""
        if self.rooms.get(live.code) is live:
            del self.rooms[live.code]
            self.store.unwatch(live.code)

    def _changed_elsewhere(self, code: str | None, version: int) -> None:
        if code is None:
            for live in self.rooms.values():
                live.poke(stale=True)
        elif code in self.rooms and version > self.rooms[code].version:
            self.rooms[code].poke(stale=True)

    @property
    def is_playing(self) -> bool:
        matches = (live.room.match for live in self.rooms.values() if live.version)
        return any(match and match.state.phase != "over" for match in matches)

    # The pulse

    async def stay_alive(self) -> None:
        """After a silence this process starts again under a new name, before it touches any room."""
        if self.clock.now() - self._pulsed <= SILENCE_MS:
            return
        known_failure = self._failure
        async with self._rebirth:
            now = self.clock.now()
            if self._failure and self._failure is not known_failure:
                raise StoreError(str(self._failure))  # or each room in the queue would wait its own timeout
            if now - self._pulsed > SILENCE_MS:
                name = f"{self.rng.getrandbits(40):010x}"
                await self._send_pulse(name, now)
                self._former = dict([*self._former.items(), (self.id, self._pulsed)][-16:])
                self.id, self._pulsed = name, now
                self._running.clear()
                for live in self.rooms.values():
                    live.poke(unsettled=True, stale=self.store.shared)

    async def gone_among(self, servers: set[str]) -> dict[str, int]:
        """Which of these processes are gone, and when each was last seen."""
        return await self._ask_after(servers - self._running)

    async def _ask_after(self, servers: set[str]) -> dict[str, int]:
        names = sorted(servers - {"", self.id})
        if not names:
            return {}
        answers = await asyncio.gather(*map(self._gone_since, names))
        gone = {name: since for name, since in zip(names, answers, strict=True) if since is not None}
        self._running = self._running.union(names).difference(gone)
        return gone

    async def _gone_since(self, server: str) -> int | None:
        return self._former[server] if server in self._former else await self.store.gone_since(server)

    async def _send_pulse(self, name: str, now: int) -> None:
        try:
            shared_time = await self.store.pulse(name, now)
        except StoreError as error:
            if self._failure is None:
                log.error("The store has failed: %s", error)
            self._failure = error
            self._running.clear()
            raise
        if self._failure:
            log.warning("The store is back")
        self._failure = None
        if shared_time is not None:
            self._keep_up(shared_time - self.clock.now())

    def _keep_up(self, lag: int) -> None:
        """Clocks follow the one ahead. A small lag must show twice: Redis's own clock may have been set."""
        if lag > (DRIFT_MS if self._lagging else LATE_MS):
            self.clock.set(self.clock.now() + lag)
            lag = 0
        self._lagging = lag > DRIFT_MS

    async def _pulse(self) -> None:
        with contextlib.suppress(StoreError):
            await self.stay_alive()
            name, now = self.id, self.clock.now()
            await self._send_pulse(name, now)
            if name == self.id and self.clock.now() - self._pulsed <= SILENCE_MS:
                self._pulsed = now

    async def _look_after_store(self) -> None:
        self._pulsing = True
        try:
            if self.rooms or self.store.shared:
                await self._pulse()
            if self.store.shared:
                await self._notice_the_dead()
            if self.clock.now() >= self._tidy_at:
                self._tidy_at = self.clock.now() + TIDY_MS
                self.quotas.forget_idle(self.clock.now())
                await self.store.expire_rooms()
        except StoreError as error:
            log.debug("The store did not answer: %s", error)
        finally:
            self._pulsing = False

    async def _notice_the_dead(self) -> None:
        loaded = [live for live in self.rooms.values() if live.version]
        servers = [{device.server for device in live.room.party.devices} for live in loaded]
        in_use = set().union(*servers)
        self._running &= in_use
        gone = await self._ask_after(in_use)
        for live, used in zip(loaded, servers, strict=True):
            if not used.isdisjoint(gone) and self.rooms.get(live.code) is live:
                live.poke(unsettled=True)

    def _beat(self) -> None:
        now = self.clock.now()
        self._timer = self.clock.call_at(now + BEAT_MS, self._beat)
        if not self._pulsing:
            self.spawn(self._look_after_store())
        for line in list(self.strangers):
            line.check_alive(now, closely=False)
        check_sockets(self.rooms.values(), self.clock, BEAT_MS)
