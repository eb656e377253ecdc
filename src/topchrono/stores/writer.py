"""One thread that does all of SQLite's work, so that the event loop never waits for the disk.

Jobs that arrive while it is busy share the next transaction, and so the next sync.
"""

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from topchrono.stores.protocol import StoreError

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], Any]
Job = tuple[Work, "asyncio.Future[Any]"]


class Writer:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    def run(self, work: Callable[[sqlite3.Connection], T]) -> "asyncio.Future[T]":
        """Resolves once the transaction that held `work` is committed."""
        if self._closed:
            raise StoreError("the store is closed")
        future: asyncio.Future[T] = self._loop.create_future()
        self._jobs.put((work, future))
        return future

    async def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _serve(self) -> None:
        stopping = False
        while not stopping:
            waiting = [self._jobs.get()]
            while not self._jobs.empty():
                waiting.append(self._jobs.get())
            stopping = waiting[-1] is None
            batch = [job for job in waiting if job]
            self._loop.call_soon_threadsafe(_resolve, batch, self._commit([work for work, _ in batch]))
        self._database.close()

    def _commit(self, works: list[Work]) -> list[Any]:
        """Each job's result or error. A batch that fails is tried job by job: one must not sink all."""
        database = self._database
        try:
            if len(works) == 1:
                return [works[0](database)]  # a job is one statement, which is its own transaction
            database.execute("BEGIN")
            results = [work(database) for work in works]
            database.execute("COMMIT")
        except Exception as error:
            if database.in_transaction:
                database.rollback()
            if len(works) == 1:
                return [StoreError(str(error))]
            return [self._commit([work])[0] for work in works]
        return results


def _resolve(batch: list[Job], results: list[Any]) -> None:
    for (_, future), result in zip(batch, results, strict=True):
        if future.cancelled():
            continue
        if isinstance(result, StoreError):
            future.set_exception(result)
        else:
            future.set_result(result)
