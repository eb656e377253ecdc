"""The server's time, in milliseconds. It never jumps, and it counts the time spent asleep."""

import asyncio
import sys
import time
from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int: ...
    def set(self, now: int) -> None: ...
    def call_at(self, when: int, callback: Callable[[], object]) -> Timer: ...


if sys.platform == "linux":

    def _uptime() -> int:
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME) // 1_000_000
elif sys.platform == "darwin":

    def _uptime() -> int:
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC) // 1_000_000
else:

    def _uptime() -> int:
        return time.monotonic_ns() // 1_000_000


class SystemClock:
    """Reads the calendar once, at the start; after that, setting the computer's clock changes nothing."""

    def __init__(self) -> None:
        self.set(time.time_ns() // 1_000_000)

    def set(self, now: int) -> None:
        self._offset = now - _uptime()

    def now(self) -> int:
        return self._offset + _uptime()

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(max(when - self.now(), 1) / 1000, callback)
