"""Rooms, pulses, records and packs as Redis keys, all under one prefix."""

import contextlib
import logging
import secrets
from collections.abc import AsyncIterator

from topchrono.errors import UserError
from topchrono.stores.lifetime import lifetime_s
from topchrono.stores.pack_space import PACK_SPACE_MB
from topchrono.stores.protocol import OnChange, StoredPack, StoreError
from topchrono.stores.redis import scripts
from topchrono.stores.redis.address import PREFIX, Address
from topchrono.stores.redis.channels import Channels
from topchrono.stores.redis.lane import Lane, RedisFull
from topchrono.stores.redis.packs import RedisPacks

log = logging.getLogger(__name__)

FORMAT = 2
PATIENCE_S = 2.0
# What "no acknowledged move is lost" needs of Redis.
DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    "no-appendfsync-on-rewrite": "no",
    "maxmemory-policy": "noeviction",
}

_FORMAT, _CLOCK, _RECORDS, _HEALTH = (PREFIX + name for name in ("format", "clock", "records", "health"))
_ROOM, _SERVER = (PREFIX + name for name in ("room:", "server:"))


class RedisStore:
    shared = True

    def __init__(
        self, url: str, patience_s: float = PATIENCE_S, *, pack_space_mb: int = PACK_SPACE_MB
    ) -> None:
        self._address = Address(url)
        self._quick = Lane(self._address, patience_s)
        self._bulky = Lane(self._address, 5 * patience_s)  # a pack of several megabytes holds up no move
        self._packs = RedisPacks(self._bulky, pack_space_mb)
        self._channels = Channels(self._address, patience_s, self._heard, lambda: self._on_change(None, 0))
        # Channels, unlike keys, are common to all the databases of a Redis.
        self._everyone = f"{PREFIX}{self._address.database}"
        self._own_channel = f"{self._everyone}:process:{secrets.token_hex(8)}"
        self._room_channel = f"{self._everyone}:room:"
        self._readers_of_changes = f"{self._everyone}:format:2"
        self._signature = secrets.token_hex(4)
        self._server = ""

    async def open(self, on_change: OnChange) -> int | None:
        self._on_change = on_change
        try:
            await self._check_usable()
            with contextlib.suppress(RedisFull):
                await self._quick.ask("EVAL", scripts.MARK_FORMAT, 1, _FORMAT, FORMAT)
            now: int = await self._quick.ask("EVAL", scripts.READ_CLOCK, 1, _CLOCK, self._everyone)
            await self._channels.open([self._everyone, self._readers_of_changes, self._own_channel])
            try:
                await self.check()
            except RedisFull:
                log.warning("Redis is full, so moves are refused: raise its maxmemory, or remove packs")
        except BaseException as error:
            await self.close()
            if isinstance(error, StoreError):
                raise self._unusable(error) from None
            raise
        await self._warn_unless_durable()
        return now

    @contextlib.asynccontextmanager
    async def packs_alone(self) -> AsyncIterator[RedisPacks]:
        """In place of `open`, for a host's command, which must not pass for a running server."""
        try:
            await self._check_usable()
            yield self._packs
        except StoreError as error:
            raise self._unusable(error) from None
        finally:
            await self.close()

    def _unusable(self, error: StoreError) -> UserError:
        if "in cluster mode" in str(error):  # its answer to a database number
            return UserError("upkeep.redis-cluster", where=self._address.shown)
        return UserError("cli.redis-unusable", where=self._address.shown, cause=str(error))

    async def _check_usable(self) -> None:
        with contextlib.suppress(StoreError):  # a hosted Redis may refuse INFO
            if b"cluster_enabled:1" in await self._quick.ask("INFO", "cluster"):
                raise UserError("upkeep.redis-cluster", where=self._address.shown)
        found = await self._quick.ask("GET", _FORMAT) or b"0"
        if not found.isdigit() or int(found) > FORMAT:
            raise UserError("cli.data-newer", where=self._address.shown)

    async def _warn_unless_durable(self) -> None:
        with contextlib.suppress(StoreError):  # a hosted Redis may keep its settings to itself
            for name, wanted in DURABLE.items():
                found = await self._quick.ask("CONFIG", "GET", name)
                if found and found[1] != wanted.encode():
                    log.warning("Redis can lose acknowledged moves: set its %s to %s", name, wanted)

    async def close(self) -> None:
        if self._server:
            with contextlib.suppress(StoreError):  # spares the others their wait
                await self._quick.ask("HDEL", _SERVER + self._server, "channel")
        await self._channels.close()
        await self._quick.close()
        await self._bulky.close()

    async def check(self) -> None:
        await self._quick.ask("SET", _HEALTH, 1)
        if self._channels.trouble:
            raise StoreError(self._channels.trouble)

    # Rooms

    async def load_room(self, code: str) -> bytes | None:
        data: bytes | None = await self._quick.ask("EVAL", scripts.LOAD_ROOM, 1, _ROOM + code)
        return data

    async def save_room(self, code: str, version: int, data: bytes) -> bool:
        return await self._write_room(scripts.SAVE_ROOM, code, version, data, lifetime_s(data))

    async def add_change(self, code: str, version: int, change: bytes) -> bool:
        return await self._write_room(
            scripts.ADD_CHANGE, code, version, change, self._everyone, self._readers_of_changes
        )

    async def _write_room(self, script: str, code: str, version: int, data: bytes, *more: str | int) -> bool:
        channel, notice = self._room_channel + code, f"{version} {self._signature}"
        try:
            return bool(
                await self._quick.ask("EVAL", script, 1, _ROOM + code, version, data, channel, notice, *more)
            )
        except StoreError:
            # It may yet land. Under a former signature, it will be reported like anyone else's change.
            self._signature = secrets.token_hex(4)
            raise

    async def watch(self, code: str) -> None:
        await self._channels.add(self._room_channel + code)

    def unwatch(self, code: str) -> None:
        self._channels.drop(self._room_channel + code)

    def _heard(self, channel: str, notice: bytes) -> None:
        version, _, signature = notice.partition(b" ")
        if version.isdigit() and signature != self._signature.encode():
            self._on_change(channel.removeprefix(self._room_channel), int(version))

    async def expire_rooms(self) -> None:
        """Redis does that. This marks the format again, in case it came back empty."""
        self._packs.tallied = False
        await self._quick.ask("EVAL", scripts.MARK_FORMAT, 1, _FORMAT, FORMAT)

    # Processes

    async def pulse(self, server: str, now: int) -> int | None:
        self._server = server
        shared: int | None = await self._quick.ask(
            "EVAL", scripts.PULSE, 2, _CLOCK, _SERVER + server, now, self._own_channel
        )
        return shared

    async def gone_since(self, server: str) -> int | None:
        since: int | None = await self._quick.ask("EVAL", scripts.GONE_SINCE, 2, _CLOCK, _SERVER + server)
        return since

    # Records and packs

    async def record(self, group: str) -> int | None:
        score = await self._quick.ask("HGET", _RECORDS, group)
        return None if score is None else int(score)

    async def raise_record(self, group: str, score: int) -> None:
        await self._quick.ask("EVAL", scripts.RAISE_RECORD, 1, _RECORDS, group, score)

    async def take_back_record(self, group: str, score: int, before: int | None) -> None:
        earlier = "" if before is None else min(before, score)
        await self._quick.ask("EVAL", scripts.TAKE_BACK_RECORD, 1, _RECORDS, group, score, earlier)

    async def save_pack(self, pack: StoredPack) -> None:
        await self._packs.save(pack)

    async def load_pack(self, pack_id: str) -> StoredPack | None:
        return await self._packs.load(pack_id)

    async def delete_pack(self, pack_id: str) -> None:
        await self._packs.delete(pack_id)

    async def pack_labels(self, owner: str) -> dict[str, bytes]:
        return await self._packs.labels(owner)
