"""`topchrono serve` on a clock that stands still until a test moves it, however slow the machine is.

The pages that it serves read the same clock, so an hourglass or an undo's window waits for `skip` too.
A move takes one millisecond, so that no two happen at the same instant.
"""

import asyncio
import os
import random
import sys
import threading
from pathlib import Path

from tests.support.joined_page import joined
from tests.support.server import Server

NEVER = 10**9
DOWNTIME_MS = 60_000
_SKIPPED = "skipped\n"
_STILL_PAGE = b"ServerClock.prototype.pageTime = () => 0;\n"
# A test never taps late, so buttons do not wait for it, and each stroke of In the Mix counts in full,
# unless it sets `tapsWait` in the page.
_HURRIED = [
    ("lib/taps.js", b"+ delay)", b"+ (globalThis.tapsWait ? delay : 0))"),
    ("lib/draw.js", b"+ SECOND_TAP_MS", b"+ (globalThis.tapsWait ? SECOND_TAP_MS : 0)"),
    ("games/time-no-time/shuffle.js", b"now - work.at", b"globalThis.tapsWait ? now - work.at : STROKE_MS"),
]
# A clock that stands a millisecond before a second would have the page drawn without a pause.
_STEADY = [("games/chrono-mots/hourglass.js", b"left % 1000 || 1000", b"500")]
# With no graphics card, the film that keeps a phone awake and the backdrop's rays are dear. A joined page
# does without them: test_sound.py has the film.
_SPARED = {
    "boot.js": b"HTMLMediaElement.prototype.play = async () => {};\n",
    "style.css": b":root { --rays-shown: none }\n",
}


class SteeredServer(Server):
    def __init__(self, data, *flags, seed=0, module="tests.support.steered", tables="", joined_page=False):
        """`tables` is a folder of ready-made tables, which spare it building the referee and the book."""
        root = Path(__file__).parents[2]
        env = {"PYTHONPATH": os.pathsep.join([str(root / "src"), str(root)]), "STEERED_SEED": str(seed)}
        env |= {"STEERED_TABLES": str(tables), "STEERED_JOINED": "1" * joined_page}
        super().__init__(data, *flags, command=(sys.executable, "-m", module), env=env)
        self._time = 10 * NEVER

    def start(self):
        self._time += DOWNTIME_MS
        self.env["STEERED_START"] = str(self._time)
        return super().start()

    def skip(self, seconds):
        """Returns once the clock has moved, so the next move cannot overtake it."""
        milliseconds = int(seconds * 1000)
        self._time += milliseconds
        print(milliseconds, file=self.process.stdin, flush=True)
        assert any(line.endswith(_SKIPPED) for line in self.process.stdout), self.log

    def sleep(self):
        """The computer sleeps, for long enough that the server notices when it wakes."""
        self.skip(2 * NEVER / 1000)


class _Timer:
    def __init__(self, clock, when, callback):
        self.clock, self.when, self.callback = clock, when, callback

    def cancel(self):
        self.clock.timers.pop(self, None)


class SteeredClock:
    def __init__(self, start):
        self.time, self.timers, self.loop = start, {}, None

    def now(self):
        return self.time

    def call_at(self, when, callback):
        if self.loop is None:
            self.loop = asyncio.get_running_loop()
            threading.Thread(target=self._listen, daemon=True).start()
        timer = _Timer(self, when, callback)
        self.timers[timer] = None
        if when <= self.time:
            self.loop.call_later(0.001, self._ring)
        return timer

    def advance(self, milliseconds):
        self.time += milliseconds
        self.loop.call_soon(self._ring)

    def _ring(self):
        for timer in sorted(self.timers, key=lambda one: one.when):
            if timer.when <= self.time and timer in self.timers:
                timer.cancel()
                timer.callback()

    def _listen(self):
        with open(0, closefd=False, buffering=1) as lines:
            for line in lines:
                self.loop.call_soon_threadsafe(self._skip, int(line))

    def _skip(self, milliseconds):
        self.advance(milliseconds)
        self.loop.call_soon(os.write, 1, _SKIPPED.encode())


def _serve():
    from topchrono.cli.main import main
    from topchrono.runtime import heartbeat, live_room, session
    from topchrono.server import app, assets, limits
    from topchrono.words import tables

    clock = SteeredClock(int(os.environ["STEERED_START"]))
    files, move = assets._files, live_room.LiveRoom._receive_move

    def still_files(pocket):
        found = files(pocket)
        found["net/clock.js"] += _STILL_PAGE
        for name, old, new in _HURRIED + _STEADY:
            assert found[name].count(old) == 1, name
            found[name] = found[name].replace(old, new)
        if not os.environ["STEERED_JOINED"]:
            return found
        return joined(found | {name: found[name] + more for name, more in _SPARED.items()})

    def timed_move(*arguments):
        clock.advance(1)
        return move(*arguments)

    # A skip is not a sleep, no device has been silent through it, and none has sent too much before it.
    heartbeat.SILENCE_MS = limits.MESSAGE_BURST = NEVER
    session.HELLO_MS = 100 * NEVER
    session.PATIENCE_MS = session.CLOSE_PATIENCE_MS = (100 * NEVER, 100 * NEVER)
    assets._files, live_room.LiveRoom._receive_move = still_files, timed_move
    app.SystemClock = lambda: clock
    random.SystemRandom = lambda: random.Random(os.environ["STEERED_SEED"])
    tables.READY = Path(os.environ["STEERED_TABLES"] or tables.READY)
    main()


if __name__ == "__main__":
    _serve()
