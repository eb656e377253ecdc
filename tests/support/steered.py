"""`topchrono serve` on a clock that a test steers, so that no test waits for an hourglass.

The clock runs at a tenth of real speed, and skips ahead by each number of milliseconds on standard input.
"""

import asyncio
import random
import sys
import threading
import time
from pathlib import Path

from tests.support.server import Server

SLOWDOWN = 10
NEVER = 10**9


class SteeredServer(Server):
    def __init__(self, data, *flags, seed=0):
        env = {"PYTHONPATH": str(Path(__file__).parents[2]), "STEERED_SEED": str(seed)}
        super().__init__(data, *flags, command=(sys.executable, "-m", "tests.support.steered"), env=env)

    def skip(self, seconds):
        print(int(seconds * 1000), file=self.process.stdin, flush=True)


class _Timer:
    def __init__(self, clock, when, callback):
        self.clock, self.when, self.callback, self.handle = clock, when, callback, None
        clock.timers.add(self)
        self.arm()

    def arm(self):
        if self.handle:
            self.handle.cancel()
        self.handle = self.clock.loop.call_later(
            max(self.when - self.clock.now(), 0) * SLOWDOWN / 1000, self.ring
        )

    def ring(self):
        self.cancel()
        self.callback()

    def cancel(self):
        self.handle.cancel()
        self.clock.timers.discard(self)


class SteeredClock:
    def __init__(self):
        self.timers, self.offset, self.loop = set(), NEVER * 10, None

    def now(self):
        return self.offset + int(time.monotonic() * 1000 / SLOWDOWN)

    def call_at(self, when, callback):
        if self.loop is None:
            self.loop = asyncio.get_running_loop()
            threading.Thread(target=self._listen, daemon=True).start()
        return _Timer(self, when, callback)

    def _listen(self):
        with open(0, closefd=False, buffering=1) as lines:
            for line in lines:
                self.loop.call_soon_threadsafe(self._skip, int(line))

    def _skip(self, milliseconds):
        self.offset += milliseconds
        for timer in list(self.timers):
            timer.arm()


if __name__ == "__main__":
    import os

    from topchrono.cli.main import main
    from topchrono.server import app, hub, session

    # A skip is not a sleep, and no device has been silent through it.
    hub.SILENCE_MS = session.HELLO_MS = NEVER
    session.PATIENCE_MS = session.CLOSE_PATIENCE_MS = (NEVER, NEVER)
    app.SystemClock = SteeredClock
    random.SystemRandom = lambda: random.Random(os.environ["STEERED_SEED"])
    main()
