"""The store of one browser. Its keys are part of the stored format, whose number is the database's."""

import time
from collections.abc import Callable, Mapping

from topchrono.pocket.browser import Storage
from topchrono.stores.lifetime import lifetime_s
from topchrono.stores.protocol import UNUSED_ROOM_LIFETIME_S, OnChange, StoredPack, StoreError

_ROOM, _VERSION, _TOUCHED = "room/", "version/", "touched/"
_PULSE, _RECORD, _PACK, _LABEL = "pulse/", "record/", "pack/", "label/"
_PULSES_KEPT = 8


def _number(value: int | None) -> bytes | None:
    return None if value is None else b"%d" % value


class BrowserStore:
    shared = False

    def __init__(self, storage: Storage, wall_clock: Callable[[], float] = time.time) -> None:
        self._open: Storage | None = storage
        self._wall_clock = wall_clock

    @property
    def _storage(self) -> Storage:
        if self._open is None:
            raise StoreError("the store is closed")
        return self._open

    async def _write(self, changes: Mapping[str, bytes | None]) -> None:
        await self._storage.write(changes, {})

    async def _read_number(self, key: str) -> int | None:
        stored = await self._storage.read(key)
        return None if stored is None else int(stored)

    async def open(self, on_change: OnChange) -> int | None:
        return None

    async def close(self) -> None:
        self._open = None

    async def check(self) -> None:
        await self._write({"check": None})

    async def load_room(self, code: str) -> bytes | None:
        return await self._storage.read(_ROOM + code)

    async def save_room(self, code: str, version: int, data: bytes) -> bool:
        now = _number(int(self._wall_clock()))
        changes = {_ROOM + code: data, _VERSION + code: _number(version), _TOUCHED + code: now}
        return await self._storage.write(changes, {_VERSION + code: _number(version - 1 or None)})

    async def add_change(self, code: str, version: int, change: bytes) -> bool:
        """A browser's time goes on the transaction, hardly on its size, so each room is kept whole."""
        return False

    async def watch(self, code: str) -> None:
        """One tab at a time runs rooms."""

    def unwatch(self, code: str) -> None:
        """One tab at a time runs rooms."""

    async def expire_rooms(self) -> None:
        now, expired = self._wall_clock(), []
        for code, at in (await self._storage.read_all(_TOUCHED)).items():
            idle = now - int(at)
            if idle > UNUSED_ROOM_LIFETIME_S and idle > lifetime_s(await self.load_room(code) or b""):
                expired.append(code)
        keys = [prefix + code for code in expired for prefix in (_ROOM, _VERSION, _TOUCHED)]
        # A room that has not been opened since an older pulse comes back as at its last move.
        pulses = await self._storage.read_all(_PULSE)
        keys += [_PULSE + name for name in sorted(pulses, key=lambda name: int(pulses[name]))[:-_PULSES_KEPT]]
        await self._write(dict.fromkeys(keys))

    async def pulse(self, server: str, now: int) -> int | None:
        await self._write({_PULSE + server: _number(now)})
        return None

    async def gone_since(self, server: str) -> int | None:
        return await self._read_number(_PULSE + server) or 0

    async def record(self, group: str) -> int | None:
        return await self._read_number(_RECORD + group)

    async def records(self) -> dict[str, int]:
        return {group: int(score) for group, score in (await self._storage.read_all(_RECORD)).items()}

    async def raise_record(self, group: str, score: int) -> None:
        best = await self.record(group)
        if best is None or score > best:
            await self._write({_RECORD + group: _number(score)})

    async def take_back_record(self, group: str, score: int, before: int | None) -> None:
        earlier = None if before is None else min(before, score)
        await self._storage.write({_RECORD + group: _number(earlier)}, {_RECORD + group: _number(score)})

    async def save_pack(self, pack: StoredPack) -> None:
        await self._write(
            {_PACK + pack.id: pack.data, _LABEL + pack.id: f"{pack.owner} ".encode() + pack.label}
        )

    async def load_pack(self, pack_id: str) -> StoredPack | None:
        labelled, data = await self._storage.read(_LABEL + pack_id), await self._storage.read(_PACK + pack_id)
        if labelled is None or data is None:
            return None
        owner, _, label = labelled.partition(b" ")
        return StoredPack(pack_id, owner.decode(), label, data)

    async def delete_pack(self, pack_id: str) -> None:
        await self._write({_PACK + pack_id: None, _LABEL + pack_id: None})

    async def pack_labels(self, owner: str) -> dict[str, bytes]:
        start, labels = f"{owner} ".encode(), await self._storage.read_all(_LABEL)
        return {pack_id: one.removeprefix(start) for pack_id, one in labels.items() if one.startswith(start)}
