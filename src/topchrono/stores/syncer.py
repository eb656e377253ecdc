"""Forces what is stored onto the disk twice a second, on a thread that no move waits for.

A commit hands its pages to the system, where they outlive the process. This bounds what a power cut takes.
"""

import contextlib
import logging
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path

log = logging.getLogger(__name__)
EVERY_S = 0.5


def force(path: Path) -> None:
    with path.open("r+b", buffering=0) as file:
        if sys.platform == "darwin":
            import fcntl

            fcntl.fcntl(file, fcntl.F_FULLFSYNC)  # its fsync stops at the drive's cache
        else:
            getattr(os, "fdatasync", os.fsync)(file.fileno())


def force_names(folder: Path) -> None:
    """So that a new file is found after a power cut. Windows and some file systems have no such call."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


class Syncer:
    def __init__(
        self, sync: Callable[[], None], commits: Callable[[], int], give_up: Callable[[], object]
    ) -> None:
        self._sync = sync
        self._commits = commits
        self._give_up = give_up
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="sync", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join()

    def _serve(self) -> None:
        synced, stopping = 0, False
        while not stopping:
            stopping = self._stop.wait(EVERY_S)
            if (commits := self._commits()) == synced:
                continue
            try:
                self._sync()
            except OSError as error:
                log.error("The store could not be synced, so each move now waits for the disk: %s", error)
                self._give_up()
                return
            synced = commits
