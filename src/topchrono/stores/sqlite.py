"""The store for one process: a SQLite file in the data folder."""

import asyncio
import contextlib
import logging
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from topchrono.errors import UserError
from topchrono.stores.change_log import ChangeLog
from topchrono.stores.lifetime import lifetime_s
from topchrono.stores.pack_space import PACK_SPACE_MB
from topchrono.stores.protocol import (
    ROOM_LIFETIME_S,
    OnChange,
    StoreDamaged,
    StoredPack,
)
from topchrono.stores.sqlite_damage import Scan, connect_existing, error_kind
from topchrono.stores.sqlite_packs import SqlitePacks, set_space_aside, stretch_log
from topchrono.stores.sqlite_rooms import SqliteRooms, empty_change_log
from topchrono.stores.syncer import Syncer
from topchrono.stores.writer import Writer

log = logging.getLogger(__name__)

FILE = "topchrono.sqlite3"
WAL_FILE = f"{FILE}-wal"
LOCK_FILE = "server.lock"
FORMAT = 2  # the tables of 1, with changes after a room's document and in the change log
PAGE_BYTES = 8192  # a room in mid-game fits in one, so saving it writes one
CACHE_PAGES = 64  # the system caches the file too: a larger one holds finished games, and is no faster
LOG_PAGES = 4000  # moves wait while the log is folded into the database, so it is done seldom
SCAN_PATIENCE_S = 2  # how long a health check waits for the scan that follows a start

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, version INTEGER NOT NULL, touched INTEGER NOT NULL, data BLOB NOT NULL
);
CREATE TABLE servers (id TEXT PRIMARY KEY, pulse INTEGER NOT NULL, touched INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE records (party TEXT PRIMARY KEY, score INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE packs (id TEXT PRIMARY KEY, owner TEXT NOT NULL, label BLOB NOT NULL, data BLOB NOT NULL);
CREATE INDEX packs_by_owner ON packs (owner);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=1, isolation_level=None, check_same_thread=False)


@contextlib.contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turns a failure to use the folder into a message for its host."""
    try:
        yield
    except OSError as error:
        raise UserError("cli.data-unwritable", folder=str(folder), cause=error.strerror or "") from error
    except sqlite3.Error as error:
        keys = {"BUSY": "cli.data-in-use", "NOTADB": "cli.data-damaged", "CORRUPT": "cli.data-damaged"}
        key = keys.get(error_kind(error), "cli.data-unwritable")
        raise UserError(key, folder=str(folder), cause=str(error)) from error


def lock_folder(folder: Path) -> sqlite3.Connection:
    """The system frees this lock however the process ends."""
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    lock = _connect(folder / LOCK_FILE)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except BaseException:
        lock.close()
        raise
    return lock


def _open(folder: Path, sync_each_move: bool) -> tuple[sqlite3.Connection, sqlite3.Connection]:
    """The database, and the lock on its folder."""
    lock = lock_folder(folder)
    database = None
    try:
        database = _connect(folder / FILE)
        found = database.execute("PRAGMA user_version").fetchone()[0]
        if found > FORMAT:
            raise UserError("cli.data-newer", where=str(folder))
        database.execute(f"PRAGMA page_size = {PAGE_BYTES}")
        database.execute(f"PRAGMA cache_size = {CACHE_PAGES}")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute(f"PRAGMA wal_autocheckpoint = {LOG_PAGES}")
        database.execute(f"PRAGMA synchronous = {'FULL' if sync_each_move else 'NORMAL'}")
        if sys.platform == "darwin":
            database.execute("PRAGMA fullfsync = ON")  # its fsync stops at the drive's cache
        # Some builds overwrite all that is deleted, which takes as much log as the pack took.
        database.execute("PRAGMA secure_delete = FAST")
        database.create_function("lifetime_s", 1, lifetime_s)
        if not found:
            database.executescript(_SCHEMA)
        elif found < FORMAT:
            database.execute(f"PRAGMA user_version = {FORMAT}")
        database.execute("DELETE FROM servers WHERE id = ''")  # fails now if the file is read-only
        empty_change_log(database, folder / WAL_FILE)
    except BaseException:
        lock.close()
        if database:
            database.close()
        raise
    return database, lock


class SqliteStore:
    shared = False

    def __init__(
        self,
        folder: Path,
        wall_clock: Callable[[], float] = time.time,
        *,
        sync_each_move: bool = False,
        pack_space_mb: int = PACK_SPACE_MB,
    ) -> None:
        self._pack_space_mb = pack_space_mb
        self._damage: str | None = None
        self._sync_each_move = sync_each_move
        self._folder = folder
        self._wall_clock = wall_clock

    async def open(self, on_change: OnChange) -> int | None:
        with explained(self._folder):
            database, self._lock = _open(self._folder, self._sync_each_move)
        loop, wal = asyncio.get_running_loop(), self._folder / WAL_FILE
        stretch_log(wal)
        set_space_aside(self._folder)
        self._writer = Writer(database, self._note_damage)
        self._packs = SqlitePacks(self._writer, self._folder, self._pack_space_mb)
        self._scan = Scan(self._folder / FILE)
        self._scanning = asyncio.create_task(self._look_for_damage())
        self._log = ChangeLog(self._folder)
        self._rooms = SqliteRooms(self._writer, self._log, self._wall_clock)
        self._takes_changes = not self._sync_each_move
        self._syncer = Syncer(
            lambda: self._log.sync(wal),
            lambda: self._writer.changes + self._log.lines,
            lambda: loop.call_soon_threadsafe(self._wait_for_the_disk),
        )
        return None

    async def close(self) -> None:
        self._takes_changes, self._scan.stopped = False, True
        await asyncio.wait([self._scanning])
        await asyncio.to_thread(self._syncer.stop)
        await self._writer.close()
        self._log.close()
        await asyncio.to_thread(self._empty_change_log)
        self._lock.close()

    def _empty_change_log(self) -> None:
        """If this fails, the next start does it."""
        with (
            contextlib.suppress(OSError, sqlite3.Error),
            contextlib.closing(connect_existing(self._folder / FILE, "rw")) as database,
        ):
            empty_change_log(database, self._folder / WAL_FILE)

    async def _look_for_damage(self) -> None:
        if cause := await asyncio.to_thread(self._scan.run):
            self._note_damage(cause)

    def _note_damage(self, cause: str) -> None:
        if self._damage is None:
            self._damage = cause
            log.error(
                "The database in %s is damaged (%s). Stop the server, and put back your latest backup "
                "with `topchrono restore FILE`",
                self._folder,
                cause,
            )

    def _wait_for_the_disk(self) -> None:
        """From now on SQLite syncs each commit itself, and so refuses those that the disk does not take."""
        self._takes_changes = False
        self._writer.run("PRAGMA synchronous = FULL")

    async def _value(self, sql: str, *values: object) -> Any:
        rows = await self._writer.run(sql, *values)
        return rows[0][0] if rows else None

    async def check(self) -> None:
        await asyncio.wait([self._scanning], timeout=SCAN_PATIENCE_S)
        if self._damage is not None:
            raise StoreDamaged(self._damage)
        await self.pulse("", time.monotonic_ns())

    async def load_room(self, code: str) -> bytes | None:
        return await self._rooms.load(code)

    async def save_room(self, code: str, version: int, data: bytes) -> bool:
        return await self._rooms.save(code, version, data)

    async def add_change(self, code: str, version: int, change: bytes) -> bool:
        """Only SQLite's thread may wait for the disk."""
        return self._takes_changes and self._rooms.add_change(code, version, change)

    async def watch(self, code: str) -> None:
        """No other process writes here."""

    def unwatch(self, code: str) -> None:
        """No other process writes here."""

    async def expire_rooms(self) -> None:
        await self._rooms.expire()
        await self._writer.run("DELETE FROM servers WHERE touched < ?", self._wall_clock() - ROOM_LIFETIME_S)

    async def pulse(self, server: str, now: int) -> None:
        await self._writer.run(
            "INSERT OR REPLACE INTO servers VALUES (?, ?, ?)", server, now, int(self._wall_clock())
        )

    async def gone_since(self, server: str) -> int | None:
        """The folder's lock lets one process in, so any other is gone."""
        return await self._value("SELECT pulse FROM servers WHERE id = ?", server) or 0

    async def record(self, group: str) -> int | None:
        score: int | None = await self._value("SELECT score FROM records WHERE party = ?", group)
        return score

    async def raise_record(self, group: str, score: int) -> None:
        sql = "INSERT INTO records VALUES (?1, ?2) ON CONFLICT (party) DO UPDATE SET score = max(score, ?2)"
        await self._writer.run(sql, group, score)

    async def take_back_record(self, group: str, score: int, before: int | None) -> None:
        if before is None:
            await self._writer.run("DELETE FROM records WHERE party = ? AND score = ?", group, score)
        else:
            sql = "UPDATE records SET score = min(score, ?) WHERE party = ? AND score = ?"
            await self._writer.run(sql, before, group, score)

    async def save_pack(self, pack: StoredPack) -> None:
        await self._packs.save(pack)

    async def load_pack(self, pack_id: str) -> StoredPack | None:
        rows = await self._writer.run("SELECT id, owner, label, data FROM packs WHERE id = ?", pack_id)
        return StoredPack(*rows[0]) if rows else None

    async def delete_pack(self, pack_id: str) -> None:
        await self._packs.delete(pack_id)

    async def pack_labels(self, owner: str) -> dict[str, bytes]:
        return dict(await self._writer.run("SELECT id, label FROM packs WHERE owner = ?", owner))
