"""The moves of running rounds, one a line, in files beside the database.

Adding a line hands a few hundred bytes to the system, where they outlive the process. That costs less than
waking a thread, so the event loop does it. A file is removed once its rooms have all been saved whole.
"""

import contextlib
import io
import re
import time
from collections import deque
from collections.abc import Callable, Container
from pathlib import Path
from zlib import crc32

from topchrono.stores import syncer

FILE_BYTES = 4 * 1024 * 1024  # then the next file begins
SLOW_S = 0.02  # a write that takes longer has waited for the disk
REST_S = 5  # after a slow or failed write, the log takes nothing for this long
_NAME = "changes-{}.log"
_LINE = re.compile(rb"([0-9a-f]{8}) ((\w+) (\d+) (.*))\n")  # a checksum of the code, version and change


def files_in(folder: Path) -> list[Path]:
    return sorted(folder.glob(_NAME.format("*")))


def read(folder: Path) -> dict[str, dict[int, bytes]]:
    """By code and version. A line that a crash or a full disk cut short is left out."""
    changes: dict[str, dict[int, bytes]] = {}
    for path in files_in(folder):
        with contextlib.suppress(FileNotFoundError), path.open("rb") as lines:  # a server may be running
            for line in lines:
                if (found := _LINE.fullmatch(line)) and int(found[1], 16) == crc32(found[2]):
                    changes.setdefault(found[3].decode(), {})[int(found[4])] = found[5]
    return changes


class ChangeLog:
    def __init__(self, folder: Path, timer: Callable[[], float] = time.monotonic) -> None:
        self._folder, self._timer = folder, timer
        self._file: io.FileIO | None = None
        self._size = 0
        self._resting_until = 0.0
        self._older: list[int] = []  # the files that some room still needs
        # For the thread that syncs.
        self._unsynced: deque[int] = deque()
        self._unneeded: deque[int] = deque()
        self._named = -1  # the last file whose name is on the disk
        self.number = 0  # of the file that takes the next line
        self.lines = 0

    def _path(self, number: int) -> Path:
        return self._folder / _NAME.format(f"{number:09}")

    @property
    def is_full(self) -> bool:
        return self._size >= FILE_BYTES

    def add(self, code: str, version: int, change: bytes) -> bool:
        """False if the disk is slow or failing, which SQLite's thread is better placed to deal with."""
        began = self._timer()
        if began < self._resting_until or self.is_full:
            return False
        entry = b"%b %d %b" % (code.encode(), version, change)
        line = b"%08x %b\n" % (crc32(entry), entry)
        try:
            self._file = self._file or io.FileIO(self._path(self.number), "a")
            written = self._file.write(line) == len(line)
        except OSError:
            written = False
        self._size = self._size + len(line) if written else FILE_BYTES  # no line may follow a broken one
        self.lines += 1
        if not written or self._timer() - began > SLOW_S:
            self._resting_until = self._timer() + REST_S
        return written

    def end_file(self, needed: Container[int]) -> None:
        """The next line goes to a new file. Those that are not `needed` go at the next sync."""
        if self._file:
            self.close()
            self._older.append(self.number)
            self._unsynced.append(self.number)
            self.number += 1
        self._file, self._size = None, 0
        unneeded = [number for number in self._older if number not in needed]
        self._older = [number for number in self._older if number in needed]
        self._unneeded.extend(unneeded)
        self.lines += len(unneeded)  # so that there is a next sync

    def close(self) -> None:
        with contextlib.suppress(OSError):
            if self._file:
                self._file.close()

    def sync(self, database_log: Path) -> None:
        """On another thread. A file only goes once the saves that replace it are on the disk too."""
        unneeded = [self._unneeded.popleft() for _ in range(len(self._unneeded))]
        current = self.number
        ended = [self._unsynced.popleft() for _ in range(len(self._unsynced))]
        syncer.force(database_log)
        for number in (*ended, current):
            with contextlib.suppress(FileNotFoundError):
                syncer.force(self._path(number))
                if number > self._named:
                    syncer.force_names(self._folder)
                    self._named = number
        for number in unneeded:
            with contextlib.suppress(OSError):  # Windows keeps a file that a backup is reading
                self._path(number).unlink()
