"""A page that waits says nothing and does nothing, and one that plays still notices a dead line at once."""

import heapq
import json
import random
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bench.load.page import Page
from tests.support import pages
from tests.support.pages import playing

RUN_LINK = (Path(pages.__path__[0]) / "link-run.js").read_text("utf-8")
TRIP_MS = 40
SETTLED_MS = 1000  # a new page has set its clock by then
LAST_FIRST_PING_S = 0.441
ALIVE = {"type": "alive"}
READY, ROUND = ({"type": "view", "match": {"phase": phase}} for phase in ("ready", "playing"))
PAUSED = {"type": "view", "match": {"phase": "playing", "pause": {"at": 0}}}
# Notes the timers that are set and have not rung, by their delays.
WATCH_TIMERS = """window.pending = new Map();
const { setTimeout: set, clearTimeout: clear, setInterval: repeat } = window;
window.setTimeout = (work, delay, ...given) => {
    const id = set(() => [pending.delete(id), work(...given)], delay);
    return pending.set(id, delay ?? 0) && id;
};
window.setInterval = (work, delay) => {
    const id = repeat(work, delay);
    return pending.set(id, delay) && id;
};
window.clearTimeout = window.clearInterval = (id) => [pending.delete(id), clear(id)];"""
AT_REST = """() => document.getAnimations().every((one) => one.playState === "finished")
    && [...pending.values()].every((delay) => delay > 7000)"""


def link_runner(party):
    page = party.phone().open().page

    def run(events, until):
        plan = {"events": events, "until": until, "trip": TRIP_MS}
        did = page.evaluate(f"(plan) => {{ {RUN_LINK}; return runLink(plan) }}", plan)
        return {what: [at for at in times if at > SETTLED_MS] for what, times in did.items()}

    return run


def every(step, until, start=SETTLED_MS):
    return [(at, ALIVE) for at in range(start, until, step)]


def pings_of_the_load(events, until):
    page, pings, order = Page(0, LAST_FIRST_PING_S), [], count()
    coming = sorted((at, next(order), what) for at, what in events)

    def ask(now):
        heapq.heappush(coming, (now + TRIP_MS, next(order), {"type": "answer"}))

    while True:
        due = round(1000 * page.pings_at) if page.pings_at else until
        if coming and coming[0][0] < due:
            now, _, what = heapq.heappop(coming)
            if what == "move":
                page.moves(now / 1000)
                ask(now)
                continue
            if not page.hears(now / 1000, json.dumps(what, separators=(",", ":")).encode()):
                continue
            due = now
        if due >= until:
            return pings
        pings.append(due)
        page.pings(due / 1000)
        ask(due)


def test_the_benchmarks_load_pings_when_the_page_does(party):
    run, pings = link_runner(party), 0
    for seed in range(20):
        rng, events = random.Random(seed), [(SETTLED_MS, READY)]
        for _ in range(30):
            gap = rng.choice([310, 970, 1130, 2210, 3370, 10_330, 15_170])
            events.append((events[-1][0] + gap, rng.choice([ALIVE, ALIVE, "move", READY, ROUND, PAUSED])))
        if seed % 2:  # a long wait on a sound line, and then a round
            start = events[-1][0] + 100
            events += [(start, READY), *every(10_000, start + 310_000, start + 1), (start + 305_000, ROUND)]
        until = max(at for at, _ in events) + 20_001
        sent = run(events, until)["ping"]
        assert pings_of_the_load(events, until) == sent, seed
        pings += len(sent)
    assert pings > 500


def test_on_a_sound_line_the_link_sends_nothing_and_no_timer_rings(party):
    run = link_runner(party)
    for view, step in ((READY, 11_000), (PAUSED, 11_000), (ROUND, 1100)):
        did = run([(500, view), *every(step, 120_000)], 120_000)
        assert [at for at in did["timer"] if at > 3000] == did["ping"] == did["probe"] == [], view
    assert len(run([(500, READY)], 21_000)["ping"]) == 1, "with a server that never speaks first"


def test_a_dead_line_is_noticed_within_two_seconds_whenever_it_matters(party):
    run, cut = link_runner(party), 20_000
    waiting = [(500, READY), *every(10_000, cut), (cut, "cut")]
    cases = {
        "in a round": ([(500, ROUND), *every(1000, cut + 1), (cut + 1, "cut")], 1200),
        "just after a move": ([(cut - TRIP_MS - 1, "move"), *waiting], 1200),
        "on a touch": ([*waiting, (cut, "pointerup")], 100),
        **{name: ([*waiting, (cut, name)], 0) for name in ("move", "pageshow", "online", "visibilitychange")},
    }
    for name, (events, asks_after) in cases.items():
        did = run(events, cut + 10_000)
        assert 0 < did["probe"][0] - cut <= asks_after + 700, name
        assert 0 < did["offline"][0] - cut <= asks_after + 2000, name
    assert run(waiting, cut + 20_000)["offline"][0] - cut <= 14_000


@pytest.mark.parametrize("game", ["chrono-mots", "time-no-time"])
def test_a_waiting_screen_runs_no_animation_and_no_short_timer(party, game):
    phone = party.phone(reduced_motion="no-preference")
    phone.page.add_init_script(WATCH_TIMERS)

    def comes_to_rest(screen):
        phone.shows(screen)
        phone.page.wait_for_function(AT_REST, polling=100)

    phone.create(game).sit("North", "East")
    comes_to_rest("main.lobby")
    if game == "chrono-mots":
        phone.tap("start")
        phone.tap("cm.show-card")
    else:
        playing.start_forfeits(phone)
        phone.tap("tnt.start")
    phone.shows("main.giving, main.racing")
    assert not phone.page.evaluate(AT_REST)
    phone.tap("pause")
    comes_to_rest("main.paused")
    phone.tap("resume")
    if game == "chrono-mots":
        phone.tap("cm.show-card")
    phone.shows("main.giving, main.racing")
    party.server.skip(600)
    comes_to_rest("main.summary")


def test_the_lobby_asks_for_the_addresses_again_when_its_window_comes_back(party):
    laptop, reach = party.phone(base=party.server.url), {"public": False}
    laptop.page.route("**/api/addresses", lambda route: route.fulfill(json=reach))
    # Documentation addresses, which are only ever written on the screen.
    reach["urls"] = ["http://192.0.2.7:8000/"]
    laptop.create("chrono-mots").sees_text("192.0.2.7")
    with laptop.page.expect_request("**/api/addresses"):
        reach["urls"] = ["http://198.51.100.9:8000/"]
        laptop.page.evaluate("dispatchEvent(new Event('focus'))")
    laptop.sees_text("198.51.100.9")


def test_a_button_stays_down_until_its_move_is_answered(party):
    phone = party.phone().create("chrono-mots").sit("North", "East")
    phone.tap("start")
    phone.tap("cm.show-card")
    playing.find_word(phone)
    held = phone.button("cm.found").evaluate("""(button) => {
        const { send } = WebSocket.prototype;
        WebSocket.prototype.send = function (text) {
            window.release = () => send.call(this, text);
            WebSocket.prototype.send = send;
        };
        button.click();
        return button.hasAttribute("data-busy");
    }""")
    assert held
    phone.page.evaluate("release()")
    playing.score_is(phone, 2)
    expect(phone.page.locator("[data-busy]")).to_have_count(0)
