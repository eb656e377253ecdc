from contextlib import ExitStack

import pytest

from tests.support.redis import RedisServer
from tests.support.server import Server


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path / "redis") as server:
        yield server


@pytest.fixture
def serve(redis, tmp_path):
    """Starts one more process on the same Redis."""
    with ExitStack() as stack:
        yield lambda *flags: stack.enter_context(
            Server(tmp_path / "unused", *flags, env={"TOPCHRONO_REDIS": redis.url})
        )
