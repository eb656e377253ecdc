"""Starts each server on loopback, on a core of its own, and reads its CPU time and its memory."""

import json
import os
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil

from bench.load.boardgameio import BoardgameTable
from bench.load.floor import FloorTable
from bench.load.table import PATIENCE_S, Fault, Table, ask, expect
from bench.load.topchrono import TopchronoTable
from topchrono import content
from topchrono.content import deck

BENCH = Path(__file__).parents[1]
_CORES = sorted(os.sched_getaffinity(0))
SERVER_CORE, LOAD_CORE = _CORES[0], _CORES[-1]


class Contender(NamedTuple):
    name: str
    command: Callable[[int, Path], list[str]]  # from a port and a folder for its data
    probe: str  # a path that answers once it is up
    table: type[Table]


def _topchrono(port: int, folder: Path) -> list[str]:
    flags = ["--host", "127.0.0.1", "--port", str(port), "--data", str(folder), "--rooms-per-hour", "100000"]
    return [sys.executable, "-m", "topchrono", "serve", *flags]


def boardgameio(delta_state: bool) -> Contender:
    def command(port: int, folder: Path) -> list[str]:
        cards = [card[:3] for card in deck.cards("en")]
        box = {"cards": cards, "letters": content.facts("en")["letters"], "deltaState": delta_state}
        (folder / "box.json").write_text(json.dumps(box))
        return ["node", str(BENCH / "boardgameio/server.js"), str(port), str(folder / "box.json")]

    return Contender("boardgame.io", command, "/games", BoardgameTable)


TOPCHRONO = Contender("topchrono", _topchrono, "/healthz", TopchronoTable)
SYNCING_TOPCHRONO = TOPCHRONO._replace(command=lambda *where: [*_topchrono(*where), "--sync-each-move"])
FLOOR = Contender(
    "floor", lambda port, _: [sys.executable, str(BENCH / "relay.py"), str(port)], "/healthz", FloorTable
)


class Server(NamedTuple):
    process: psutil.Process
    port: int
    start_s: float  # from its launch to its first answer

    def _family(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_s(self) -> float:
        """User and system time of all its threads and children, living or not."""
        return sum(sum(process.cpu_times()[:4]) for process in self._family())

    def memory_kb(self) -> float:
        return sum(process.memory_info().rss for process in self._family()) / 1024


def take_the_load_core(sockets: int) -> None:
    expect(SERVER_CORE != LOAD_CORE, "the server and the load need a core each")
    os.sched_setaffinity(0, {LOAD_CORE})
    limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    expect(limit > sockets + 200, f"{sockets} sockets need a higher limit on open files than {limit}")
    resource.setrlimit(resource.RLIMIT_NOFILE, (limit, limit))


@contextmanager
def data_folder() -> Iterator[Path]:
    """In the checkout, since the system's temporary folder may be in memory, where a sync is free."""
    (BENCH.parent / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=BENCH.parent / "build") as folder:
        yield Path(folder)


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return int(taken.getsockname()[1])


def _await_answer(process: subprocess.Popen[bytes], port: int, probe: str) -> None:
    deadline = time.monotonic() + PATIENCE_S
    while process.poll() is None and time.monotonic() < deadline:
        try:
            ask(port, probe)
            return
        except OSError:
            time.sleep(0.005)
    raise Fault(f"no answer from {process.args!r}")


@contextmanager
def running(contender: Contender, folder: Path) -> Iterator[Server]:
    port = _free_port()
    command = ["taskset", "-c", str(SERVER_CORE), *contender.command(port, folder)]
    # Variables that would give a server another store, or other settings than its defaults.
    settings = ("TOPCHRONO_", "FLATFILE_DIR", "NODE_OPTIONS")
    env = {name: value for name, value in os.environ.items() if not name.startswith(settings)}
    launched = time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, env=env | {"NODE_ENV": "production"}
    ) as process:
        try:
            _await_answer(process, port, contender.probe)
            yield Server(psutil.Process(process.pid), port, time.perf_counter() - launched)
        finally:
            process.kill()
