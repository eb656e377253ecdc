from tests.support.fixtures import pair, server, world  # noqa: F401
