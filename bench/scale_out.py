"""What a move and a stored room cost with Redis, beside SQLite: python -m bench.scale_out

The load is that of bench/compare. With several processes, each room's devices are dealt round them.
"""

import argparse
import asyncio
from contextlib import ExitStack
from itertools import cycle

import psutil
from msgspec.json import decode

from bench.load import command, servers
from bench.load.measure import few_at_once, keep_playing, open_table, say
from bench.load.script import DEVICES, MOVES_A_ROUND
from bench.load.table import PATIENCE_S, Device
from bench.load.topchrono import TopchronoTable
from tests.support.redis import RedisServer
from topchrono.stores.redis import RedisStore


def _dealt_round(ports: list[int]) -> type[TopchronoTable]:
    class Spread(TopchronoTable):
        def __init__(self, port: int) -> None:
            super().__init__(port)
            self._ports = cycle(ports)

        async def connect(self, path: str) -> Device:
            self.port = next(self._ports)
            return await super().connect(path)

        async def deal(self) -> None:
            await super().deal()
            # A pong does not vouch for the views that are still on their way from another process.
            async with asyncio.timeout(PATIENCE_S):
                for device, view in zip(self.devices, self._views, strict=True):
                    while view.get("v") != self._views[0]["v"]:
                        await asyncio.sleep(0.001)
                        while device.updates:
                            view |= decode(device.updates.pop(0))

    return Spread


async def _measure(args: argparse.Namespace, processes: int, in_redis: bool) -> dict[str, float]:
    load = command.load_of(args)
    with ExitStack() as stack:
        folder = stack.enter_context(servers.data_folder())
        redis = stack.enter_context(RedisServer(folder / "redis")) if in_redis else None
        flags = ["--redis", redis.url] if redis else []
        contender = servers.TOPCHRONO._replace(command=lambda *at: servers.TOPCHRONO.command(*at) + flags)
        running = [stack.enter_context(servers.running(contender, folder)) for _ in range(processes)]
        ports = [server.port for server in running]
        kind = _dealt_round(ports)
        tables = await few_at_once(lambda at: open_table(kind, ports[0], at % MOVES_A_ROUND), load.rooms)
        await keep_playing(tables, load.moves(load.warm_up), load.rate)

        def meters() -> dict[str, float]:
            read = {"cpu_ms_per_move": 1000 * sum(server.cpu_s() for server in running)}
            if redis:
                read["redis_cpu_ms_per_move"] = 1000 * sum(psutil.Process(redis.process.pid).cpu_times()[:2])
                read["redis_kb_in_per_move"] = redis.client.info("stats")["total_net_input_bytes"] / 1024
            return read

        before = meters()
        latencies = sorted(await keep_playing(tables, load.moves(load.seconds), load.rate))
        figures = {name: (value - before[name]) / len(latencies) for name, value in meters().items()}
        figures["p50_ms"] = 1000 * latencies[len(latencies) // 2]
        if redis:
            sizes = [redis.client.memory_usage(key) for key in redis.client.scan_iter("topchrono:room:*")]
            figures["redis_kb_per_room"] = sum(sizes) / len(sizes) / 1024
        for table in tables:
            table.close()
    return {name: round(value, 2) for name, value in figures.items()}


async def _flat_out() -> dict[str, float]:
    """Redis's own cost once many saves share each sync, as they do on a big site. Each is a whole room."""
    with servers.data_folder() as folder, RedisServer(folder) as redis:
        store, process = RedisStore(redis.url, PATIENCE_S), psutil.Process(redis.process.pid)
        await store.open(lambda code, version: None)
        before, rooms, versions, data = sum(process.cpu_times()[:2]), 200, 50, bytes(4500)
        for version in range(1, versions + 1):
            await asyncio.gather(*(store.save_room(str(room), version, data) for room in range(rooms)))
        spent = sum(process.cpu_times()[:2]) - before
        await store.close()
    return {"redis_cpu_ms_per_move": round(1000 * spent / (rooms * versions), 3)}


async def scale_out(args: argparse.Namespace) -> command.Report:
    servers.take_the_load_core(DEVICES * args.rooms)
    report: command.Report = {}
    for name, processes in [
        ("sqlite", 1),
        ("redis", 1),
        ("redis, 2 processes", 2),
        ("redis, 6 processes", 6),
    ]:
        say(name)
        report[name] = await _measure(args, processes, in_redis=name != "sqlite")
    return report | {"redis, flat out": await _flat_out(), "load": command.load_of(args)._asdict()}


if __name__ == "__main__":
    parser = command.flags("scale_out.py", __doc__)
    parser.set_defaults(rooms=50, seconds=15, warm_up=2)
    arguments = parser.parse_args()
    command.run(scale_out(arguments), arguments.json)
