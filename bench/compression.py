"""What per-socket compression would save and cost: python -m bench.compression

It records a game's updates from the real server, then sends them through the `websockets` library's
deflate, with that library's settings for a server, for 300 rooms in turn.
"""

import json
import time

import psutil
import uvloop
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from bench.load import servers
from bench.load.script import DEVICES, GAME, MOVES_A_ROUND, Step
from bench.load.topchrono import TopchronoTable

ROOMS = 300


async def _record() -> list[list[bytes]]:
    recorded = []

    class Recorder(TopchronoTable):
        async def check(self, step: Step, mover: int, updates: list[bytes]) -> None:
            recorded.append(updates)
            await super().check(step, mover, updates)

    with servers.data_folder() as folder, servers.running(servers.TOPCHRONO, folder) as server:
        table = Recorder(server.port)
        await table.open()
        for _ in GAME[: 2 * MOVES_A_ROUND]:
            await table.play()
    return recorded


def main() -> None:
    moves, process = uvloop.run(_record()), psutil.Process()
    empty = process.memory_info().rss
    rooms = [
        [PerMessageDeflate(False, False, 12, 12, {"memLevel": 5}) for _ in range(DEVICES)]
        for _ in range(ROOMS)
    ]
    began, size = time.process_time(), 0
    for updates in moves:
        for room in rooms:
            for deflate, update in zip(room, updates, strict=True):
                size += len(deflate.encode(Frame(Opcode.TEXT, update)).data)
    report = {
        "size_ratio": round(size / ROOMS / sum(len(one) for updates in moves for one in updates), 2),
        "more_cpu_ms_per_move": round(1000 * (time.process_time() - began) / ROOMS / len(moves), 2),
        "more_kb_per_room": round((process.memory_info().rss - empty) / 1024 / ROOMS),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
