"""Runtimes in this process on a real Redis, with a clock that the test moves: hourglasses really run out."""

import asyncio
from itertools import accumulate

import msgspec
import pytest

from tests.support.hosting import eventually, stopwatch
from tests.support.redis import frozen, hurried
from tests.support.timeline import Machine, Timeline
from tests.support.world import Phone, new_runtime
from topchrono.rooms import format
from topchrono.runtime.heartbeat import SILENCE_MS
from topchrono.server.limits import Quotas
from topchrono.stores.protocol import GONE_AFTER_MS, StoreError
from topchrono.stores.redis import RedisStore

pytestmark = pytest.mark.anyio
STEP_MS = 250


@pytest.fixture
def anyio_backend():
    return "asyncio"


class OnTheRealLoop(Machine):
    settable = False  # clocks that agree to the millisecond make every timer a race

    def set(self, now):
        if self.settable:
            super().set(now)

    def run(self, callback, *args):
        if not self.dead:
            callback(*args)


class Process:
    """`saves` has what it tried to store: the version, the room or its change, and whether it won."""

    def __init__(self, cluster, seed):
        self.machine, self.links, self.saves = OnTheRealLoop(cluster.timeline), [], []
        self.store = store = RedisStore(cluster.redis.url, patience_s=cluster.patience_s)
        self.runtime = new_runtime(store, self.machine, seed)
        self.quotas = Quotas(1000)

        def noted(write):
            async def noting(code, version, data):
                won = await write(code, version, data)
                self.saves.append((version, data, won))
                return won

            return noting

        store.save_room, store.add_change = noted(store.save_room), noted(store.add_change)

    async def kill(self):
        self.machine.dead = True
        await self.store._channels.close()


class Cluster:
    patience_s = 60

    def __init__(self, redis):
        self.redis, self.timeline, self.processes = redis, Timeline(), []
        self.latency = lambda: 0

    async def add(self):
        self.processes.append(Process(self, len(self.processes)))
        await self.processes[-1].runtime.start()
        await self.wait(1)
        return self.processes[-1]

    async def _settle(self):
        while True:
            self.timeline.wait()
            for process in self.processes:
                await process.store.watch("SYNC")  # a round trip, behind any notice
            tasks = [task for process in self.processes for task in process.runtime.env.tasks.running]
            if not tasks:
                return self.timeline.wait()
            await asyncio.wait(tasks)

    async def wait(self, ms):
        for _ in range(0, ms, STEP_MS):
            self.timeline.wait(min(ms, STEP_MS))
            await self._settle()

    async def join(self, code, process, token=""):
        phone = Phone(self, code, token)
        phone.open(process)
        await self.wait(1)
        return phone

    async def play(self, phone, name, /, **fields):
        number = phone.post(name, **fields)["id"]
        await self.wait(40)
        await eventually(lambda: self.timeline.wait() or number in phone.answers)
        assert phone.answers[number] == "done"
        await self._settle()

    async def table(self, *where, game="chrono-mots", bots=0):
        """A player on each of these processes, and a round under way that the first has started."""
        code, token = await self.processes[0].runtime.room_service.create(game, "en")
        phones = [await self.join(code, at, "" if n else token) for n, at in enumerate(where)]
        for _ in range(bots):
            await self.play(phones[0], "add-bot")
        for n, phone in enumerate(phones):
            await self.play(phone, "sit", name=f"Player {n}")
        if game == "chrono-mots":
            await self.play(phones[0], "options", game=game, options={"seconds": 20})
        await self.play(phones[0], "deal")
        first_two = {seat["id"] for seat in phones[0].room["seats"][:2]}
        while set(phones[0].match.get("team", first_two)) != first_two:
            await self.play(phones[0], "skip")
        await self.play(phones[0], "start")
        return phones

    def stored_states(self):
        """The game, version after version."""
        saves = sorted((s for p in self.processes for s in p.saves if s[2]), key=lambda save: save[0])
        assert [version for version, _, _ in saves] == list(range(1, len(saves) + 1))
        stored = accumulate(
            (data for _, data, _ in saves),
            lambda before, data: data if data.startswith(b"{") else before + b"\n" + data,
        )
        matches = [room.match for room in map(format.load, stored) if room.match]
        return [msgspec.json.decode(msgspec.json.encode(match.state)) for match in matches]

    @property
    def races(self):
        return sum(not won for process in self.processes for _, _, won in process.saves)


@pytest.fixture
async def cluster(redis):
    cluster = Cluster(redis)
    yield cluster
    for process in cluster.processes:
        await process.runtime.stop()


@pytest.fixture
async def three(cluster):
    return [await cluster.add() for _ in range(3)]


def time_left(phone, process):
    match = phone.match
    return match["ends"] - (
        match["pause"]["at"] if match.get("pause") else process.machine.now() - match["origin"]
    )


