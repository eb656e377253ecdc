"""SQLite's rooms. The database has each one whole, and the change log has the moves made since."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from topchrono.stores import change_log, syncer
from topchrono.stores.lifetime import SIGN_OF_USE
from topchrono.stores.protocol import ROOM_LIFETIME_S, UNUSED_ROOM_LIFETIME_S
from topchrono.stores.sqlite_damage import is_damage
from topchrono.stores.writer import Writer

_LOAD = "SELECT version, CAST(data AS BLOB) FROM rooms WHERE code = ?"
_ADD = "INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4)"
_SAVE = "UPDATE rooms SET version = ?2, touched = ?3, data = ?4 WHERE code = ?1 AND version = ?5"
_EXPIRE = """
    DELETE FROM rooms WHERE touched < ?1
    OR (touched < ?2 AND NOT instr(data, ?3) AND touched < ?4 - lifetime_s(CAST(data AS BLOB)))
"""


def fold_in(database: sqlite3.Connection, changes: dict[str, dict[int, bytes]]) -> None:
    """Adds to each room the changes that follow its version, up to the first that is missing."""
    for code, by_version in changes.items():
        try:
            for saved, data in database.execute(_LOAD, [code]).fetchall():
                lines = [data]
                while change := by_version.get(saved + len(lines)):
                    lines.append(change)
                if len(lines) > 1:
                    sql = "UPDATE rooms SET version = ?, data = ? WHERE code = ?"
                    database.execute(sql, [saved + len(lines) - 1, b"\n".join(lines), code])
        except sqlite3.Error as error:
            if not is_damage(error):  # the other rooms go on
                raise


def empty_change_log(database: sqlite3.Connection, database_log: Path) -> None:
    """When a server starts and when it stops, so that the database alone holds everything meanwhile."""
    if files := change_log.files_in(database_log.parent):
        fold_in(database, change_log.read(database_log.parent))
        syncer.force(database_log)
        for path in files:
            path.unlink()


@dataclass(slots=True)
class _Recent:
    """A room that this process has saved. The folder's lock lets no other process change it."""

    saved: int  # the version in the database
    version: int
    changes: bytearray = field(default_factory=bytearray)
    files: range = range(0)  # of the log, that hold them
    saves_under_way: int = 0


class SqliteRooms:
    def __init__(self, writer: Writer, log: change_log.ChangeLog, wall_clock: Callable[[], float]) -> None:
        self._writer, self._log, self._wall_clock = writer, log, wall_clock
        self._recent: dict[str, _Recent] = {}

    async def load(self, code: str) -> bytes | None:
        recent = self._recent.get(code)
        for saved, data in await self._writer.run(_LOAD, code):
            return bytes(data + recent.changes if recent and recent.saved == saved else data)
        return None

    async def save(self, code: str, version: int, data: bytes) -> bool:
        recent = self._recent.get(code)
        row = (code, version, int(self._wall_clock()), data)
        if version == 1:
            changed = await self._writer.run(_ADD, *row)
        elif recent is None:
            changed = await self._writer.run(_SAVE, *row, version - 1)
        elif recent.version == version - 1:
            recent.saves_under_way += 1
            try:
                changed = await self._writer.run(_SAVE, *row, recent.saved)
            finally:
                recent.saves_under_way -= 1
        else:
            return False
        if changed:
            self._recent[code] = _Recent(version, version)
        return bool(changed)

    def add_change(self, code: str, version: int, change: bytes) -> bool:
        log = self._log
        if log.is_full:
            self._end_file()
        recent = self._recent.get(code)
        if recent is None or recent.version != version - 1 or recent.saves_under_way:
            return False
        if not log.add(code, version, change):
            return False
        if recent.files.stop != log.number + 1:
            recent.files = range(recent.files.start if recent.files else log.number, log.number + 1)
        recent.version = version
        recent.changes += b"\n" + change
        return True

    def _end_file(self) -> None:
        self._log.end_file({number for recent in self._recent.values() for number in recent.files})

    async def expire(self) -> None:
        now = self._wall_clock()
        oldest, oldest_unused = now - ROOM_LIFETIME_S, now - UNUSED_ROOM_LIFETIME_S
        await self._writer.run(_EXPIRE, oldest, oldest_unused, SIGN_OF_USE, now)
        # A room with no change is forgotten: at worst, its next move is saved whole.
        for code in [code for code, recent in self._recent.items() if recent.files]:
            if not await self._writer.run("SELECT 1 FROM rooms WHERE code = ?", code):
                self._recent.pop(code, None)
        self._recent = {code: recent for code, recent in self._recent.items() if recent.files}
        self._end_file()
