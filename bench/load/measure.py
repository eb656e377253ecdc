"""One server under a steady load."""

import asyncio
import gc
import statistics
import sys
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, TypeVar

from bench.load.script import DEVICES, GAME, MOVES_A_ROUND
from bench.load.servers import Contender, Server, data_folder, running
from bench.load.table import Table, expect

T = TypeVar("T")
Figures = dict[str, float]
OPENING_AT_ONCE = 4
SAMPLES = 10  # of the memory; each holds the load up for a moment


class Load(NamedTuple):
    rooms: int
    rate: float = 1  # moves a second in each room
    seconds: float = 30
    warm_up: float = 10

    def moves(self, seconds: float) -> int:
        return max(1, round(seconds * self.rate))


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


async def few_at_once(job: Callable[[int], Awaitable[T]], count: int) -> list[T]:
    turn = asyncio.Semaphore(OPENING_AT_ONCE)

    async def queued(index: int) -> T:
        async with turn:
            return await job(index)

    return await asyncio.gather(*map(queued, range(count)))


async def open_table(kind: type[Table], port: int, moves: int) -> Table:
    table = kind(port)
    await table.open()
    for _ in range(moves):
        await table.play()
    return table


async def keep_playing(tables: list[Table], moves: int, rate: float) -> list[float]:
    """The rooms take turns evenly, by the clock: a slow answer does not hold the other rooms back."""
    start, latencies = time.monotonic() + 0.1, []

    async def play(table: Table, offset: float) -> None:
        for move in range(moves):
            await asyncio.sleep(start + (move + offset) / rate - time.monotonic())
            latencies.append(await table.play())

    await asyncio.gather(*(play(table, at / len(tables)) for at, table in enumerate(tables)))
    return latencies


async def _under_load(server: Server, kind: type[Table], load: Load) -> Figures:
    # What a server loads for its first game is no part of a room's cost.
    (await open_table(kind, server.port, len(GAME))).close()
    empty_kb = server.memory_kb()
    # Each room starts at another point of the round, so that every second has the same mix of moves.
    tables = await few_at_once(lambda at: open_table(kind, server.port, at % MOVES_A_ROUND), load.rooms)
    await keep_playing(tables, load.moves(load.warm_up), load.rate)

    for table in tables:
        table.bytes = 0
    began, cpu_s, own_cpu_s, memory = time.monotonic(), server.cpu_s(), time.process_time(), []
    playing = asyncio.create_task(keep_playing(tables, load.moves(load.seconds), load.rate))
    while not playing.done():
        await asyncio.wait([playing], timeout=load.seconds / SAMPLES)
        memory.append(server.memory_kb())
    latencies = playing.result()
    cpu_s, elapsed = server.cpu_s() - cpu_s, time.monotonic() - began
    for table in tables:
        expect(not any(device.updates for device in table.devices), "an update came without a move")
        table.close()

    full_kb, centiles = statistics.median(memory), statistics.quantiles(latencies, n=100)
    return {
        "cpu_ms_per_move": round(1000 * cpu_s / len(latencies), 3),
        "kb_per_room": round((full_kb - empty_kb) / load.rooms, 1),
        "p50_ms": round(1000 * centiles[49], 2),
        "p99_ms": round(1000 * centiles[98], 2),
        "bytes_per_update": round(sum(table.bytes for table in tables) / (DEVICES * len(latencies))),
        "max_ms": round(1000 * max(latencies), 1),
        "total_mb": round(full_kb / 1024, 1),
        "moves": len(latencies),
        "updates_checked": DEVICES * len(latencies),
        "moves_per_second": round(len(latencies) / elapsed),
        "load_core_busy": round((time.process_time() - own_cpu_s) / elapsed, 2),
    }


async def measure(contender: Contender, load: Load) -> Figures:
    room_left = len(GAME) - MOVES_A_ROUND
    expect(
        load.moves(load.warm_up) + load.moves(load.seconds) <= room_left,
        f"a run is {room_left} moves at most",
    )
    say(f"{contender.name}: {load.rooms} rooms")
    gc.collect()
    gc.disable()  # the load's own pauses would count as the server's
    try:
        with data_folder() as folder, running(contender, folder) as server:
            return await _under_load(server, contender.table, load)
    finally:
        gc.enable()
