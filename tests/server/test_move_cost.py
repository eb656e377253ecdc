"""What a move must not do, counted and not timed."""

import asyncio

import pytest

from tests.support.client import Client, Ended
from tests.support.garbage import GarbageServer
from tests.support.play import guessers, letter, started, up
from topchrono.rooms import format
from topchrono.runtime.stored_room import CHANGES_PER_DOCUMENT
from topchrono.runtime.tasks import Tasks


@pytest.fixture
def written(world, monkeypatch):
    """The size of each write to a room."""
    sizes, store = [], world.process.store
    for name in ("save_room", "add_change"):

        def noted(code, version, data, write=getattr(store, name)):  # noqa: B008
            sizes.append(len(data))
            return write(code, version, data)

        monkeypatch.setattr(store, name, noted)
    return sizes


def test_a_typed_round_writes_as_little_for_its_last_cards_as_for_its_first(world, written):
    phones = world.table(typed=True)
    phones[0].play("options", game="chrono-mots", options={"seconds": 300, "free_clues": True})
    giver, (guesser,) = up(started(phones)), guessers(phones)
    written.clear()
    for _ in range(24):
        giver.play("choose", word=0)
        for number in range(8):
            giver.play("clue", seat=giver.seat, text="zzq" + "x" * number)
            guesser.play("guess", seat=guesser.seat, text="qqz" + "y" * number)
            stored = world.disk.rooms[giver.code][1]
            assert len(stored) < (CHANGES_PER_DOCUMENT + 2) * len(format.dump(giver.stored))
        giver.play("pass")
    first, last = written[: len(written) // 3], written[-len(written) // 3 :]
    assert sum(last) < 1.2 * sum(first)
    assert sum(last) / len(last) < len(format.dump(giver.stored)) / 10


@pytest.mark.parametrize(("other_process", "changes"), [(0, 3), (1, 0)])
def test_a_room_that_another_process_reads_after_each_move_is_stored_whole(pair, other_process, changes):
    phones = pair.table()
    for phone, process in zip(phones, (0, 0, other_process), strict=True):
        phone.connect(process)
    giver = up(started(phones))
    for _ in range(3):
        giver.play("found", letter=letter(giver))
    assert pair.disk.rooms[giver.code][1].count(b"\n") == changes


def test_a_move_gets_a_task_only_if_the_store_keeps_it_waiting(world, monkeypatch):
    giver = up(started(world.table()))
    tasks, start = [], Tasks.start
    monkeypatch.setattr(Tasks, "start", lambda self, work: (tasks.append(work), start(self, work)))
    for delay in (0, 5):
        world.disk.delay = lambda delay=delay: delay
        tasks.clear()
        giver.post("found", letter=letter(giver))
        world.wait()
        assert len(tasks) == bool(delay)
        world.wait(20)
    assert giver.match["score"] == 2


@pytest.mark.parametrize("end", ["set_result", "set_exception", "cancel"])
def test_work_that_began_without_a_task_gets_what_it_waited_for(end):
    got = []

    async def work(future):
        try:
            got.append(type(await future))
        except (KeyError, asyncio.CancelledError) as error:
            got.append(type(error))
        await asyncio.sleep(0)
        got.append("ended")

    async def main():
        tasks, future = Tasks(), asyncio.get_running_loop().create_future()
        tasks.run_now(work(future))
        getattr(future, end)(KeyError())
        await tasks.finish()

    asyncio.run(main())
    assert got == [asyncio.CancelledError if end == "cancel" else KeyError, "ended"]


def test_rooms_sockets_and_requests_are_freed_without_the_cycle_collector(tmp_path):
    with GarbageServer(tmp_path) as server:
        for _ in range(3):
            with Client.create(server, game="time-no-time") as host, Client(server, host.code) as guest:
                host.play("sit", name="North")
                guest.play("sit", name="East")
                assert guest.move("deal")["type"] == "refused"
                guest.send("{")
                host.play("deal")
                host.play("start")
                assert "done" in {host.move("done")["type"], guest.move("done")["type"]}
                with Client(server, host.code, guest.token):
                    assert guest.until_ended() == "replaced"
            with pytest.raises(Ended):
                Client(server, "ZZZZ")
            assert server.ask("api/rooms/ZZZZ")[0] == 404
            assert server.ask("api/packs", bytes(100_000))[0] >= 400
        garbage = server.garbage()
    # msgspec leaves a closure behind the first time that it reads each type.
    kinds = [kind for kind in garbage["types"] if not kind.startswith(("builtins.", "msgspec."))]
    assert (kinds, garbage["bytes"] < 10_000) == ([], True)
