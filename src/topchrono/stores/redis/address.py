"""Where Redis is, and how to speak of it without giving away a password or a room's code."""

import re
from typing import Any
from urllib.parse import urlsplit

from redis import RedisError
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import parse_url

from topchrono.errors import UserError

PREFIX = "topchrono:"

_OURS = {
    "protocol": 2,
    "decode_responses": False,
    # Callers set their own deadlines, and nothing is sent twice behind their backs.
    "socket_timeout": None,
    "retry_on_timeout": False,
    "health_check_interval": 0,
}


def _is_plain(url: str) -> bool:
    """An unescaped / ? or # in a password would have part of it taken for the host, and shown."""
    parts = urlsplit(url)
    if parts.fragment or "@" in parts.query:
        return False
    if parts.scheme == "unix":
        return bool(parts.path) and not parts.hostname and "@" not in parts.path
    return bool(parts.hostname and re.fullmatch(r"/?[0-9]*", parts.path))


class Address:
    def __init__(self, url: str) -> None:
        try:
            if not _is_plain(url):
                raise ValueError
            self._options: dict[str, Any] = {**parse_url(url), **_OURS}
            self.pool().make_connection()  # type: ignore[no-untyped-call]  # tries the options, offline
        except (ValueError, TypeError, RedisError):
            raise UserError("cli.redis-bad-url") from None  # the cause may quote the password
        parts = urlsplit(url)
        self.shown = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"
        self.database = int(self._options.get("db", 0))

    def pool(self) -> ConnectionPool:
        return ConnectionPool(**self._options)

    def explain(self, error: BaseException) -> str:
        """Redis's errors can quote a command's arguments."""
        text = str(error) or type(error).__name__
        if password := self._options.get("password"):
            text = text.replace(password, "…")
        return re.sub(rf"{PREFIX}[^\s']*", "…", text.partition(", with args")[0]).rstrip(". ")
