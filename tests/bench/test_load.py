"""The benchmark's load still speaks the protocol, and notices a wrong or missing update."""

import asyncio

import pytest

from bench.load import servers, table
from bench.load.evening import PagesTable
from bench.load.measure import open_table
from bench.load.script import GAME
from bench.load.table import Fault
from bench.load.topchrono import TypedTable


@pytest.fixture(scope="module")
def port(tmp_path_factory):
    with servers.running(servers.TOPCHRONO, tmp_path_factory.mktemp("data")) as server:
        yield server.port


def play(contender, port, moves, then=lambda room: asyncio.sleep(0)):
    async def game():
        room = await open_table(contender.table, port, moves)
        try:
            await then(room)
        finally:
            room.close()
        return room

    return asyncio.run(game())


def test_the_script_is_a_whole_legal_game(port):
    assert play(servers.TOPCHRONO, port, len(GAME)).played == len(GAME)


def test_the_floor_relays_every_move(tmp_path):
    with servers.running(servers.FLOOR, tmp_path) as server:
        assert play(servers.FLOOR, server.port, len(GAME)).played == len(GAME)


def test_a_device_that_misses_an_update_fails_the_run(port, monkeypatch):
    async def deafen(room):
        monkeypatch.setattr(table, "PATIENCE_S", 0.2)
        room.devices[5].transport.underlying_transport.pause_reading()
        await room.play()

    with pytest.raises(Fault, match="missed the update"):
        play(servers.TOPCHRONO, port, 1, deafen)


def test_an_update_that_shows_something_else_fails_the_run(port):
    async def skip_ahead(room):
        room.played += 3  # a choice too, but with a word already found
        await room.play()

    with pytest.raises(Fault, match="a device saw"):
        play(servers.TOPCHRONO, port, 1, skip_ahead)


def test_the_evenings_tables_play_with_the_pages_own_keep_alives(port):
    assert play(servers.TOPCHRONO._replace(table=PagesTable), port, len(GAME)).played == len(GAME)


def test_the_typed_round_is_legal(port):
    async def two_cards(room):
        for device, move in 2 * room.a_card(exchanges=8):
            await room.make(device, move)

    play(servers.TOPCHRONO._replace(table=TypedTable), port, 0, two_cards)
