"""Runs the server until it is told to stop."""

import contextlib
import errno
import socket
import sys
from collections.abc import Callable, Generator
from functools import partial
from typing import Any, cast

import uvicorn

from topchrono.errors import UserError
from topchrono.server.addresses import EVERYWHERE
from topchrono.server.app import new_app
from topchrono.server.awake import Awake
from topchrono.server.collector import Collector
from topchrono.server.draining import DrainUploads
from topchrono.server.http import Site
from topchrono.server.socket import Socket

BACKLOG = 2048
_WINDOWS_LOOP = "topchrono.server.windows_loop:new_loop"


def _require_free_on_localhost(port: int) -> None:
    """The browser opens `localhost`, where another program may answer in our place.

    macOS and Windows let 0.0.0.0 be bound beside 127.0.0.1, and on any system `localhost` may mean IPv6.
    """
    for family, host in ((socket.AF_INET, "127.0.0.1"), (socket.AF_INET6, "::1"), (socket.AF_INET6, "::")):
        try:
            with socket.socket(family) as probe:
                # Our last run's connections linger. On Windows, this option would take a port that is in use.
                if sys.platform != "win32":
                    probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                if family == socket.AF_INET6:
                    probe.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
                probe.bind((host, port))
        except OSError as error:
            if error.errno in (errno.EADDRINUSE, errno.EACCES):  # any other means that there is no IPv6
                raise


def listen(host: str, port: int) -> socket.socket:
    try:
        if port and host in (*EVERYWHERE, "localhost"):
            _require_free_on_localhost(port)
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::")
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number in (errno.EADDRINUSE, errno.EACCES):
            key = "cli.port-in-use" if number == errno.EADDRINUSE else "cli.port-denied"
            raise UserError(key, port=port, other=port + 1 if 1023 < port < 65535 else 8000) from error
        raise UserError("cli.bad-host", host=host) from error


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError, OSError):
            wanted = 10_240 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class Server(uvicorn.Server):
    def __init__(self, site: Site, ready: Callable[[], None], awake: Awake | None = None) -> None:
        config = uvicorn.Config(
            DrainUploads(new_app(site)),
            ws=cast(Any, partial(Socket, site.runtime, site.peers, site.quotas)),
            loop=_WINDOWS_LOOP if sys.platform == "win32" else "auto",
            lifespan="off",
            log_config=None,
            access_log=False,  # paths hold room codes
            proxy_headers=False,
            server_header=False,
            backlog=BACKLOG,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._runtime = site.runtime
        self._ready = ready
        self._awake = awake or Awake()
        self._collector = Collector()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._runtime.start()
        await super().startup(sockets)
        self._collector.start()
        self._ready()

    async def on_tick(self, counter: int) -> bool:
        rooms = self._runtime.rooms
        if counter % 10 == 0:  # each second
            self._awake.set(rooms.has_a_game_on)
        self._collector.step(len(rooms), lambda: not rooms.has_a_round_running)
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._awake.set(False)
        self._collector.stop()
        for server in self.servers:
            server.close()
        await self._runtime.stop()
        await super().shutdown(sockets)

    @contextlib.contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Being asked to stop is no failure: unlike Uvicorn's own, this exits with status 0."""
        with super().capture_signals():
            yield
            self._captured_signals.clear()


def serve(site: Site, listener: socket.socket, ready: Callable[[], None]) -> None:
    _allow_many_sockets()
    Server(site, ready).run([listener])
