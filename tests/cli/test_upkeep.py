"""A host's limit on packs, a damaged database, and the commands that look after the data."""

import sqlite3
from contextlib import closing

import pytest

from tests.cli.command import run
from tests.support.client import Client, Ended
from tests.support.server import Server
from topchrono.errors import UserError
from topchrono.stores import sqlite_upkeep
from topchrono.stores.sqlite import _SCHEMA, FILE, PAGE_BYTES

KEY = {"authorization": "Bearer " + "k" * 24}
DRAFT = {"name": "Fête", "kind": "words", "entries": [["one", ""]]}


def database(folder, *statements):
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE)) as made:
        made.executescript(";".join([f"PRAGMA page_size = {PAGE_BYTES}", _SCHEMA, *statements]))
    return folder / FILE


def zero_the_rooms(file):
    with file.open("r+b") as stream:
        stream.seek(PAGE_BYTES)
        stream.write(bytes(PAGE_BYTES))


def test_a_pack_past_the_limit_is_told_the_limit(tmp_path):
    with Server(tmp_path, "--pack-space", "0") as server:
        status, refusal = server.ask("api/packs", DRAFT, headers=KEY)
    assert (status, refusal["error"]) == (409, "pack-space")
    assert "0 MB" in refusal["translations"]["en"]


def test_a_damaged_database_fails_the_health_check_and_the_log_points_to_the_backup(tmp_path):
    zero_the_rooms(database(tmp_path / "data"))
    with Server(tmp_path / "data") as server:
        assert server.ask("api/rooms", {})[1]["error"] == "damaged"
        status, refusal = server.ask("healthz")
        assert (status, refusal["error"]) == (503, "damaged")
        assert server.log.count("topchrono restore") == 1


def test_damage_that_comes_while_it_runs_is_noticed_by_the_first_room_to_meet_it(tmp_path):
    with Server(tmp_path) as server:
        room = server.ask("api/rooms", {})[1]
        assert server.ask("healthz")[0] == 200
        with closing(sqlite3.connect(tmp_path / FILE)) as other:  # so that no copy of the page is left
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        zero_the_rooms(tmp_path / FILE)
        with pytest.raises(Ended, match="damaged"):
            Client(server, room["code"], room["token"])
        assert server.ask("healthz")[0] == 503
        assert server.log.count("topchrono restore") == 1


def test_packs_are_listed_and_removed_beside_a_running_server_but_not_restored(tmp_path):
    data = ("--data", str(tmp_path))
    with Server(tmp_path) as server:
        pack_id = server.ask("api/packs", DRAFT, headers=KEY)[1]["id"]
        (line,) = run("pack", "list", *data)[1]
        assert line.split("\t")[::3] == [pack_id, "Fête"]
        status, _, (message,) = run("pack", "remove", pack_id, "-hyphen", *data)
        assert (status, "-hyphen" in message) == (2, True)
        assert run("pack", "remove", pack_id, *data)[0] == 0
        assert server.ask("api/packs", headers=KEY)[1] == {"packs": []}
        with pytest.raises(UserError, match="stop-first"):
            sqlite_upkeep.restore(tmp_path, database(tmp_path / "other"))


def test_a_backup_overwrites_nothing_and_none_is_made_of_damaged_or_missing_data(tmp_path):
    file = database(tmp_path / "data")
    with pytest.raises(UserError, match="backup-exists"):
        sqlite_upkeep.back_up(file.parent, file)
    zero_the_rooms(file)
    for folder, key in [(file.parent, "data-damaged"), (tmp_path / "typo", "no-data")]:
        with pytest.raises(UserError, match=key):
            sqlite_upkeep.back_up(folder, tmp_path / "backup")
    assert [path.name for path in tmp_path.iterdir()] == ["data"]


@pytest.mark.parametrize(
    ("spoil", "key"),
    [
        (zero_the_rooms, "not-a-backup"),
        (lambda file: file.write_bytes(b""), "not-a-backup"),
        (lambda file: file.write_bytes(b"a list of words\n" * 99), "not-a-backup"),
        (lambda file: file.write_bytes(file.read_bytes()[: 3 * PAGE_BYTES]), "not-a-backup"),
        (lambda file: sqlite3.connect(file).execute("PRAGMA user_version = 3").connection.close(), "newer"),
        (lambda file: file.unlink(), "unreadable-file"),
    ],
)
def test_a_bad_backup_is_refused_and_replaces_nothing(tmp_path, spoil, key):
    file, backup = database(tmp_path / "data"), database(tmp_path / "backup")
    before = file.read_bytes()
    spoil(backup)
    with pytest.raises(UserError, match=key):
        sqlite_upkeep.restore(file.parent, backup)
    assert file.read_bytes() == before


def test_a_restore_keeps_what_it_replaces(tmp_path):
    file = database(tmp_path / "data", "INSERT INTO packs VALUES ('old', 'ana', x'00', x'00')")
    backup = database(tmp_path / "backup")
    first, second = (sqlite_upkeep.restore(file.parent, backup) for _ in range(2))
    held = [[pack.id for pack in sqlite_upkeep.list_packs(one)] for one in (first, second, file.parent)]
    assert held == [["old"], [], []]


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_with_redis_backups_say_what_to_do(tmp_path, command):
    status, _, (message,) = run(command, str(tmp_path / "file"), "--redis", "unix:///nowhere")
    assert (status, "dump.rdb" in message) == (2, True)
