"""A room's jobs, one at a time in the order in which they were asked for, and its one timer."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from topchrono.server.clock import Clock, Timer

log = logging.getLogger(__name__)
Job = Callable[[], Awaitable[None]]


class Jobs:
    __slots__ = ("_clock", "_on_idle", "_on_time", "_spawn", "_timer", "_waiting", "wake")

    def __init__(
        self,
        clock: Clock,
        spawn: Callable[[Coroutine[Any, Any, None]], None],
        on_time: Callable[[], None],
        on_idle: Callable[[], None],
    ) -> None:
        self._clock, self._spawn = clock, spawn
        self._on_time, self._on_idle = on_time, on_idle
        self._waiting: list[Job] = []  # the first is under way
        self._timer: Timer | None = None
        self.wake: int | None = None

    def add(self, job: Job) -> None:
        """Takes its place at once, so that a room with work to do is never taken for idle."""
        self._waiting.append(job)
        if len(self._waiting) == 1:
            self._spawn(self._work())

    async def _work(self) -> None:
        while self._waiting:
            try:
                await self._waiting[0]()
            except Exception:
                log.exception("A room's job failed")
            del self._waiting[0]
        self._on_idle()

    def wake_at(self, when: int | None) -> None:
        if when != self.wake or self._timer is None:
            if self._timer:
                self._timer.cancel()
            self.wake = when
            self._timer = None if when is None else self._clock.call_at(when, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self._on_time()
