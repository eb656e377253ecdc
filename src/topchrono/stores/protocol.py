"""What the runtime asks of a store, job by job. Every store passes one test suite.

A method that returns has committed its change; one that cannot raises `StoreError`.
"""

from collections.abc import Callable
from typing import NamedTuple, Protocol

ROOM_LIFETIME_S = 30 * 24 * 3600  # since its last change; records and packs never expire
UNUSED_ROOM_LIFETIME_S = 24 * 3600  # the same, for a room that nobody has sat in
LATE_MS = 1500  # without a pulse, which is due every second
GONE_AFTER_MS = 5000

# Called with a room's code and version when another process has changed it, or with (None, 0) when
# any room may have changed unnoticed.
OnChange = Callable[[str | None, int], None]


class StoreError(Exception):
    """The store did not do it, or did not say that it had. The text is for the log."""


class StoreDamaged(StoreError):
    """What is stored cannot be read, and waiting will not mend it."""


class StoredPack(NamedTuple):
    id: str
    owner: str  # a digest of the owner's key
    label: bytes  # small, for lists
    data: bytes


class RoomStore(Protocol):
    shared: bool  # other processes may serve the same rooms

    async def open(self, on_change: OnChange) -> int | None:
        """Returns the time in milliseconds on the clock that its processes share, if there is one."""

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raises unless the store can be written to."""

    async def load_room(self, code: str) -> bytes | None:
        """What was last saved, then each change that was added since, on a line of its own."""

    async def save_room(self, code: str, version: int, data: bytes) -> bool:
        """False, and no change, unless the stored version is the one before (for 1: unless there is none)."""

    async def add_change(self, code: str, version: int, change: bytes) -> bool:
        """Stores the next version without writing the rest again, on the same condition.

        A store may also decline, with False and no change. The room is then saved whole.
        """

    async def watch(self, code: str) -> None:
        """From now on, report other processes' changes to this room."""

    def unwatch(self, code: str) -> None: ...

    async def expire_rooms(self) -> None: ...


class PackAndRecordStore(Protocol):
    async def record(self, group: str) -> int | None: ...

    async def raise_record(self, group: str, score: int) -> None: ...

    async def take_back_record(self, group: str, score: int, before: int | None) -> None:
        """Puts back the record that `score` beat, if `score` still holds it."""

    async def save_pack(self, pack: StoredPack) -> None:
        """A server's store may refuse one that is new or has grown: see `pack_space`."""

    async def load_pack(self, pack_id: str) -> StoredPack | None: ...

    async def delete_pack(self, pack_id: str) -> None: ...

    async def pack_labels(self, owner: str) -> dict[str, bytes]:
        """By pack id."""


class HeartbeatStore(Protocol):
    async def pulse(self, server: str, now: int) -> int | None:
        """This process was running at `now`. Returns the shared clock's time, going by the pulse before."""

    async def gone_since(self, server: str) -> int | None:
        """Another process's last pulse (0 if there is no trace of it), or None while it still runs."""


class GameStore(RoomStore, PackAndRecordStore, Protocol):
    """All that players keep, which is enough for a process with no heartbeat."""


class Store(GameStore, HeartbeatStore, Protocol):
    """All that a server needs."""
