"""What a minute of a real evening costs Topchrono and boardgame.io, keep-alives included.

Most rooms are between two rounds. The others make a move every few seconds. The two servers run at the same
time on one core, which the light load leaves nearly idle, so that a slow minute of the machine slows both.
"""

import argparse
import asyncio
import gc
import random
import time
from contextlib import ExitStack
from typing import ClassVar, NamedTuple

from bench.load import command, servers
from bench.load.measure import Figures, few_at_once, keep_playing, say
from bench.load.page import DRIFT_S, Page
from bench.load.script import DEVICES, GAME, MOVES_A_ROUND, Step
from bench.load.table import Device, Table, expect
from bench.load.topchrono import TopchronoTable

TARGET = 0.5
ROUND_TRIP_S = (0.01, 0.1)  # phones do not all answer a ping at the same instant, as loopback would


class PagesTable(TopchronoTable):
    """Each device keeps its line up as the page does."""

    HELLO: ClassVar[dict[str, object]] = {"keep_alive": True, "patches": True}

    def __init__(self, port: int) -> None:
        super().__init__(port)
        self._pages: dict[Device, Page] = {}
        self._timers: dict[Device, asyncio.TimerHandle] = {}

    async def open(self) -> None:
        await super().open()
        # The evening is under way: clocks were set some time ago, and each is set again in its turn.
        now, rng = time.monotonic(), random.Random(self.code)
        self._pages = {device: Page(now, now - rng.uniform(0, DRIFT_S)) for device in self.devices}

    def close(self) -> None:
        self._pages.clear()
        for timer in self._timers.values():
            timer.cancel()
        super().close()

    def message(self, step: Step, mover: int) -> bytes:
        self._pages[self.devices[mover]].moves(time.monotonic())
        self._plan(self.devices[mover])
        return super().message(step, mover)

    def hear(self, device: Device, message: bytes) -> None:
        page = self._pages.get(device)
        if page:
            if page.hears(time.monotonic(), message):
                self.after_a_round_trip(lambda: self._ping(device))
            self._plan(device)
        if not message.startswith(b'{"type":"alive"') and not (
            page and message.startswith(b'{"type":"pong"')
        ):
            super().hear(device, message)

    def _plan(self, device: Device) -> None:
        if timer := self._timers.pop(device, None):
            timer.cancel()
        if (at := self._pages[device].pings_at) is not None:
            loop = asyncio.get_running_loop()
            self._timers[device] = loop.call_later(at - time.monotonic(), self._ping, device)

    def _ping(self, device: Device) -> None:
        if page := self._pages.get(device):
            page.pings(time.monotonic())
            device.send(b'{"type":"ping","t":%.1f}' % (1000 * time.monotonic()))


class Evening(NamedTuple):
    server: servers.Server
    playing: list[Table]
    waiting: list[Table]


async def _open(server: servers.Server, kind: type[Table], rooms: int, playing: int) -> Evening:
    rng = random.Random(0)

    async def room(at: int) -> Table:
        table = kind(server.port)
        table.round_trip_s = lambda: rng.uniform(*ROUND_TRIP_S)
        await table.open()
        # Each room that plays starts at another point of the round, so that the mix of moves is steady.
        for _ in range(at % MOVES_A_ROUND if at < playing else 0):
            await table.play()
        return table

    tables = await few_at_once(room, rooms)
    return Evening(server, tables[:playing], tables[playing:])


async def _measure(evening: Evening, args: argparse.Namespace) -> Figures:
    load = command.load_of(args)
    await keep_playing(evening.playing, load.moves(load.warm_up), load.rate)
    tables = evening.playing + evening.waiting
    for table in tables:
        table.sent = table.received = 0
    began, cpu_s = time.monotonic(), evening.server.cpu_s()
    moves = len(await keep_playing(evening.playing, load.moves(load.seconds), load.rate))
    cpu_s, seconds = evening.server.cpu_s() - cpu_s, time.monotonic() - began
    room_minutes, waiting_pages = len(tables) * seconds / 60, DEVICES * len(evening.waiting)

    def in_20_s(count: int) -> float:
        return round(count / waiting_pages * 20 / seconds, 2)

    return {
        "cpu_ms_per_room_minute": round(1000 * cpu_s / room_minutes, 2),
        "moves_per_room_minute": round(moves / room_minutes, 2),
        "frames_in_per_room_minute": round(sum(table.sent for table in tables) / room_minutes, 1),
        "frames_out_per_room_minute": round(sum(table.received for table in tables) / room_minutes, 1),
        "waiting_page_sends_in_20_s": in_20_s(sum(table.sent for table in evening.waiting)),
    }


async def evening(args: argparse.Namespace) -> command.Report:
    load, playing = command.load_of(args), round(args.rooms * args.playing)
    expect(0 < playing < load.rooms, "an evening has rooms that play, and rooms that wait")
    room_left = len(GAME) - MOVES_A_ROUND
    expect(load.moves(load.warm_up) + load.moves(load.seconds) <= room_left, f"{room_left} moves at most")
    servers.take_the_load_core(2 * DEVICES * load.rooms)
    contenders = [
        servers.TOPCHRONO._replace(table=PagesTable),
        servers.boardgameio(delta_state=False),
    ]
    gc.disable()  # a pause of the load's own would make its pages ping
    with ExitStack() as stack:
        evenings = []
        for one in contenders:
            say(f"{one.name}: {load.rooms} rooms")
            server = stack.enter_context(servers.running(one, stack.enter_context(servers.data_folder())))
            evenings.append(await _open(server, one.table, load.rooms, playing))
            for table in evenings[-1].playing + evenings[-1].waiting:
                stack.callback(table.close)
        ours, theirs = await asyncio.gather(*(_measure(one, args) for one in evenings))
        for one in evenings:
            expect(all(table.is_connected for table in one.playing + one.waiting), "a device was dropped")
    ratio = ours["cpu_ms_per_room_minute"] / theirs["cpu_ms_per_room_minute"]
    return {
        "topchrono": ours,
        "boardgame.io": theirs,
        "ratios": {"cpu_ms_per_room_minute": round(ratio, 3)},
        "targets_met": {"cpu_ms_per_room_minute": ratio <= TARGET},
        "load": load._asdict() | {"playing": round(args.playing, 2)},
    }


if __name__ == "__main__":
    parser = command.flags("evening", __doc__)
    parser.add_argument("--playing", type=command.AMOUNT, default=1 / 3, help="the share of rooms that play")
    parser.set_defaults(rate=1 / 3, seconds=60, warm_up=21)
    arguments = parser.parse_args()
    command.run(evening(arguments), arguments.json)
