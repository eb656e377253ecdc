"""SQLite's change log: what is left of it after a crash, and when its files go."""

import asyncio
import io
import shutil
from itertools import count

import pytest

from topchrono.stores import change_log, sqlite_upkeep, syncer
from topchrono.stores.change_log import REST_S, SLOW_S, ChangeLog
from topchrono.stores.sqlite import FILE, WAL_FILE, SqliteStore

pytestmark = pytest.mark.anyio


async def opened(folder, **options):
    store = SqliteStore(folder, **options)
    await store.open(lambda code, version: None)
    await asyncio.to_thread(store._syncer.stop)  # a test says when the disk is synced
    return store


@pytest.fixture(autouse=True)
def _no_disk_is_slow(monkeypatch):
    monkeypatch.setattr(change_log, "SLOW_S", 1000)


@pytest.fixture
async def store(tmp_path):
    store = await opened(tmp_path / "data")
    await store.save_room("ABCD", 1, b"one")
    for version in (2, 3, 4):
        assert await store.add_change("ABCD", version, b"+%d" % version)
    yield store
    await store.close()


async def stored_in(folder):
    store = await opened(folder)
    try:
        return await store.load_room("ABCD")
    finally:
        await store.close()


def as_after_a_kill(tmp_path, name="killed"):
    return shutil.copytree(tmp_path / "data", tmp_path / name)


async def test_a_killed_server_leaves_every_change_and_a_start_empties_the_log(store, tmp_path):
    folder = as_after_a_kill(tmp_path)
    assert await stored_in(folder) == b"one\n+2\n+3\n+4"
    assert change_log.files_in(folder) == []


async def test_a_log_cut_at_any_byte_gives_the_changes_that_are_whole(store, tmp_path):
    (file,) = change_log.files_in(tmp_path / "data")
    whole = file.read_bytes()
    for size in range(len(whole)):
        for padding in (b"", bytes(50) + b"\n"):
            (tmp_path / file.name).write_bytes(whole[:size] + padding)
            versions = list(change_log.read(tmp_path).get("ABCD", ()))
            assert versions == [2, 3, 4][: whole[:size].count(b"\n")]


async def test_no_change_counts_after_one_that_was_lost(store, tmp_path):
    (file,) = change_log.files_in(as_after_a_kill(tmp_path))
    file.write_bytes(file.read_bytes().replace(b"+3", b"+9"))
    assert await stored_in(file.parent) == b"one\n+2"


async def test_changes_from_before_a_save_are_not_applied_again(store, tmp_path):
    await store.save_room("ABCD", 5, b"five")
    await store.add_change("ABCD", 6, b"+6")
    assert await stored_in(as_after_a_kill(tmp_path)) == b"five\n+6"


async def test_a_stopped_server_leaves_it_all_in_the_database(store, tmp_path):
    await store.close()
    (tmp_path / "moved").mkdir()
    shutil.copy(tmp_path / "data" / FILE, tmp_path / "moved")
    assert await stored_in(tmp_path / "moved") == b"one\n+2\n+3\n+4"


async def test_a_backup_has_the_changes_and_a_restore_takes_no_later_one(store, tmp_path):
    sqlite_upkeep.back_up(tmp_path / "data", tmp_path / "backup")
    await store.add_change("ABCD", 5, b"+5")
    folder = as_after_a_kill(tmp_path)
    replaced = sqlite_upkeep.restore(folder, tmp_path / "backup")
    assert await stored_in(folder) == b"one\n+2\n+3\n+4"
    assert await stored_in(replaced) == b"one\n+2\n+3\n+4\n+5"


async def test_a_file_goes_once_no_room_needs_it_and_the_database_is_synced(store, tmp_path, monkeypatch):
    folder, forced = tmp_path / "data", []
    (first,) = change_log.files_in(folder)
    monkeypatch.setattr(change_log, "FILE_BYTES", 1)  # a file for each change
    monkeypatch.setattr(syncer, "force", lambda path: forced.append((path.name, first.exists())))
    await store.save_room("WXYZ", 1, b"one")
    for version in range(2, 40, 2):
        assert await store.add_change("WXYZ", version, b"+")
        await store.save_room("WXYZ", version + 1, b"whole")
        store._log.sync(folder / WAL_FILE)
    assert change_log.files_in(folder)[:-1] == [first]
    assert len({name for name, _ in forced}) == 21, "the database's log, and each of the twenty files"

    await store.save_room("ABCD", 5, b"five")
    await store.expire_rooms()
    forced.clear()
    store._log.sync(folder / WAL_FILE)
    assert (forced[0], change_log.files_in(folder)) == ((WAL_FILE, True), [])


async def test_with_a_sync_for_each_move_the_log_takes_none(tmp_path):
    store = await opened(tmp_path, sync_each_move=True)
    await store.save_room("ABCD", 1, b"one")
    assert not await store.add_change("ABCD", 2, b"+2")
    await store.close()


def test_after_a_slow_write_the_loop_leaves_the_disk_alone_for_a_while(tmp_path, monkeypatch):
    monkeypatch.setattr(change_log, "SLOW_S", SLOW_S)
    time = count(step=2 * SLOW_S)
    log = ChangeLog(tmp_path, lambda: next(time))
    assert [log.add("ABCD", 2, b"+2"), log.add("ABCD", 3, b"+3")] == [True, False]
    time = count(2 * REST_S, step=0)
    assert [log.add("ABCD", 3, b"+3"), log.add("ABCD", 4, b"+4")] == [True, True]
    log.close()


async def test_a_line_that_a_full_disk_cuts_short_spoils_no_later_one(store, tmp_path, monkeypatch):
    class Full(io.FileIO):
        def write(self, line):
            return super().write(line[:-1])

    store._log.close()
    store._log._file = Full(change_log.files_in(tmp_path / "data")[0], "a")
    monkeypatch.setattr(change_log, "REST_S", 0)
    assert not await store.add_change("ABCD", 5, b"refused")
    assert await store.add_change("ABCD", 5, b"+5")
    assert await stored_in(as_after_a_kill(tmp_path)) == b"one\n+2\n+3\n+4\n+5"
