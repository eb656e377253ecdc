"""One connection that listens to channels, and comes back by itself when it is lost."""

import asyncio
import contextlib
from collections.abc import Callable, Iterable

from redis import RedisError
from redis.asyncio.connection import AbstractConnection

from topchrono.stores.protocol import StoreError
from topchrono.stores.redis.address import Address

PING_S = 1.0
RETRY_S = 0.2


class Channels:
    """Redis keeps no message for an absent listener, so `on_gap` is called after each reconnection."""

    def __init__(
        self,
        address: Address,
        patience_s: float,
        on_message: Callable[[str, bytes], None],
        on_gap: Callable[[], None],
    ) -> None:
        self._address = address
        self._patience_s = patience_s
        self._on_message = on_message
        self._on_gap = on_gap
        self.trouble: str | None = "not listening yet"
        self._wanted: set[str] = set()
        self._unsent: set[str] = set()  # added or dropped since Redis was last told
        self._waiters: list[asyncio.Future[None]] = []
        self._news = asyncio.Event()
        self._pong = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def open(self, channels: Iterable[str]) -> None:
        self._wanted.update(channels)
        self._task = asyncio.create_task(self._stay_connected())
        await self._told()
        if self.trouble:
            raise StoreError(self.trouble)

    async def close(self) -> None:
        # Before Python 3.13, a task group that is already failing swallows a cancellation.
        while self._task and self._task.cancel():
            await asyncio.wait([self._task], timeout=RETRY_S / 2)
        self.trouble = "the store is closed"

    async def add(self, channel: str) -> None:
        """Once this returns, no message is missed without a call to `on_gap`."""
        self._wanted.add(channel)
        self._unsent.add(channel)
        if not self.trouble:
            await self._told()

    def drop(self, channel: str) -> None:
        self._wanted.discard(channel)
        self._unsent.add(channel)

    async def _told(self) -> None:
        self._waiters.append(asyncio.get_running_loop().create_future())
        self._news.set()
        await self._waiters[-1]

    def _release(self, count: int) -> None:
        for waiter in self._waiters[:count]:
            if not waiter.done():
                waiter.set_result(None)
        del self._waiters[:count]

    async def _stay_connected(self) -> None:
        first = True
        connection = self._address.pool().make_connection()  # type: ignore[no-untyped-call]
        while True:
            try:
                async with asyncio.TaskGroup() as group:
                    async with asyncio.timeout(self._patience_s):
                        await connection.connect()
                    group.create_task(self._listen(connection))
                    group.create_task(self._speak(connection, after_gap=not first))
            except ExceptionGroup as errors:
                self.trouble = self._address.explain(errors.exceptions[0])
            finally:
                self._release(len(self._waiters))
                with contextlib.suppress(RedisError, OSError):
                    await connection.disconnect(nowait=True)
            first = False
            await asyncio.sleep(RETRY_S)

    async def _listen(self, connection: AbstractConnection) -> None:
        while True:
            kind, *rest = await connection.read_response()
            if kind == b"message":
                self._on_message(rest[0].decode(), rest[1])
            elif kind == b"pong":
                self._pong.set()

    async def _speak(self, connection: AbstractConnection, after_gap: bool) -> None:
        self._unsent = set(self._wanted)
        while self._unsent & self._wanted:  # rooms may be opened meanwhile, and `add` is not waiting yet
            await self._tell(connection)
        self.trouble = None
        if after_gap:
            self._on_gap()
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(PING_S):
                    await self._news.wait()
            await self._tell(connection)

    async def _tell(self, connection: AbstractConnection) -> None:
        """Redis answers in order, so its pong confirms what went before, and that the line is alive."""
        unsent, self._unsent, waiting = self._unsent, set(), len(self._waiters)
        changes = [("SUBSCRIBE", *(unsent & self._wanted)), ("UNSUBSCRIBE", *(unsent - self._wanted))]
        commands = [*(change for change in changes if change[1:]), ("PING",)]
        self._news.clear()
        self._pong.clear()
        async with asyncio.timeout(self._patience_s):
            await connection.send_packed_command(connection.pack_commands(commands))
            await self._pong.wait()
        self._release(waiting)
