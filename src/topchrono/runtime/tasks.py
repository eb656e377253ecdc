"""Work that goes on in the background, and that a clean stop waits for."""

import asyncio
import logging
from collections.abc import Coroutine, Generator
from typing import Any

log = logging.getLogger(__name__)


class _Begun(Coroutine[Any, Any, None]):
    """A coroutine that is waiting for something already. A task's first step is told what that is."""

    def __init__(self, work: Coroutine[Any, Any, None], awaited: object) -> None:
        self._work, self._untold = work, [awaited]

    def send(self, value: Any) -> Any:
        return self._untold.pop() if self._untold else self._work.send(value)

    def throw(self, *error: Any) -> Any:
        self._untold.clear()
        return self._work.throw(*error)

    def close(self) -> None:
        self._work.close()

    def __await__(self) -> Generator[Any, None, None]:
        raise TypeError("only a task runs it")


class Tasks:
    def __init__(self) -> None:
        self.running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.get_running_loop().create_task(work)
        self.running.add(task)
        task.add_done_callback(self._done)

    def run_now(self, work: Coroutine[Any, Any, None]) -> None:
        """It only gets a task once it has to wait. Until then it cannot use `asyncio.timeout`."""
        if self._stopped:
            work.close()
            return
        try:
            awaited = work.send(None)
        except StopIteration:
            return
        except Exception:
            log.exception("A task failed")
        else:
            self.start(_Begun(work, awaited))

    async def finish(self) -> None:
        """Waits for those under way, and starts no other."""
        self._stopped = True
        await asyncio.gather(*self.running, return_exceptions=True)

    def _done(self, task: "asyncio.Task[None]") -> None:
        self.running.discard(task)
        if not task.cancelled() and task.exception():
            log.error("A task failed", exc_info=task.exception())
