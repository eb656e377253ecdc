"""A store in memory, for one process. Whoever holds its `Contents` may keep them somewhere else."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from topchrono.stores.lifetime import lifetime_s
from topchrono.stores.protocol import OnChange, StoredPack, StoreError


@dataclass
class Contents:
    rooms: dict[str, tuple[int, bytes]] = field(default_factory=dict)  # by code: version and document
    touched: dict[str, float] = field(default_factory=dict)  # by code: the calendar time of the last change
    pulses: dict[str, int] = field(default_factory=dict)
    records: dict[str, int] = field(default_factory=dict)
    packs: dict[str, StoredPack] = field(default_factory=dict)


class MemoryStore:
    shared = False

    def __init__(self, contents: Contents | None = None, wall_clock: Callable[[], float] = time.time) -> None:
        self._contents = contents or Contents()
        self._wall_clock = wall_clock
        self._closed = False

    @property
    def contents(self) -> Contents:
        if self._closed:
            raise StoreError("the store is closed")
        return self._contents

    async def open(self, on_change: OnChange) -> int | None:
        return None

    async def close(self) -> None:
        self._closed = True

    async def check(self) -> None:
        await self.load_room("")

    async def load_room(self, code: str) -> bytes | None:
        found = self.contents.rooms.get(code)
        return found[1] if found else None

    async def save_room(self, code: str, version: int, data: bytes) -> bool:
        if self.contents.rooms.get(code, (0, b""))[0] != version - 1:
            return False
        self.contents.rooms[code], self.contents.touched[code] = (version, data), self._wall_clock()
        return True

    async def add_change(self, code: str, version: int, change: bytes) -> bool:
        found = self.contents.rooms.get(code)
        if found is None or found[0] != version - 1:
            return False
        self.contents.rooms[code] = (version, found[1] + b"\n" + change)
        return True

    async def watch(self, code: str) -> None:
        """No other process writes here."""

    def unwatch(self, code: str) -> None:
        """No other process writes here."""

    async def expire_rooms(self) -> None:
        contents, now = self.contents, self._wall_clock()
        for code, touched in list(contents.touched.items()):
            if now - touched > lifetime_s(contents.rooms[code][1]):
                del contents.rooms[code], contents.touched[code]

    async def pulse(self, server: str, now: int) -> int | None:
        self.contents.pulses[server] = now
        return None

    async def gone_since(self, server: str) -> int | None:
        return self.contents.pulses.get(server, 0)

    async def record(self, group: str) -> int | None:
        return self.contents.records.get(group)

    async def raise_record(self, group: str, score: int) -> None:
        self.contents.records[group] = max(score, self.contents.records.get(group, score))

    async def take_back_record(self, group: str, score: int, before: int | None) -> None:
        if self.contents.records.get(group) == score:
            del self.contents.records[group]
            if before is not None:
                self.contents.records[group] = min(before, score)

    async def save_pack(self, pack: StoredPack) -> None:
        self.contents.packs[pack.id] = pack

    async def load_pack(self, pack_id: str) -> StoredPack | None:
        return self.contents.packs.get(pack_id)

    async def delete_pack(self, pack_id: str) -> None:
        self.contents.packs.pop(pack_id, None)

    async def pack_labels(self, owner: str) -> dict[str, bytes]:
        return {pack.id: pack.label for pack in self.contents.packs.values() if pack.owner == owner}
