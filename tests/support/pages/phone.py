"""One device's browser, driven as a person would: by the words on its screen, in its language."""

import json
import re
from contextlib import contextmanager
from functools import reduce
from pathlib import Path

from playwright.sync_api import expect

from tests.support.chromium import HOST
from tests.support.patches import merge
from topchrono import content

PHONE = {"width": 375, "height": 667}
TV = {"width": 1280, "height": 720}
PATIENCE_MS = 60_000  # only a test that fails waits this long

expect.set_options(timeout=PATIENCE_MS)


def starting(text):
    return re.compile(r"^\s*" + r"\s+".join(map(re.escape, text.split())))


class Phone:
    def __init__(self, browser, base, lang, size=PHONE, **options):
        handheld = size["width"] < 900
        usual = {"has_touch": handheld, "is_mobile": handheld, "reduced_motion": "reduce"}
        self.context = browser.new_context(viewport=size, locale=lang, **usual | options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(path=Path(__file__).with_name("notices.js"))
        self.base, self.lang, self.errors, self.frames = base, lang, [], []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._logged)
        page.on(
            "websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame))
        )
        return page

    def _logged(self, message):
        # The browser itself logs each refused or cut-off request.
        if message.type == "error" and not re.match(
            "Failed to load resource|WebSocket connection", message.text
        ):
            self.errors.append(message.text)

    def t(self, key, **values):
        return content.text(self.lang, key, **values)

    def open(self, path=""):
        self.page.goto(self.base + path)
        return self

    def button(self, key, **values):
        top = self.page.locator("dialog[open], #app:not(:has(dialog[open]))")
        return top.get_by_role("button", name=starting(self.t(key, **values)))

    def tap(self, key, **values):
        self.button(key, **values).first.click()

    def field(self, key, **values):
        return self.page.get_by_label(starting(self.t(key, **values))).last

    def unfold(self, key):
        self.page.locator("summary", has_text=self.t(key)).last.click()

    def sees(self, key, **values):
        self.sees_text(self.t(key, **values))

    def sees_text(self, text):
        """On the screen now, or in a toast shown since the last touch."""
        shown = self.page.locator("#app").get_by_text(text).filter(visible=True)
        toast = self.page.locator(f"html[data-last-toast*={json.dumps(text, ensure_ascii=False)}]")
        expect(shown.or_(toast).first).to_be_attached()

    def shows(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    @property
    def view(self):
        """What the server has told it so far."""
        return reduce(merge, (one for one in map(json.loads, self.frames) if one["type"] == "view"), {})

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    def create(self, game):
        self.open().tap(f"game.{game}")
        self.shows("main.lobby")
        return self

    def sit(self, *names):
        for name in names:
            field = self.page.locator("input[name=player]").last
            field.fill(name)
            field.press("Enter")
            self.page.wait_for_function(
                "() => ![...document.querySelectorAll('input[name=player]')].some((input) => input.value)"
            )
        return self

    def open_options(self):
        self.page.locator("button.open-options").click()
        self.shows(".options-sheet")
        return self

    @contextmanager
    def options(self):
        """Inside the host's Options sheet."""
        yield self.open_options()
        self.tap("options.done")

    def choose_preset(self, preset):
        self.page.locator(".presets").get_by_label(self.t(f"preset.{preset}")).click()

    def close_sheet(self):
        self.tap("close")


class Party:
    """A server and the devices round it. No page may log an error."""

    def __init__(self, browser, server, base=None):
        self.browser, self.server, self.phones = browser, server, []
        self.base = base or f"http://{HOST}:{server.port}/"

    def __enter__(self):
        return self

    def __exit__(self, failure, *rest):
        for phone in self.phones:
            phone.context.close()
        errors = [error for phone in self.phones for error in phone.errors]
        assert not errors, errors
        assert "Traceback" not in self.server.log, self.server.log

    def phone(self, lang="en", size=PHONE, base=None, **options):
        self.phones.append(Phone(self.browser, base or self.base, lang, size, **options))
        return self.phones[-1]

    def gather(self, game, names, langs=("en",), **options):
        """One phone a name. The first is the host's."""
        host = self.phone(langs[0], **options).create(game).sit(names[0])
        return [
            host,
            *(
                self.join(host, name, langs[at % len(langs)], **options)
                for at, name in enumerate(names)
                if at
            ),
        ]

    def join(self, host, name, lang="en", **options):
        return self.phone(lang, **options).open(host.code).sit(name)
