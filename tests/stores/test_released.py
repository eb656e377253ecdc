"""What a release stored opens, whole, in every later one."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.client import Client
from tests.support.server import Server
from topchrono.rooms import format
from topchrono.stores import sqlite

DUMP = (Path(__file__).parent / "released/format-1.sql").read_text("utf-8")
HOSTS = {
    "lobby": ("DCJJ", "00d2af9235a9fcb424b440fce6c9f8c4"),
    "over": ("ZFWM", "a7fa8a9ff7cabd23bcb9d1a08e3fa6b5"),
    "summary": ("PGEC", "17b449d34bf3e2b05b46f67389aaf83b"),
    "typed": ("WHKZ", "248bd99e349cc1ccd7796d106a9780ec"),
    "forfeits": ("FPVA", "cccd91efac7987078b7699c91e56fcc1"),
}
OWNER = {"authorization": "Bearer the key of the packs in this folder"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with closing(sqlite3.connect(folder / sqlite.FILE)) as database:
        database.executescript(DUMP + "UPDATE rooms SET touched = strftime('%s');")  # or they would expire
    with Server(folder) as running:
        yield running


def lost(before, after, path=""):
    """What the first document has, and the second lacks or has otherwise. It may have more."""
    if isinstance(before, dict) and isinstance(after, dict):
        return [where for key in before for where in lost(before[key], after.get(key), f"{path}/{key}")]
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        return lost(dict(enumerate(before)), dict(enumerate(after)), path)
    return [] if before == after or before == {} else [path]  # an empty table need not be written


def test_no_field_of_a_room_is_lost_on_reading():
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(DUMP)
        rooms = dict(database.execute("SELECT code, data FROM rooms"))
    assert rooms.keys() == {code for code, _ in HOSTS.values()}
    for stored in rooms.values():
        again = format.dump(format.load(stored))
        assert lost(json.loads(stored)["data"], json.loads(again)["data"]) == []


@pytest.mark.parametrize(
    ("room", "moves", "phase"),
    [
        ("lobby", ["deal"], "ready"),
        ("over", ["deal"], "ready"),
        ("summary", ["confirm"], "ready"),
        ("typed", ["resume"], "playing"),
        ("forfeits", ["resume", "done"], "playing"),
    ],
)
def test_a_host_has_its_seat_and_plays_on(server, room, moves, phase):
    with Client(server, *HOSTS[room]) as host:
        assert [seat["name"] for seat in host.room["seats"]][:2] == ["Nord", "Süd"]
        assert host.room["seats"][0]["id"] in host.you["seats"]
        for move in moves:
            host.play(move)
        assert host.match["phase"] == phase


@pytest.mark.parametrize(("seconds", "record"), [(60, 5), (90, None)])
def test_a_record_follows_its_group_into_a_new_room_and_counts_as_classic(server, seconds, record):
    with Client.create(server, game="chrono-mots") as host:
        for name in ("Süd", "Nord"):
            host.play("sit", name=name)
        host.play("options", game="chrono-mots", options={"seconds": seconds})
        assert host.play("deal")["match"].get("record") == record


def test_packs_open_by_their_key_and_by_their_link(server):
    labels = server.ask("api/packs", headers=OWNER)[1]["packs"]
    packs = {one["name"]: server.ask(f"api/packs/{one['id']}", headers=OWNER)[1] for one in labels}
    assert packs["Été"]["entries"] == [["pêche", ""], ["cerf-volant", ""], ["=1+1", ""]]
    assert packs["Été"]["hidden"]
    assert packs["Dares"]["entries"] == [["Jump, then croak.", "Frog"]]
    link = "c8be9e713399f81dead052d06d5de4a2.72881a1c2fa3395de85564a78393e0b1"
    assert server.ask("api/links/preview", {"link": link})[1]["name"] == "Dares"


RUNNING = json.loads((Path(__file__).parent / "released/format-2.json").read_text("utf-8"))


def plays_on_from_its_last_change(server):
    for room in RUNNING["rooms"]:
        with Client(server, room["code"], room["token"]) as host:
            assert host.welcome["last_move"] == room["last_move"]
            assert lost(room["match"], host.match) == []
            assert "pause" not in host.play("resume")["match"]


def test_a_folder_of_format_2_opens_with_its_change_log(tmp_path):
    with closing(sqlite3.connect(tmp_path / sqlite.FILE)) as database:
        database.executescript(RUNNING["sqlite"] + "UPDATE rooms SET touched = strftime('%s');")
    for name, lines in RUNNING["change_log"].items():
        (tmp_path / name).write_bytes(lines.encode())
    with Server(tmp_path) as running:
        plays_on_from_its_last_change(running)


def test_a_redis_of_format_2_opens_with_its_changes(redis, tmp_path):
    redis.client.set("topchrono:format", 2)
    for key, fields in RUNNING["redis"].items():
        redis.client.hset(key, mapping=fields)
    with Server(tmp_path, "--redis", redis.url) as running:
        plays_on_from_its_last_change(running)


def test_a_folder_of_format_1_is_marked_so_that_its_release_refuses_it(server):
    with closing(sqlite3.connect(server.data / sqlite.FILE)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)
