import gc
import weakref

import pytest

from topchrono.server import collector
from topchrono.server.collector import STEPS_PER_LOOK, Collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def running(monkeypatch):
    running = Collector()
    running.blocks_in_use = 1000
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: running.blocks_in_use)
    running.start()
    yield running
    running.stop()
    assert gc.isenabled()


def test_a_short_lived_cycle_goes_at_the_next_step(running):
    cycle = weakref.ref(Cycle())
    assert cycle()
    running.step(0, lambda: False)
    assert not cycle()


@pytest.mark.parametrize(
    ("blocks", "idle", "freed"),
    [(1000, True, False), (1100, True, True), (1400, False, False), (1600, False, True)],
)
def test_an_old_cycle_waits_for_memory_to_grow_and_for_longer_during_a_round(running, blocks, idle, freed):
    kept = Cycle()
    cycle = weakref.ref(kept)
    running.step(0, lambda: idle)
    del kept
    running.blocks_in_use = blocks
    for _ in range(STEPS_PER_LOOK):
        running.step(0, lambda: idle)
    assert (cycle() is None) == freed


@pytest.mark.parametrize(("blocks_per_room", "passes"), [(800, 0), (3000, 1)])
def test_rooms_that_fill_a_server_bring_no_full_pass_unless_they_leak(
    running, monkeypatch, blocks_per_room, passes
):
    generations = []
    monkeypatch.setattr(collector.gc, "collect", lambda generation=2: generations.append(generation))
    running.blocks_in_use += 3000 * blocks_per_room
    for _ in range(3 * STEPS_PER_LOOK):
        running.step(3000, lambda: False)
    assert generations.count(2) == passes
