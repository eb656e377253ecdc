"""What a host's commands do to a data folder. All but `restore` work beside a running server."""

import contextlib
import os
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from topchrono.errors import UserError
from topchrono.stores import change_log
from topchrono.stores.pack_space import ListedPack
from topchrono.stores.sqlite import FILE, FORMAT, LOCK_FILE, explained, lock_folder
from topchrono.stores.sqlite_damage import connect_existing, error_kind, find_damage, is_damage
from topchrono.stores.sqlite_packs import DELETE, give_up_spare_space
from topchrono.stores.sqlite_rooms import fold_in
from topchrono.stores.syncer import force
from topchrono.stores.writer import CHECKPOINT

_TABLES = {"rooms", "servers", "records", "packs"}


@contextlib.contextmanager
def _database(folder: Path) -> Iterator[sqlite3.Connection]:
    with explained(folder):
        if not (folder / FILE).is_file():
            raise UserError("upkeep.no-data", folder=str(folder))
        with contextlib.closing(connect_existing(folder / FILE, "rw")) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise UserError("cli.data-newer", where=str(folder))
            yield database


def list_packs(folder: Path) -> list[ListedPack]:
    with _database(folder) as database:
        rows = database.execute("SELECT id, owner, CAST(label AS BLOB), length(data) FROM packs")
        return [ListedPack(*row) for row in rows]


def remove_packs(folder: Path, ids: list[str]) -> None:
    def remove() -> None:
        with _database(folder) as database:
            database.execute("PRAGMA secure_delete = FAST")
            with contextlib.suppress(sqlite3.OperationalError):
                database.execute(CHECKPOINT)
            database.executemany(DELETE, [(pack_id,) for pack_id in ids])

    try:
        remove()
    except UserError as error:
        if error.key != "cli.data-unwritable":
            raise
        give_up_spare_space(folder)
        remove()


def back_up(folder: Path, file: Path) -> None:
    with _database(folder) as database:
        # First: whatever a running server removes from its log after this is in the database by then.
        changes = change_log.read(folder)
        try:
            file.touch(0o600, exist_ok=False)
            try:
                database.execute("VACUUM INTO ?", [str(file.resolve())])
                with contextlib.closing(connect_existing(file, "rw")) as copy:
                    copy.execute("PRAGMA synchronous = OFF")
                    fold_in(copy, changes)
                force(file)
            except BaseException:
                file.unlink()
                raise
        except FileExistsError:
            raise UserError("upkeep.backup-exists", file=str(file)) from None
        except (OSError, sqlite3.Error) as error:
            if is_damage(error):
                raise
            cause = getattr(error, "strerror", None) or str(error)
            raise UserError("upkeep.backup-unwritable", file=str(file), cause=cause) from error


def _copy_checked(file: Path, copy: Path) -> None:
    try:
        with (
            contextlib.closing(connect_existing(file, "ro")) as source,
            contextlib.closing(sqlite3.connect(copy)) as target,
        ):
            version = source.execute("PRAGMA user_version").fetchone()[0]
            if version > FORMAT:
                raise UserError("cli.data-newer", where=str(file))
            tables = {name for (name,) in source.execute("SELECT name FROM sqlite_master")}
            if version < 1 or not tables >= _TABLES:
                raise UserError("upkeep.not-a-backup", file=str(file))
            source.backup(target)
            if find_damage(target):
                raise UserError("upkeep.not-a-backup", file=str(file))
    except sqlite3.Error as error:
        if is_damage(error):
            raise UserError("upkeep.not-a-backup", file=str(file)) from error
        raise
    force(copy)


def _give_to_owner(folder: Path, *paths: Path) -> None:
    """Restored with sudo, the files must still open for the server's own user."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = folder.stat()
        for path in paths:
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _set_aside(folder: Path) -> Path | None:
    """The logs go with their database, or they would be replayed over the backup."""
    old = [path for end in ("", "-wal", "-shm", "-journal") if (path := folder / f"{FILE}{end}").exists()]
    old += change_log.files_in(folder)
    if not old:
        return None
    kept = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y-%m-%d-"), dir=folder))
    for path in old:
        path.rename(kept / path.name)
    return kept


def restore(folder: Path, file: Path) -> Path | None:
    """Returns the folder that now holds the data which was replaced, if there was any."""
    try:
        file.open("rb").close()
    except OSError as error:
        raise UserError("cli.unreadable-file", path=str(file), cause=error.strerror or "") from error
    with explained(folder):
        try:
            lock = lock_folder(folder)
        except sqlite3.Error as error:
            if error_kind(error) == "BUSY":
                raise UserError("upkeep.stop-first", folder=str(folder)) from error
            raise
        with contextlib.closing(lock), tempfile.TemporaryDirectory(dir=folder) as staging:
            copy = Path(staging) / FILE
            _give_to_owner(folder, folder / LOCK_FILE)
            _copy_checked(file, copy)
            _give_to_owner(folder, copy)
            kept = _set_aside(folder)
            copy.rename(folder / FILE)
    return kept
