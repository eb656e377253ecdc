"""One thread that makes every call to SQLite, so that the event loop never waits for the database.

Jobs that arrive while it is busy share the next transaction.

The two threads wake each other by writing to a pipe, which lets go of the interpreter's lock first.
Woken by a queue, a thread finds that lock still taken: on one core, that doubles the switches between them.
"""

import asyncio
import contextlib
import os
import sqlite3
import sys
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from topchrono.stores.protocol import StoreDamaged, StoreError
from topchrono.stores.sqlite_damage import error_kind, is_damage

Job = tuple[str, tuple[object, ...], "asyncio.Future[Any]"]
_LOOP_WATCHES_PIPES = sys.platform != "win32"
_ALL_RINGS = 256
CHECKPOINT = "PRAGMA wal_checkpoint(PASSIVE)"  # folds the log into the database, so that its space is reused


class Writer:
    def __init__(self, database: sqlite3.Connection, on_damage: Callable[[str], None] | None = None) -> None:
        self._on_damage = on_damage
        self.changes = 0  # how many rows it has written
        self._database = database
        self._cursor = database.cursor()
        self._loop = asyncio.get_running_loop()
        self._waiting: deque[Job] = deque()
        self._finished: deque[tuple[Job, Any]] = deque()
        self._closed = False
        self._thread_hears, self._thread_bell = os.pipe()
        self._loop_hears, self._loop_bell = os.pipe()
        if _LOOP_WATCHES_PIPES:
            self._loop.add_reader(self._loop_hears, self._answer_bell)
        self._thread = threading.Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    def run(self, sql: str, *values: object) -> "asyncio.Future[Any]":
        """A query's rows, or how many rows changed, once the transaction that held it is committed."""
        if self._closed:
            raise StoreError("the store is closed")
        future = self._loop.create_future()
        self._waiting.append((sql, values, future))
        if len(self._waiting) == 1:  # otherwise it has been rung for the others
            os.write(self._thread_bell, b".")
        return future

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        os.close(self._thread_bell)
        await asyncio.to_thread(self._thread.join)
        self._deliver()
        if _LOOP_WATCHES_PIPES:
            self._loop.remove_reader(self._loop_hears)
        for end in (self._thread_hears, self._loop_hears, self._loop_bell):
            os.close(end)

    def _answer_bell(self) -> None:
        os.read(self._loop_hears, _ALL_RINGS)
        self._deliver()

    def _deliver(self) -> None:
        while self._finished:
            (_, _, future), result = self._finished.popleft()
            if isinstance(result, StoreDamaged) and self._on_damage:
                self._on_damage(str(result))
            if future.cancelled():
                continue
            if isinstance(result, StoreError):
                future.set_exception(result)
            else:
                future.set_result(result)

    # On the thread

    def _serve(self) -> None:
        while os.read(self._thread_hears, _ALL_RINGS):
            batch = []
            while self._waiting:
                batch.append(self._waiting.popleft())
            if not batch:
                continue
            self._finished.extend(self._commit(batch))
            self.changes = self._database.total_changes
            if _LOOP_WATCHES_PIPES:
                os.write(self._loop_bell, b".")
            else:
                self._loop.call_soon_threadsafe(self._deliver)
        self._database.close()

    def _execute(self, job: Job) -> tuple[Job, Any]:
        cursor = self._cursor.execute(job[0], job[1])
        return job, cursor.fetchall() if cursor.description else cursor.rowcount

    def _commit(self, batch: list[Job], *, again: bool = True) -> list[tuple[Job, Any]]:
        """Each job's result or error. A batch that fails is tried job by job: one must not sink all."""
        database = self._database
        try:
            if len(batch) == 1:
                return [self._execute(batch[0])]  # a job is one statement, which is its own transaction
            database.execute("BEGIN")
            results = [self._execute(job) for job in batch]
            database.execute("COMMIT")
        except Exception as error:
            if database.in_transaction:
                database.rollback()
            if len(batch) > 1:
                return [self._commit([job])[0] for job in batch]
            if again and error_kind(error) == "FULL":
                with contextlib.suppress(sqlite3.Error):
                    database.execute(CHECKPOINT).fetchall()
                return self._commit(batch, again=False)
            return [(batch[0], (StoreDamaged if is_damage(error) else StoreError)(str(error)))]
        return results
