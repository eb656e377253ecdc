"""A room of Topchrono, over the protocol of docs/protocol.md."""

import asyncio
from typing import Any, ClassVar

from msgspec.json import decode, encode

from bench.load.script import DEVICES, HOURGLASS_S, Step
from bench.load.table import Table, ask, expect
from tests.support.patches import merge


class TopchronoTable(Table):
    UPDATE = b'{"type":"view"'
    HELLO: ClassVar[dict[str, object]] = {}  # its optional fields

    async def open(self) -> None:
        body = {"game": "chrono-mots", "lang": "en"}
        room = await asyncio.to_thread(ask, self.port, "/api/rooms", body)
        self.code, self._tokens = room["code"], [room["token"], *[""] * (DEVICES - 1)]
        self._ids, self._about = [0] * DEVICES, "0"
        await self.join()
        for device in range(DEVICES):
            await self._set_up(device, {"type": "sit", "name": f"Player {device + 1}"})
        await self._set_up(0, {"type": "options", "game": "chrono-mots", "options": {"seconds": HOURGLASS_S}})
        await self.deal()

    async def join(self) -> None:
        """The second time, each device comes back with its token."""
        self._views: list[dict[str, Any]] = [{} for _ in range(DEVICES)]
        self.devices = [await self.connect("/api/socket") for _ in range(DEVICES)]
        for at, device in enumerate(self.devices):
            hello = {"type": "hello", "protocol": 1, "room": self.code, "token": self._tokens[at]}
            device.send(encode(hello | self.HELLO))
            self._tokens[at] = decode(await device.receive(b'{"type":"welcome"'))["token"]

    async def deal(self) -> None:
        await self._set_up(0, {"type": "deal"})
        for device, view in zip(self.devices, self._views, strict=True):
            device.send(b'{"type":"ping"}')  # its answer comes after the views on their way
            await device.receive(b'{"type":"pong"')
            while device.updates:
                merge(view, decode(device.updates.pop(0)))
        self.played = 0
        self._follow()

    async def _set_up(self, device: int, move: dict[str, Any]) -> None:
        self.devices[device].send(self._wrap(device, move))
        await self._done(device)

    async def _done(self, device: int) -> None:
        await self.devices[device].receive(b'{"type":"done","id":%d}' % self._ids[device])

    def _wrap(self, device: int, move: dict[str, Any]) -> bytes:
        self._ids[device] += 1
        return encode({"type": "move", "id": self._ids[device], "about": self._about, "move": move})

    def _follow(self) -> None:
        view = self._views[0]
        match = view["match"]
        self._about, self.letters = view["about"], match["table"]
        self.team = [match["seats"].index(seat) for seat in match["team"]]

    def message(self, step: Step, mover: int) -> bytes:
        if step.target is None:
            return self._wrap(mover, {"type": step.move})
        detail = {"word": step.target} if step.move == "choose" else {"letter": self.letters[step.target]}
        return self._wrap(mover, {"type": step.move, **detail})

    async def check(self, step: Step, mover: int, updates: list[bytes]) -> None:
        for device, (view, update) in enumerate(zip(self._views, updates, strict=True)):
            before = view["v"]
            merge(view, decode(update))
            expect(view["v"] == before + 1, "a version was skipped or repeated")
            self.check_view(step, device, view["match"]["phase"], view["match"])
        await self._done(mover)
        self._follow()


class PatchedTable(TopchronoTable):
    HELLO: ClassVar[dict[str, object]] = {"patches": True}


class TypedTable(PatchedTable):
    """A typed round that goes on for many cards. Its clues are free, so that any text will do."""

    async def deal(self) -> None:
        await self._set_up(0, {"type": "set", "typed": True})
        await self._set_up(0, {"type": "options", "game": "chrono-mots", "options": {"free_clues": True}})
        await super().deal()
        await self.make(self.team[0], {"type": "start"})

    async def make(self, device: int, move: dict[str, Any]) -> None:
        await self._set_up(device, move)
        self._about = decode(self.devices[device].updates[-1])["about"]
        for other in self.devices:
            other.updates.clear()

    def a_card(self, exchanges: int) -> list[tuple[int, dict[str, Any]]]:
        """Who makes which move: a choice, clues and wrong guesses in turn, and a pass."""
        giver, guesser = self.team[0], min(set(range(DEVICES)) - set(self.team))
        seats = self._views[0]["match"]["seats"]
        said = [
            (device, {"type": kind, "seat": seats[device], "text": f"{start}{'xyzwvuts'[number % 8] * 4}"})
            for number in range(exchanges)
            for device, kind, start in ((giver, "clue", "zq"), (guesser, "guess", "qz"))
        ]
        return [(giver, {"type": "choose", "word": 0}), *said, (giver, {"type": "pass"})]
