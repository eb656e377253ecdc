"""When SQLite's changes are forced onto the disk, and how its jobs share a transaction."""

import asyncio
import queue
import sqlite3
import threading
from types import SimpleNamespace

import pytest

from topchrono.stores import syncer
from topchrono.stores.protocol import StoreError
from topchrono.stores.sqlite import FILE, SqliteStore
from topchrono.stores.writer import Writer

pytestmark = pytest.mark.anyio
NORMAL, FULL = [(1,)], [(2,)]


async def opened(folder, **options):
    store = SqliteStore(folder, **options)
    await store.open(lambda code, version: None)
    return store


async def test_a_change_is_forced_to_the_disk_and_no_move_waits_for_that(tmp_path, monkeypatch):
    forcing, release, forced, force = threading.Event(), threading.Event(), [], syncer.force

    def slow(path):
        forcing.set()
        release.wait(20)
        force(path)
        forced.append(path.name)

    monkeypatch.setattr(syncer, "EVERY_S", 0.001)
    monkeypatch.setattr(syncer, "force", slow)
    store = await opened(tmp_path)
    await store.save_room("ABCD", 1, b"one")
    assert await asyncio.to_thread(forcing.wait, 20)
    assert await store.save_room("ABCD", 2, b"two")
    assert not forced
    release.set()
    await store.close()
    assert forced.count(f"{FILE}-wal") == 2, "a change made during a sync needs another"


async def test_a_line_of_the_change_log_is_forced_to_the_disk_too(tmp_path, monkeypatch):
    store, forced = await opened(tmp_path), queue.SimpleQueue()
    monkeypatch.setattr(syncer, "force", lambda path: forced.put(path.exists() and path.read_bytes()))
    await store.save_room("ABCD", 1, b"one")
    assert await store.add_change("ABCD", 2, b"the change")
    while not (await asyncio.to_thread(forced.get, timeout=60) or b"").endswith(b"the change\n"):
        pass
    await store.close()


async def test_after_a_failed_sync_each_move_waits_for_the_disk(tmp_path, monkeypatch, caplog):
    def broken(path):
        raise OSError("Input/output error")

    monkeypatch.setattr(syncer, "force", broken)
    store = await opened(tmp_path)
    await store.save_room("ABCD", 1, b"one")
    assert await store._writer.run("PRAGMA synchronous") == NORMAL
    await asyncio.to_thread(store._syncer.stop)
    await store.check()
    assert await store._writer.run("PRAGMA synchronous") == FULL
    assert not await store.add_change("ABCD", 2, b"+2")
    assert "Input/output error" in caplog.text
    await store.close()


async def test_each_move_waits_for_the_disk_when_asked(tmp_path):
    store = await opened(tmp_path, sync_each_move=True)
    assert await store._writer.run("PRAGMA synchronous") == FULL
    await store.close()


async def test_jobs_that_wait_share_a_transaction_and_a_bad_one_fails_alone():
    database = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    database.execute("CREATE TABLE t (n INTEGER UNIQUE)")
    held, release, statements = threading.Event(), threading.Event(), []
    database.create_function("hold", 0, lambda: held.set() or release.wait(20))
    database.set_trace_callback(statements.append)
    writer = Writer(database)

    async def together(*numbers):
        held.clear()
        release.clear()
        first = writer.run("SELECT hold()")
        await asyncio.to_thread(held.wait, 20)
        jobs = [writer.run("INSERT INTO t VALUES (?)", number) for number in numbers]
        release.set()
        return (await asyncio.gather(first, *jobs, return_exceptions=True))[1:]

    assert await together(1, 2, 3) == [1, 1, 1]
    assert statements.count("COMMIT") == 1
    before, repeated, after = await together(4, 1, 5)
    assert (before, type(repeated), after) == (1, StoreError, 1)
    last = writer.run("SELECT count(*) FROM t")
    await writer.close()
    assert await last == [(5,)]


@pytest.mark.parametrize(("platform", "full"), [("darwin", 1), ("linux", 0)])
async def test_on_macos_a_sync_goes_past_the_drives_cache(tmp_path, monkeypatch, platform, full):
    monkeypatch.setattr("topchrono.stores.sqlite.sys", SimpleNamespace(platform=platform))
    store = await opened(tmp_path, sync_each_move=True)
    assert await store._writer.run("PRAGMA fullfsync") == [(full,)]
    await store.close()
