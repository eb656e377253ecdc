"""Time taps and weigh a waiting page, in Chromium with its CPU slowed six times: python -m bench.phone

The measured phone hosts a room of a real server and holds its first seats. It fails if a target is missed.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Locator, expect, sync_playwright

from tests.support import chromium
from tests.support.pages import playing
from tests.support.pages.phone import Party, Phone
from tests.support.server import Server

SLOWDOWN = 6
TAP_MS, MESSAGES = 100, 3
WAIT_S, SETTLE_S = 20, 4
BETWEEN_TAPS_MS, PRESS_MS = 300, 90
# Two times, from the finger's leaving the screen. The first is the browser's own, to the frame after the
# click, which must show an answer: the button held down, or the outcome. The second is to the outcome.
TIME_A_TAP = """(selector) => {
    const count = document.querySelectorAll(selector).length;
    const changed = () => document.querySelectorAll(selector).length !== count;
    const next = (type) => new Promise((done) => addEventListener(type, done, { once: true }));
    const frame = () => new Promise(requestAnimationFrame);
    const entries = [];
    const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
    observer.observe({ type: "event", durationThreshold: 16 });
    window.shown = Promise.all([next("pointerup"), next("click")]).then(async ([{ timeStamp }]) => {
        await frame();
        const answered = changed() || document.querySelector("[data-busy]");
        while (!changed()) await frame();
        await scheduler.postTask(() => {}, { priority: "user-blocking" });
        const outcome = performance.now() - timeStamp;
        await new Promise((done) => setTimeout(done, 400));
        observer.disconnect();
        const duration = entries.find(({ name }) => name === "click")?.duration ?? 16;
        return [answered ? duration : outcome, Math.max(outcome, duration)];
    });
}"""
SHOWN_OR_LOST = """() => Promise.race([
    shown,
    new Promise((_, fail) => setTimeout(() => fail(new Error("the tap showed nothing")), 10_000)),
])"""

Taps = defaultdict[str, list[tuple[float, float]]]


class SlowPhone:
    def __init__(self, party: Party, slowdown: float) -> None:
        self.phone: Phone = party.phone("fr", reduced_motion="no-preference", device_scale_factor=2)
        self.page = self.phone.page
        self.taps: Taps = defaultdict(list)
        self._slowdown, self._messages = slowdown, 0
        self.page.on("request", self._count)
        self.page.on("websocket", lambda socket: socket.on("framesent", self._count))
        self._devtools = self.phone.context.new_cdp_session(self.page)
        self._devtools.send("Performance.enable")

    def _count(self, message: object) -> None:
        self._messages += 1

    @contextmanager
    def _slowed(self) -> Iterator[None]:
        """Only while it is measured, since the slowing itself takes a core."""
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": self._slowdown})
        yield
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def tap(self, name: str, button: Locator, shows: str) -> None:
        """The tap has shown once the number of elements that match `shows` has changed."""
        self.page.wait_for_timeout(BETWEEN_TAPS_MS)
        expect(button).to_be_enabled()
        button.scroll_into_view_if_needed()
        box = button.bounding_box()
        assert box, name
        self.page.evaluate(TIME_A_TAP, shows)
        with self._slowed():
            finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            self._devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
            time.sleep(PRESS_MS / 1000)
            self._devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            self.taps[name].append(self.page.evaluate(SHOWN_OR_LOST))

    def _totals(self) -> dict[str, float]:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return {one["name"]: one["value"] for one in metrics} | {"Messages": self._messages}

    def wait(self, name: str) -> int:
        """Prints what the page does when it is left alone, and returns how many messages it sends."""
        self.page.wait_for_timeout(1000 * SETTLE_S)
        with self._slowed():
            before = self._totals()
            self.page.wait_for_timeout(1000 * WAIT_S)
            spent = {key: value - before[key] for key, value in self._totals().items()}
        busy, script = (100 * spent[key] / WAIT_S for key in ("TaskDuration", "ScriptDuration"))
        counts = "".join(f"{spent[key]:10.0f}" for key in ("RecalcStyleCount", "Messages"))
        print(f"{name:34}{busy:9.2f}%{script:9.2f}%{counts}", flush=True)
        return int(spent["Messages"])


def in_the_lobby(slow: SlowPhone, game: str) -> None:
    phone = slow.phone.create(game).sit("Nord", "Sud")
    for _ in range(3):
        slow.tap("Open the options", slow.page.locator("button.open-options"), "dialog[open]")
        slow.tap("Close them", phone.button("options.done"), "dialog[open]")


def chrono_mots(slow: SlowPhone, waits: list[int] | None) -> None:
    phone = slow.phone

    def wait(name: str) -> None:
        if waits is not None:
            waits.append(slow.wait(name))

    in_the_lobby(slow, "chrono-mots")
    wait("The lobby")
    slow.tap("Start a game", phone.button("start"), "main.ready")
    wait("Before a round")
    slow.tap("Start a round", phone.button("cm.show-card"), ".word-card")
    for _ in range(3):
        slow.tap("Slide a letter", playing.letter(phone), ".letter.used")
        slow.page.evaluate("document.querySelector('.word-card').classList.add('seen')")
        slow.tap("Found, to the next card", phone.button("cm.found"), ".word-card.seen")
    if waits is not None:
        slow.wait("(A running hourglass)")
    slow.tap("Pause", phone.button("pause"), "main.giving")
    wait("A pause")


def time_no_time(slow: SlowPhone) -> None:
    phone = slow.phone
    in_the_lobby(slow, "time-no-time")
    playing.start_forfeits(phone)
    slow.tap("Start the alarm", phone.button("tnt.start"), "main.racing")
    for _ in range(4):
        if phone.has(".shuffle"):
            playing.do_forfeit(phone)
        slow.page.evaluate("document.querySelector('.forfeit').classList.add('seen')")
        slow.tap("Done, to the next forfeit", phone.button("tnt.done"), ".forfeit.seen")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--slowdown", type=float, default=SLOWDOWN)
    parser.add_argument("--only-taps", action="store_true")
    options = parser.parse_args()
    waits: list[int] = []
    taps: Taps = defaultdict(list)
    print(f"{f'Left alone for {WAIT_S} s':34}{'busy':>10}{'in scripts':>11}{'restyles':>9}{'messages':>10}")
    with tempfile.TemporaryDirectory() as data, Server(Path(data)) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright, optimising=True)
        for run in range(options.runs):
            for game in ("chrono-mots", "time-no-time"):
                with Party(browser, server) as party:
                    slow = SlowPhone(party, options.slowdown)
                    slow.taps = taps
                    if game == "chrono-mots":
                        chrono_mots(slow, None if run or options.only_taps else waits)
                    else:
                        time_no_time(slow)
    print(f"\n{'From a tap, the median (ms)':34}{'answered':>10}{'outcome':>10}")
    missed = max(waits, default=0) > MESSAGES
    for name, times in taps.items():
        answered, outcome = map(median, zip(*times, strict=True))
        missed |= answered > TAP_MS
        print(f"{name:34}{answered:10.0f}{outcome:10.0f}{'  missed' * (answered > TAP_MS)}")
    sys.exit(missed)


if __name__ == "__main__":
    main()
