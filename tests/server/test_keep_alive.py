"""The server speaks before a page would have to ask whether it is still there."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

import topchrono
from tests.support.play import letter, started, up

_LINK = (Path(topchrono.__file__).parent / "web/net/link.js").read_text("utf-8")
WATCHED_MS, WAITING_MS = map(int, re.search(r"watched: (\w+), waiting: (\w+)", _LINK).groups())


def listening(phone, **hello):
    """Gives the phone a new socket. The list fills with the type and time of each message."""
    heard = []
    phone.connect(**hello)
    phone.overhear = lambda link, raw: heard.append((json.loads(raw)["type"], phone.world.timeline.now))
    return heard


def gaps(heard):
    return [after - before for (_, before), (_, after) in pairwise(heard)]


@pytest.mark.parametrize("when", ["lobby", "between rounds", "paused"])
def test_a_waiting_device_hears_twice_in_twenty_seconds(world, when):
    phones = world.table()
    if when != "lobby":
        phones[0].play("deal")
    if when == "paused":
        started(phones)[0].play("pause")
    heard = listening(phones[1], keep_alive=True)
    world.wait(120_000)
    assert {kind for kind, _ in heard} == {"alive"}
    assert 10_000 <= min(gaps(heard)) <= max(gaps(heard)) < WAITING_MS


def test_in_a_round_every_device_hears_before_its_page_would_ping(pair):
    tables = [started(pair.table()) for _ in range(3)]
    heard = [
        listening(phone, keep_alive=True, process=at % 2)
        for table in tables
        for at, phone in enumerate(table)
    ]
    for step in range(18):
        giver = up(tables[step % 3])
        giver.play("found", letter=letter(giver))
        assert tables[0][0].move("confirm") == "not-now", "a refusal reaches one device alone"
        pair.wait(170 * step)
    assert all(max(gaps(one)) < WATCHED_MS for one in heard)


def test_a_room_that_moves_each_second_needs_no_other_sign_of_life(world):
    giver = up(started(world.table()))
    heard = listening(giver, keep_alive=True)
    for _ in range(20):
        giver.play("found", letter=letter(giver))
        world.wait(900)
    assert "alive" not in {kind for kind, _ in heard}


def test_a_device_that_did_not_ask_gets_no_new_kind_of_message(world):
    heard = listening(started(world.table())[1])
    world.wait(30_000)
    assert heard == []


def test_a_room_that_is_left_in_mid_round_is_let_go(world):
    for phone in started(world.table()):
        phone.close()
    assert not world.process.runtime.env.keep_alive._due


def test_in_a_round_a_ping_takes_no_packet_of_its_own(world, monkeypatch):
    phones = started(world.table())
    guesser = next(phone for phone in phones if "card" not in phone.match)
    heard, pings = listening(guesser, keep_alive=True), []
    ping = guesser.link.ping
    monkeypatch.setattr(guesser.link, "ping", lambda *along: pings.append(along) or ping(*along))
    world.wait(30_000)
    assert [len(along) for along in pings] == [1, 1, 1]
    assert min(gaps(heard)) >= 1000
