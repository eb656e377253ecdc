"""How Topchrono's costs grow: with ten times the rooms, a long round, many games and many stored rooms."""

import argparse
import asyncio
import statistics
from itertools import islice, product
from pathlib import Path

from msgspec.structs import replace

from bench.load import command, servers
from bench.load.measure import measure, say
from bench.load.script import DEVICES, GAME
from bench.load.servers import TOPCHRONO
from bench.load.table import Fault, ask, expect
from bench.load.topchrono import TopchronoTable, TypedTable
from topchrono.rooms import codes, format
from topchrono.stores.sqlite import SqliteStore

TIMES = 10
STARTS = 5
TYPED_ROOMS, CARDS = 100, 24


async def more_rooms(args: argparse.Namespace) -> command.Report:
    load = command.load_of(args)
    few = await measure(TOPCHRONO, load)
    many = await measure(TOPCHRONO, load._replace(rooms=TIMES * load.rooms))
    compared = ("cpu_ms_per_move", "kb_per_room", "p99_ms")
    ratios = {key: round(many[key] / few[key], 2) for key in compared if few[key] > 0}
    return {str(load.rooms): few, str(TIMES * load.rooms): many, "ratios": ratios, "rate": load.rate}


async def long_round(args: argparse.Namespace) -> command.Report:
    """The rooms move one after the other, as fast as they are answered."""
    say(f"topchrono: {TYPED_ROOMS} typed rounds of {CARDS} cards")
    cpu_ms = []
    with servers.data_folder() as folder, servers.running(TOPCHRONO, folder) as server:
        tables = [TypedTable(server.port) for _ in range(TYPED_ROOMS)]
        for table in tables:
            await table.open()
        steps = list(zip(*(table.a_card(exchanges=8) for table in tables), strict=True))
        for _ in range(CARDS):
            before = server.cpu_s()
            for step in steps:
                for table, (device, move) in zip(tables, step, strict=True):
                    await table.make(device, move)
            cpu_ms.append(1000 * (server.cpu_s() - before) / (len(steps) * len(tables)))
    first, last = statistics.mean(cpu_ms[: CARDS // 3]), statistics.mean(cpu_ms[-CARDS // 3 :])
    return {
        "cpu_ms_per_move": {"first_third": round(first, 3), "last_third": round(last, 3)},
        "ratio": round(last / first, 2),
    }


async def _games_in_a_row(games: int, same_room: bool) -> dict[str, float]:
    """The server's megabytes after each tenth of the games."""
    say(f"topchrono: {games} games in {'one room' if same_room else 'a new room each'}")
    memory = {}
    with servers.data_folder() as folder, servers.running(TOPCHRONO, folder) as server:
        table = TopchronoTable(server.port)
        for game in range(1, games + 1):
            if same_room and game > 1:
                await table.join()  # at this speed, one socket would pass its limit on messages
                await table.deal()
            else:
                await table.open()
            for _ in GAME:
                await table.play()
            table.close()
            if game % max(games // 10, 1) == 0:
                memory[str(game)] = round(server.memory_kb() / 1024, 1)
    return memory


async def more_games(args: argparse.Namespace) -> command.Report:
    return {
        "mb_in_one_room": await _games_in_a_row(args.games, same_room=True),
        "mb_in_new_rooms": await _games_in_a_row(args.games, same_room=False),
    }


async def _store_rooms(folder: Path, count: int) -> str:
    """Copies of a room in the middle of a game. Returns the last one's code."""
    with servers.running(TOPCHRONO, folder) as server:
        table = TopchronoTable(server.port)
        await table.open()
        for _ in GAME[: len(GAME) // 2]:
            await table.play()
    store = SqliteStore(folder)
    await store.open(lambda code, version: None)
    try:
        if (stored := await store.load_room(table.code)) is None:
            raise Fault("a room was lost when its server was killed")
        room = replace(format.load(stored), version=1)
        names = list(islice(map("".join, product(codes.ALPHABET, repeat=4)), count))
        await asyncio.gather(*(store.save_room(n, 1, format.dump(replace(room, code=n))) for n in names))
    finally:
        await store.close()
    return names[-1]


def _starts(folder: Path, code: str = "") -> dict[str, float]:
    times = []
    for _ in range(STARTS):
        with servers.running(TOPCHRONO, folder) as server:
            times.append(server.start_s)
            expect(not code or ask(server.port, f"/api/rooms/{code}")["players"] == DEVICES, "a room is lost")
    return {"median_s": round(statistics.median(times), 2), "max_s": round(max(times), 2)}


async def start(args: argparse.Namespace) -> command.Report:
    say(f"topchrono: starting with no room, then with {args.stored}")
    with servers.data_folder() as folder:
        empty = _starts(folder)
        return {"0": empty, str(args.stored): _starts(folder, await _store_rooms(folder, args.stored))}


PARTS = {"rooms": more_rooms, "typed": long_round, "games": more_games, "start": start}


async def growth(args: argparse.Namespace) -> command.Report:
    servers.take_the_load_core(DEVICES * (TIMES * args.rooms if "rooms" in args.only else TYPED_ROOMS))
    return {name: await part(args) for name, part in PARTS.items() if name in args.only}


if __name__ == "__main__":
    parser = command.flags("growth", __doc__)
    parser.add_argument("--games", type=command.COUNT, default=1000)
    parser.add_argument("--stored", type=command.COUNT, default=10_000, help="rooms on disk at the start")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    arguments = parser.parse_args()
    command.run(growth(arguments), arguments.json)
