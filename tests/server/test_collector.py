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
    running.step(lambda: False)
    assert not cycle()


@pytest.mark.parametrize(
    ("blocks", "idle", "freed"),
    [(1000, True, False), (1100, True, True), (1400, False, False), (1600, False, True)],
)
def test_an_old_cycle_waits_for_memory_to_grow_and_for_longer_during_a_round(running, blocks, idle, freed):
    kept = Cycle()
    cycle = weakref.ref(kept)
    running.step(lambda: idle)
    del kept
    running.blocks_in_use = blocks
    for _ in range(STEPS_PER_LOOK):
        running.step(lambda: idle)
    assert (cycle() is None) == freed
