"""The store for many processes: Redis does the storing, the ordering and the fan-out."""

from topchrono.stores.redis.store import RedisStore

__all__ = ["RedisStore"]
