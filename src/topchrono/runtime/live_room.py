"""A room in memory: one change at a time, each stored before anyone hears of it."""

import asyncio
import logging
from collections.abc import Callable

from msgspec.structs import replace

from topchrono.games.protocol import Illegal, require
from topchrono.rooms import changes, codes, devices
from topchrono.rooms.model import Room
from topchrono.runtime import jobs, messages, pack_following
from topchrono.runtime.audience import Audience, Listener
from topchrono.runtime.bot_turns import BotTurns
from topchrono.runtime.clock import RoomTimer
from topchrono.runtime.environment import Environment
from topchrono.runtime.move_inputs import inputs_for
from topchrono.runtime.recovery import Recovery
from topchrono.runtime.stored_room import StoredRoom, Unavailable

log = logging.getLogger(__name__)
RETRY_MS = 1000  # while the store is failing


class LiveRoom:
    __slots__ = ("_bots", "_env", "_jobs", "_on_empty", "_recovery", "_stored", "_timer", "audience", "code")

    def __init__(self, env: Environment, code: str, on_empty: Callable[["LiveRoom"], None]) -> None:
        self._env, self._on_empty = env, on_empty
        self.code = code
        self.audience = Audience()
        self._stored = StoredRoom(env.store, code)
        self._jobs: list[jobs.Job] = []  # the first is under way
        self._timer = RoomTimer(env.clock)
        self._bots = BotTurns(env.words)
        self._recovery = Recovery(env, self._stored, self.audience, self._bots, self._timer)

    @property
    def room(self) -> Room:
        return self._stored.room

    @property
    def version(self) -> int:
        """Zero until the room is loaded."""
        return self._stored.version

    # The jobs

    async def _receive_move(self, listener: Listener, message: messages.Move) -> None:
        """A move's whole way. A refusal at any step raises `Illegal`, and leaves the room as it was."""
        env, stored, device = self._env, self._stored, listener.device

        # Check. A move that is stored already must be told so, even while the store is failing.
        if changes.is_repeat(stored.room, device, message.id):
            return self._tell_done(listener, message)
        if stored.room.match and stored.room.match.typed and (loading := env.words.loading(stored.room)):
            await asyncio.wait([loading])
        now = await self._recovery.catch_up()
        # Its device may have a newer connection by now, and sends the move again there.
        require(self.audience.listeners.get(device) is listener, "replaced")
        if changes.is_repeat(stored.room, device, message.id):  # another process has stored it
            return self._tell_done(listener, message)
        move = changes.read_move(stored.room, message.move, message.about)

        # Apply.
        inputs = await inputs_for(env, stored.room, move, device, now)
        changed = changes.apply(stored.room, message.id, move, inputs)

        # Store.
        await stored.commit(changed, now)
        env.moves_stored += 1

        # Tell.
        return self._tell_done(listener, message)

    async def _join(self, hello: messages.Hello, newcomer: jobs.Newcomer) -> None:
        env, stored = self._env, self._stored
        if not newcomer.open:
            return
        if stored.stale or env.store.shared:
            await self._recovery.reload()
        token = hello.token
        if not token:
            now = await self._recovery.catch_up()
            token = codes.new_secret(env.rng)
            party = devices.admit(stored.room.party, token, hello.ticket, now)
            await stored.commit(replace(stored.room, party=party), now)
        device = devices.recognise(stored.room.party, token)
        if device is None:
            raise Illegal("unknown-token")
        if device in self.audience.listeners:
            # A hello that the network held up comes with its own close, and must not replace a newer one.
            await asyncio.sleep(0)
        if newcomer.open:
            listener = Listener(device, newcomer, hello.patches)
            # Before the welcome, whose last move must be one that no other process can add to.
            await self._recovery.record_arrival(listener)
            newcomer.welcome(self, listener, self.code, token, stored.room.last_moves.get(device, 0))
            if stored.room.party.packs and len(self.audience.listeners) == 1:
                self.add(jobs.FollowPacks())  # they may have changed while nobody was here
        self._tell()

    async def _leave(self, listener: Listener) -> None:
        self._recovery.presence_unsure |= self.audience.remove(listener)
        if self._recovery.presence_unsure:
            await self._recovery.catch_up()
        self._tell()

    async def _catch_up(self) -> None:
        if self.version:
            await self._recovery.catch_up()
        self._tell()

    async def _follow_packs(self) -> None:
        now = await self._recovery.catch_up()
        party = await pack_following.followed(self._env.store, self.room.party)
        if party is not self.room.party:
            await self._stored.commit(replace(self.room, party=party), now)
        self._tell()

    # Telling

    def _tell_done(self, listener: Listener, message: messages.Move) -> None:
        listener.replies += (b'{"type":"done","id":%d}' % message.id,)
        self._tell()

    def _tell(self) -> None:
        """Sends the views and the replies, then sets the timer."""
        now, wake, audience = self._env.clock.now(), None, self.audience
        try:
            if audience.listeners:
                room = self._stored.room
                told_all = audience.publish(room, now)
                if room.match is None or not room.match.running:
                    self._env.keep_alive.forget(audience)
                elif told_all:
                    self._env.keep_alive.follow(audience, now)
                wake, bot = changes.next_wake(room), self._bots.plan(room, self._words_loaded)
                if bot is not None and (wake is None or bot < wake):
                    wake = bot
            self._timer.set(now + RETRY_MS if self._recovery.store_is_failing else wake, self.catch_up_soon)
        except Exception:
            log.exception("A room could not be shown")
            self._recovery.give_up("damaged")

    def _words_loaded(self, load: object) -> None:
        if self.audience.listeners:
            self.catch_up_soon()

    # The queue

    def add(self, job: jobs.Job) -> None:
        """The job takes its place at once, so that a room with work to do is never taken for empty."""
        self._jobs.append(job)
        if len(self._jobs) > 1:
            return
        if type(job) is jobs.Move:
            self._env.tasks.run_now(self._work())
        else:
            self._env.tasks.start(self._work())  # later, since its caller may be going through the rooms

    def catch_up_soon(self, *, check_presence: bool = False, reload: bool = False) -> None:
        self._recovery.presence_unsure |= check_presence
        self._stored.stale |= reload
        if not any(type(job) is jobs.CatchUp for job in self._jobs[1:]):
            self.add(jobs.CatchUp())

    async def _work(self) -> None:
        while self._jobs:
            job = self._jobs[0]
            try:
                match job:
                    case jobs.Move():
                        await self._receive_move(job.listener, job.message)
                    case jobs.Join():
                        await self._join(job.hello, job.newcomer)
                    case jobs.Leave():
                        await self._leave(job.listener)
                    case jobs.CatchUp():
                        await self._catch_up()
                    case jobs.FollowPacks():
                        await self._follow_packs()
            except Exception as error:
                if not self._refuse(job, error):
                    continue  # the same job, from the room as it now is
            del self._jobs[0]
        if not self.audience.listeners and not self._recovery.store_is_failing:
            self._timer.set(None, self.catch_up_soon)
            self._env.keep_alive.forget(self.audience)
            self._on_empty(self)

    def _refuse(self, job: jobs.Job, error: Exception) -> bool:
        """False if the job is to start again. Kept in `_work`, a refusal would make a cycle with it."""
        refusal = self._recovery.refusal_for(error, "error" if type(job) is jobs.Move else "damaged")
        if refusal is None:
            return False
        if isinstance(job, jobs.Move):
            job.listener.replies += (messages.refusal(job.message.id, refusal),)
        elif isinstance(job, jobs.Join):
            job.newcomer.turn_away(refusal.code)
        elif refusal.code != "storage":
            self._recovery.give_up(refusal.code)
        if isinstance(error, Unavailable):
            self._recovery.give_up(refusal.code)
        self._tell()
        return True
