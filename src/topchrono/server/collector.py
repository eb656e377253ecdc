"""Runs Python's cycle collector in steps too short to hold up a move.

Left to itself, it waits until many objects are new, and now and then goes through all of them: with
thousands of rooms, that stops the process for a fifth of a second. Rooms and sockets make no cycle, so
they are freed without it, and a full pass is only for what the libraries leave behind.
"""

import gc
import sys
from collections.abc import Callable

STEPS_PER_LOOK = 100  # between two counts of the memory in use
# A full pass is due when that has grown so much since the last.
GROWTH_WHILE_IDLE = 1.05  # when no round is running
GROWTH = 1.5
BLOCKS_PER_ROOM = 2000  # on top of that, since more rooms are no sign of garbage


class Collector:
    def start(self) -> None:
        """All that is loaded by now stays for good, and no pass looks at it again."""
        gc.disable()
        gc.freeze()
        self._steps, self._blocks = 0, sys.getallocatedblocks()

    def stop(self) -> None:
        gc.unfreeze()
        gc.enable()

    def step(self, rooms: int, is_idle: Callable[[], bool]) -> None:
        """Call it ten times a second. It looks at the objects made since the last."""
        gc.collect(0)
        self._steps += 1
        if self._steps % STEPS_PER_LOOK:
            return
        blocks = sys.getallocatedblocks()
        in_play = self._blocks * GROWTH + rooms * BLOCKS_PER_ROOM
        if blocks > (self._blocks * GROWTH_WHILE_IDLE if is_idle() else in_play):
            gc.collect()
            blocks = self._blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, blocks)
