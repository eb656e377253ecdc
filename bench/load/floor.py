"""A room of the bare relay, which gets the same moves as Topchrono and sends them on as they are."""

from itertools import count

from msgspec.json import encode

from bench.load.script import DEVICES, Step
from bench.load.table import Table, expect

_names = count()


class FloorTable(Table):
    UPDATE = b'{"type":"move"'

    async def open(self) -> None:
        name = b"%d" % next(_names)
        self.devices = [await self.connect("/api/socket") for _ in range(DEVICES)]
        for device in self.devices:
            device.send(name)
            await device.receive(name)

    def message(self, step: Step, mover: int) -> bytes:
        move = {"type": step.move, "target": step.target}
        self._sent = encode({"type": "move", "id": self.played, "about": "1.1", "move": move})
        return self._sent

    async def check(self, step: Step, mover: int, updates: list[bytes]) -> None:
        expect(updates == [self._sent] * DEVICES, "the relay changed a message")
