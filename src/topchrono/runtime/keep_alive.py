"""In a running round, a device that has heard nothing for a second is told that the server is still there.

It then need not ask, which would wake the server once for each device. Here one timer serves every room.
"""

from collections import OrderedDict

from topchrono.runtime.audience import Audience
from topchrono.runtime.clock import Clock, RoomTimer

EVERY_MS = 1000
STEP_MS = 100  # rooms that fall due within one step share a turn. A page asks after 1,200 ms.


class KeepAlive:
    __slots__ = ("_clock", "_due", "_timer")

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timer = RoomTimer(clock)
        self._due: OrderedDict[Audience, int] = OrderedDict()  # the earliest first

    def follow(self, audience: Audience, now: int) -> None:
        """All its devices have just been sent something."""
        self._due[audience] = now + EVERY_MS
        self._due.move_to_end(audience)
        if self._timer.when is None:
            self._timer.set(now + EVERY_MS, self._tell_those_due)

    def forget(self, audience: Audience) -> None:
        self._due.pop(audience, None)

    def _tell_those_due(self) -> None:
        now = self._clock.now()
        while self._due:
            audience, due = next(iter(self._due.items()))
            if due > now:
                self._timer.set(max(due, now + STEP_MS), self._tell_those_due)
                return
            self.follow(audience, now)
            for listener in list(audience.listeners.values()):
                listener.connection.keep_alive(now)
        self._timer.set(None, self._tell_those_due)
