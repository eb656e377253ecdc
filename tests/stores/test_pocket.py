"""What the pocket edition stores, and its backups. The samples are of their format 1."""

import asyncio
import json
from itertools import pairwise
from pathlib import Path

import pytest

from tests.support.browser_storage import DictBrowser
from tests.support.timeline import Machine, Timeline
from topchrono.pocket import backup
from topchrono.pocket.engine import Engine
from topchrono.pocket.routes import Call

pytestmark = pytest.mark.anyio
RELEASED = Path(__file__).parent / "released"
BACKUP = (RELEASED / "backup-1.json").read_bytes()
KEY = "the key of the packs in this browser"


async def ask(browser, method, path, body=b"", key=KEY):
    return json.loads((await Engine(browser).call(Call(method, path, key, "en", body)))[1])


async def test_a_released_database_opens_whole_and_its_round_plays_on():
    sample = json.loads((RELEASED / "pocket-1.json").read_bytes())
    browser = DictBrowser({key: value.encode() for key, value in sample["entries"].items()})
    saved = await ask(browser, "POST", "backup", b'{"lang": "fr"}')
    assert (saved["packs"], saved["records"]) == (json.loads(BACKUP)["packs"], {"us": 12})

    engine = Engine(browser)
    await engine.runtime.start()
    engine.connect(1)
    engine.receive(1, json.dumps({"type": "hello", "protocol": 1, **sample["hello"]}))
    await asyncio.gather(*engine.runtime.env.tasks.running)
    engine.receive(1, json.dumps({"type": "move", "id": 100, "move": {"type": "resume"}}))
    await engine.runtime.stop()
    _, paused, resumed, *_ = map(json.loads, browser.sent)
    assert [seat["name"] for seat in paused["room"]["seats"]] == ["Nord", "Süd"]
    assert (paused["match"]["pause"]["reason"], "pause" in resumed["match"]) == ("restart", False)


async def test_the_time_is_stored_each_second_of_a_round_and_never_between_rounds():
    sample = json.loads((RELEASED / "pocket-1.json").read_bytes())
    browser = DictBrowser({key: value.encode() for key, value in sample["entries"].items()})
    clock = Machine(Timeline())
    engine = Engine(browser, clock)
    await engine.runtime.start()
    engine.connect(1)

    async def writes_after(message):
        engine.receive(1, json.dumps(message))
        stored = []
        for _ in range(6):
            clock.timeline.wait(1000)
            await asyncio.gather(*engine.runtime.env.tasks.running)
            stored.append(dict(browser.entries))
        return sum(before != after for before, after in pairwise(stored))

    assert await writes_after({"type": "hello", "protocol": 1, **sample["hello"]}) == 0
    assert await writes_after({"type": "move", "id": 100, "move": {"type": "resume"}}) == 5
    assert await writes_after({"type": "move", "id": 101, "move": {"type": "pause"}}) == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_backup_only_adds_and_a_second_restore_changes_nothing(encoding):
    browser = DictBrowser({"record/us": b"20", "record/them": b"3"})
    data = BACKUP.decode().replace("\n", "\r\n").encode(encoding)
    assert await ask(browser, "POST", "restore", data, "a new key") == {
        "packs": 1,
        "records": 1,
        "page": {"lang": "fr"},
    }
    once = dict(browser.entries)
    await ask(browser, "POST", "restore", data, "a new key")
    assert browser.entries == once
    saved = await ask(browser, "POST", "backup", key="a new key")
    assert (saved["packs"], saved["records"]) == (json.loads(BACKUP)["packs"], {"us": 20, "them": 3})


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not-a-backup"),
        (b"\x89PNG", "not-a-backup"),
        (b"[" * 100_000, "not-a-backup"),
        (BACKUP[:-20], "not-a-backup"),
        (b'{"format": "topchrono-pack", "version": 1}', "not-a-backup"),
        (b'{"format": "topchrono-backup", "version": 3, "packs": 0}', "backup-newer"),
        (BACKUP.replace(b'"name": "', b'"name": "' + b"x" * 99), "text-too-long"),
        (b" " * 200_001, "backup-too-big"),
    ],
    ids=range(8),
)
async def test_a_file_that_is_no_whole_backup_changes_nothing(monkeypatch, data, code):
    monkeypatch.setattr(backup, "MAX_BYTES", 200_000)
    browser = DictBrowser()
    assert ((await ask(browser, "POST", "restore", data))["error"], browser.entries) == (code, {})


async def test_full_storage_is_named_and_what_is_stored_can_still_be_saved_to_a_file():
    browser = DictBrowser()
    await ask(browser, "POST", "restore", BACKUP)
    browser.full = True
    assert (await ask(browser, "POST", "rooms"))["error"] == "storage"
    assert len((await ask(browser, "POST", "backup"))["packs"]) == 1


@pytest.mark.parametrize("path", ["links/copy", "qr", "packs/any/link", "print"])
async def test_what_needs_a_server_is_no_route(path):
    assert (await ask(DictBrowser(), "POST", path))["error"] == "no-route"
