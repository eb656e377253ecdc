"""Rates, on a clock that the test moves."""

import pytest

from topchrono.server import limits, peers
from topchrono.server.config import Config


def test_a_burst_of_moves_is_cut_short_and_the_steady_rate_never_is(world):
    host, ben, _ = world.table()
    world.wait(10_000)
    sent = [host.post("set", typed=True)["id"] for _ in range(limits.MESSAGE_BURST + 2)]
    world.wait()
    assert [host.answers[number] for number in sent].count("too-fast") == 2
    ben.play("rename", seat=ben.seat, name="Bob")
    for _ in range(100):
        world.wait(1000 // limits.MESSAGES_PER_SECOND + 1)
        sent = host.post("set", typed=False)["id"]
        world.wait()
        assert host.answers[sent] == "done"


def test_wrong_codes_stop_an_address_for_a_while_but_not_those_who_play_there(world):
    host = world.table()[0]
    byes = [world.join("ZZZZ").bye for _ in range(limits.WRONG_CODES_PER_MINUTE + 1)]
    assert byes == ["no-room"] * limits.WRONG_CODES_PER_MINUTE + ["too-many-codes"]
    # A right code must look like a wrong one, with or without a made-up token.
    assert {world.join(code, token).bye for code in (host.code, "ZZZZ") for token in ("", "x")} == {
        "too-many-codes"
    }
    assert host.connect().welcome
    assert world.join(host.code, address="192.0.2.2").welcome
    world.wait(1000)
    assert world.join(host.code).welcome


def test_one_household_of_ipv6_is_one_address_and_idle_ones_are_forgotten():
    quota = limits.PerAddress(1, 1000)
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "192.0.2.1", "::ffff:192.0.2.1"]
    assert [quota.take(address, 0) for address in addresses] == [True, False, True, True, False]
    quota.forget_idle(999)
    assert quota.is_empty("192.0.2.1", 999)
    quota.forget_idle(1000)
    assert not quota._buckets


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "203.0.113.9, 198.51.100.1", "198.51.100.1"),
        ("::ffff:127.0.0.1", "198.51.100.1, 127.0.0.1", "198.51.100.1"),
    ],
)
def test_only_a_trusted_proxy_can_say_who_is_calling(tmp_path, peer, forwarded, address):
    assert peers.Peers(Config(tmp_path)).address(peer, forwarded) == address


@pytest.mark.parametrize(
    ("origin", "allowed"),
    [
        (None, True),
        ("http://inner.example:8000", True),
        ("https://Games.example:443", True),
        ("http://inner.example:8001", False),
        ("https://games.example.other.example", False),
        ("null", False),
        ("http://[", False),
    ],
)
def test_an_origin_must_be_the_host_or_the_public_address(tmp_path, origin, allowed):
    config = Config(tmp_path, public_url="https://games.example/play/")
    assert peers.Peers(config).allows(origin, "inner.example:8000") == allowed
