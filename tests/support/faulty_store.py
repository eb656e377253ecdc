"""The memory store, made to remember every version of every room, to be shared, and to fail when told to."""

from topchrono.rooms import format
from topchrono.stores.memory import Contents, MemoryStore
from topchrono.stores.protocol import GONE_AFTER_MS, StoreError


class Disk(Contents):
    """What outlives a process. `fault` is "", "full" (no write), "down" (nothing) or "mute" (no answer)."""

    def __init__(self, timeline, shared):
        super().__init__()
        self.timeline, self.shared = timeline, shared
        self.fault = ""
        self.delay = lambda: 0  # each way, in milliseconds
        self.history = {}  # by code and version
        self.pulsed_at = {}
        self.stores = []
        self._decoded = {}

    def room(self, code, version=None):
        key = (code, version or self.rooms[code][0])
        if key not in self._decoded:
            self._decoded[key] = format.load(self.history[key])
        return self._decoded[key]


def _faulty(work, *, writes=False):
    async def ask(self, *arguments):
        if delay := self.disk.delay():
            await self.machine.pause(delay)
        fault = self.fault or self.disk.fault
        if fault == "down" or (writes and fault == "full"):
            raise StoreError(fault)
        result = await work(self, *arguments)
        if delay := self.disk.delay():
            await self.machine.pause(delay)
        if fault == "mute":
            raise StoreError(fault)
        return result

    return ask


class FaultyStore(MemoryStore):
    def __init__(self, disk, machine):
        super().__init__(disk)
        self.disk, self.machine, self.shared = disk, machine, disk.shared
        self.fault = ""  # of this process's line alone
        self.watched = set()

    async def open(self, on_change):
        self.on_change = on_change
        self.disk.stores = [store for store in self.disk.stores if not store.machine.dead] + [self]
        return self.disk.timeline.now if self.shared else None

    async def close(self):
        self.disk.stores.remove(self)

    async def watch(self, code):
        self.watched.add(code)

    def unwatch(self, code):
        self.watched.discard(code)

    async def _save_room(self, code, version, data):
        return await super().save_room(code, version, data) and self._saved(code, version)

    async def _add_change(self, code, version, change):
        return await super().add_change(code, version, change) and self._saved(code, version)

    def _saved(self, code, version):
        self.disk.history[code, version] = self.disk.rooms[code][1]
        for other in self.disk.stores:
            if other is not self and code in other.watched:
                other.machine.later(self.disk.delay(), lambda other=other: other.on_change(code, version))
        return True

    async def _pulse(self, server, now):
        self.disk.pulsed_at[server] = self.disk.timeline.now
        await super().pulse(server, now)

    async def _gone_since(self, server):
        runs = self.shared and self.disk.timeline.now - self.disk.pulsed_at.get(server, 0) < GONE_AFTER_MS
        return None if runs else await super().gone_since(server)

    save_room = _faulty(_save_room, writes=True)
    add_change = _faulty(_add_change, writes=True)
    pulse = _faulty(_pulse, writes=True)
    gone_since = _faulty(_gone_since)
    load_room = _faulty(MemoryStore.load_room)
    expire_rooms = _faulty(MemoryStore.expire_rooms, writes=True)
    record = _faulty(MemoryStore.record)
    raise_record = _faulty(MemoryStore.raise_record, writes=True)
    take_back_record = _faulty(MemoryStore.take_back_record, writes=True)
    save_pack = _faulty(MemoryStore.save_pack, writes=True)
    load_pack = _faulty(MemoryStore.load_pack)
    delete_pack = _faulty(MemoryStore.delete_pack, writes=True)
    pack_labels = _faulty(MemoryStore.pack_labels)