@pytest.mark.parametrize("starter_dies", [False, True])
async def test_an_hourglass_runs_out_once_and_on_time(cluster, three, starter_dies):
    _, ben, cleo = await cluster.table(0, 1, 2)
    if starter_dies:
        await three[0].kill()
    await cluster.wait(time_left(ben, three[1]) // STEP_MS * STEP_MS - STEP_MS)
    assert ben.match["phase"] == "playing"
    await cluster.wait(3 * STEP_MS)
    assert ben.match["ending"] == cleo.match["ending"] == "time"
    await cluster.wait(2000)
    assert [state["phase"] for state in cluster.stored_states()].count("summary") == 1


async def test_an_alarm_costs_one_token_when_the_process_that_wound_it_has_died(cluster, three):
    ana, ben, cleo = await cluster.table(0, 1, 2, game="time-no-time")
    await three[0].kill()
    ana.open(1)
    await cluster.wait(STEP_MS)
    before = sum(ben.match["tokens"])
    while ben.match["phase"] == "playing":
        assert not ben.match.get("pause")
        await cluster.wait(1000)
    await cluster.wait(2000)
    assert cluster.races
    assert [sum(phone.match["tokens"]) for phone in (ana, ben, cleo)] == [before + 1] * 3


async def test_a_bot_makes_each_move_once_whichever_processes_are_left(cluster, three):
    _, ben, cleo = await cluster.table(0, 1, 2, bots=2)
    await cluster.wait(5000)
    await three[0].kill()
    before = len(cluster.stored_states())
    await cluster.wait(16_000)
    assert ben.match == cleo.match
    assert ben.match["phase"] == "summary"
    assert cluster.races
    states = cluster.stored_states()
    said = [
        [
            (card["since"], line["seat"], line["kind"], line["text"])
            for card in state["attempts"]
            for line in card["lines"]
        ]
        for state in states
    ]
    assert len(said[-1]) > len(said[before - 1])
    assert len(set(said[-1])) == len(said[-1])


async def test_a_short_restart_of_redis_does_not_stop_the_hourglass(cluster, three, redis):
    ana, ben, _ = await cluster.table(0, 1, 2)
    redis.kill()
    await cluster.wait(STEP_MS)
    redis.start()
    await eventually(lambda: not any(process.store._channels.trouble for process in three))
    await cluster.wait(3000)
    assert not ana.match.get("pause")
    await cluster.play(ana, "found", letter=ana.match["table"][0])
    assert ben.match["found"] == 1


async def test_a_round_that_would_have_ended_while_redis_was_away_comes_back_paused(cluster, three, redis):
    ana, ben, _ = await cluster.table(0, 1, 2)
    await cluster.wait(3000)
    left = time_left(ana, three[0])
    redis.kill()
    await cluster.wait(30_000)
    redis.start()
    await eventually(lambda: not any(process.store._channels.trouble for process in three))
    await cluster.wait(2000)
    assert ana.match == ben.match
    assert ana.match["pause"]
    assert abs(time_left(ana, three[0]) - left) <= 1000
    assert len(ana.room["present"]) == 3
    await cluster.play(ben, "resume")
    await cluster.wait(left + 1500)
    assert ana.match["ending"] == "time"


@pytest.mark.parametrize("lag", [400, 3_600_000])
async def test_a_clock_that_falls_behind_catches_up_with_the_others(cluster, three, lag):
    elapsed = stopwatch()  # Redis counts real time between two pulses
    await cluster.wait(1000)
    behind = three[1].machine
    behind.settable = True
    behind.set(behind.now() - lag)
    assert three[0].machine.now() - behind.now() == lag
    await cluster.wait(GONE_AFTER_MS)
    times = [process.machine.now() for process in three]
    assert max(times) - min(times) < 150 + elapsed()


@pytest.mark.parametrize("jump", [-3_600_000, 900, 3_600_000])
async def test_setting_the_clock_of_redis_moves_no_process_and_pauses_no_round(cluster, three, redis, jump):
    elapsed = stopwatch()
    ana, *_ = await cluster.table(0, 1, 2)
    for process in three:
        process.machine.settable = True
    redis.client.hincrby("topchrono:clock", "wall", -jump)  # all that the scripts can see of it
    await cluster.wait(3000)
    assert max(process.machine.now() for process in three) - cluster.timeline.now < max(900, elapsed())
    assert not ana.match.get("pause")


async def test_rooms_waiting_on_a_silent_redis_share_one_timeout(cluster, redis):
    process = await cluster.add()
    pulses, pulse = [], process.store.pulse
    process.store.pulse = lambda *args: pulses.append(args) or pulse(*args)
    process.machine.settable = True
    process.machine.set(process.machine.now() + SILENCE_MS + 1)
    with frozen(redis.process), hurried(process.store):
        failures = await asyncio.gather(
            *(process.runtime.env.heartbeat.confirm_alive() for _ in range(20)), return_exceptions=True
        )
    assert {type(failure) for failure in failures} == {StoreError}
    assert len(pulses) == 1


async def test_a_pause_after_an_outage_of_redis_is_called_storage(cluster, three, redis):
    phones = await cluster.table(0, 1, 2)
    redis.client.config_set("min-replicas-to-write", 1)
    await cluster.wait(GONE_AFTER_MS + 1000)
    redis.client.config_set("min-replicas-to-write", 0)
    await cluster.wait(3000)
    assert [phone.match["pause"]["reason"] for phone in phones] == ["storage"] * 3
