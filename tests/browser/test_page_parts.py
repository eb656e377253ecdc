"""The page's parts: a draw that does nothing else, a backend that can be replaced, and code on demand."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import pages

EFFECTS = (Path(pages.__path__[0]) / "effects.js").read_text("utf-8")
STAND_IN = """
export const backend = {
  request: async (path, { method }) =>
    Response.json({
      "POST rooms": { code: "WXYZ", token: "secret" },
      "GET addresses": { urls: [], public: false },
      "GET packs": { packs: [] },
    }[`${method} ${path}`] ?? {}),
  connect(code, ticket, handlers) {
    const views = VIEWS;
    const show = () => handlers.view(views.shift());
    queueMicrotask(show);
    const send = async (move) => {
      window.played = [code, move];
      show();
      return null;
    };
    return { send, pending: [], clock: { now: () => 0 }, online: true, trouble: "", welcomes: 1, close() {} };
  },
};
"""


def effects_of_drawing(phone):
    return phone.page.evaluate(f"() => {{ {EFFECTS}; return effectsOfDrawing() }}")


@pytest.mark.separate_modules
def test_drawing_a_screen_many_times_more_starts_and_changes_nothing(party):
    phone = party.phone()

    def check(selector):
        phone.shows(selector)
        assert effects_of_drawing(phone) == [], selector

    for name, start in (("hourglass", "turn-over"), ("alarm", "tnt.start")):
        phone.open(name).tap(start)
        check(f".{name}")
    phone.open("packs")
    check(".panel")
    phone.create("chrono-mots").sit("North", "East")
    check(".lobby")
    phone.tap("start")
    phone.tap("cm.show-card")
    check(".word-card")
    phone.create("time-no-time").sit("North", "East")
    phone.tap("start")
    check("dialog")
    phone.tap("cm.answer.no")
    phone.tap("tnt.start")
    check(".forfeit")


def test_a_screen_that_does_something_as_it_is_drawn_is_caught(party):
    phone = party.phone().open()
    phone.shows(".tile")
    phone.page.evaluate("""async () => {
        const { openSheet } = await import(new URL('lib/sheet.js', document.querySelector('script').src));
        openSheet(() => ({ title: 'Impure', body: String(localStorage.setItem('drawn', 1)) }));
    }""")
    assert effects_of_drawing(phone) == ["setItem"]


@pytest.mark.separate_modules
def test_the_same_screens_run_on_another_backend_with_no_socket_and_no_request(party):
    real = party.phone().create("chrono-mots").sit("North")
    views = [next(view for view in map(json.loads, real.frames) if view["type"] == "view"), real.view]
    phone, asked = party.phone(), []
    stand_in = STAND_IN.replace("VIEWS", json.dumps(views))
    phone.page.route(
        "**/net/backend.js", lambda route: route.fulfill(body=stand_in, content_type="text/javascript")
    )
    phone.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    phone.page.on("websocket", lambda socket: asked.append(socket.url))
    phone.create("chrono-mots").sit("North")
    expect(phone.page.locator(".seat bdi")).to_have_text(["North"])
    assert phone.page.evaluate("played") == ["WXYZ", {"type": "sit", "name": "North"}]
    assert not asked


@pytest.mark.parametrize("lost", ["room/lobby.js", "games/chrono-mots.css"])
@pytest.mark.separate_modules
def test_a_late_file_that_never_comes_gets_a_message_and_the_next_try_goes_on_from_there(party, lost):
    phone = party.phone()
    phone.page.route(f"**/static/*/{lost}", lambda route: route.abort())
    phone.open().tap("play-alone")
    phone.sees("load.never")
    phone.page.unroute_all()
    phone.tap("load.again")
    expect(phone.page.locator(".seat")).to_have_count(2)


@pytest.mark.separate_modules
def test_late_code_of_another_release_is_not_mixed_with_the_page(party):
    phone = party.phone().open()
    phone.shows(".tile")
    newer = {"body": "throw new Error('mixed')", "headers": {"cache-control": "no-store"}}
    phone.page.route("**/pages/print.js", lambda route: route.fulfill(**newer), times=1)
    with phone.page.expect_event("load"):
        phone.page.get_by_role("link", name=phone.t("page.print")).click()
    phone.sees("print-page.go")


@pytest.mark.separate_modules
def test_the_hourglass_runs_out_with_no_network(party):
    phone = party.phone()
    phone.page.clock.install()
    phone.open("hourglass").shows(".hourglass")
    phone.context.set_offline(True)
    phone.tap("turn-over")
    phone.page.clock.run_for(50_500)
    expect(phone.page.locator("#announcer")).to_contain_text(phone.t("cm.seconds-left", count=10))
    phone.page.clock.run_for(10_000)
    phone.sees("cm.ending.time")
