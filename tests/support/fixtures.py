"""Fixtures for the tests of rooms and of the server. Whatever a test does, no exception may be logged."""

import pytest

from tests.support.server import Server
from tests.support.world import World


def _watched(world, caplog):
    yield world
    world.close()
    assert not [record.exc_info for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def world(caplog):
    yield from _watched(World(), caplog)


@pytest.fixture
def pair(caplog):
    """Two processes on one store."""
    yield from _watched(World(processes=2), caplog)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
        assert "Traceback" not in running.log, running.log
