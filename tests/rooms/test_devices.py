import random

from tests.support.play import started
from topchrono import content
from topchrono.rooms import codes, limits
from topchrono.rooms.devices import HOST_GRACE_MS


def test_hosting_survives_a_reload_passes_on_after_it_and_comes_back(world):
    host, ben, _ = world.table()
    host.close()
    world.wait(HOST_GRACE_MS - 1)
    assert ben.room["host"] == host.device
    world.wait(1)
    assert ben.room["host"] == ben.device
    ben.play("deal")
    host.connect()
    assert ben.room["host"] == host.device


def test_hosting_passes_to_a_player_and_never_to_an_onlooker(world):
    host, onlooker, player = world.table(names=["Ana"])
    host.close()
    world.wait(2 * HOST_GRACE_MS)
    assert onlooker.room["host"] == host.device
    player.play("sit", name="Ben")
    assert onlooker.room["host"] == player.device


def test_a_quick_guest_does_not_take_the_room_from_its_maker(world):
    code, _ = world.create()
    assert world.join(code).move("set", locked=True) == "host-only"


def test_hosting_can_be_given_for_good_to_a_device_that_is_there(world):
    host, ben, cleo = world.table()
    cleo.close()
    assert host.move("make-host", device=cleo.device) == "device-away"
    host.play("make-host", device=ben.device)
    host.close()
    assert host.connect().room["host"] == ben.device


def test_a_host_whose_battery_died_hosts_from_the_new_phone(world):
    host, ben, _ = world.table()
    host.close()
    world.wait(HOST_GRACE_MS)
    spare = world.join(host.code)
    ben.play("give-seat", seat=host.seat, device=spare.device)
    assert ben.room["host"] == spare.device


def test_hosting_passes_on_after_a_restart_on_a_calendar_put_back(world):
    host, ben, _ = world.table()
    host.close()
    world.restart(skew=-3_600_000)
    ben.connect()
    world.wait(HOST_GRACE_MS)
    assert ben.room["host"] == ben.device


def test_a_removed_device_is_told_and_takes_its_seats_and_writing_with_it(world):
    host, ben, _ = world.table()
    ben.play("write", kind="blank", text="Something rude")
    ben.play("write", kind="word", text="rude")
    assert host.move("kick", device=host.device) == "not-yourself"
    host.play("kick", device=ben.device)
    assert (ben.bye, ben.link) == ("removed", None)
    assert (len(host.room["seats"]), host.room["blanks"], host.room["secret_words"]) == (2, [], 0)
    assert ben.connect().bye == "unknown-token"


def test_a_device_is_removed_from_another_process_too(pair):
    host, ben, _ = pair.table()
    ben.connect(1)
    host.play("kick", device=ben.device)
    assert ben.bye == "removed"


def test_the_alarm_sounds_on_the_chosen_device_and_moves_when_it_drops(world):
    host, ben, cleo = started(world.table("time-no-time"))
    assert ben.room["speaker"] == host.device
    host.play("speaker", device=cleo.device)
    assert ben.room["speaker"] == cleo.device
    cleo.close()
    host.close()
    assert ben.room["speaker"] == ben.device
    assert "pause" not in ben.match
    assert cleo.connect().room["speaker"] == cleo.device


def test_a_crowded_room_makes_way_only_at_the_cost_of_an_absent_onlooker(world):
    host, ben = world.table(players=2)
    crowd = [world.join(host.code) for _ in range(limits.DEVICES - 2)]
    ben.close()
    assert world.join(host.code).bye == "too-many-devices"
    crowd[5].close()
    assert world.join(host.code).welcome
    assert (crowd[5].connect().bye, ben.connect().you["seats"]) == ("unknown-token", [2])


def test_a_token_has_128_bits_and_the_store_holds_none(world):
    phones = world.table()
    assert [len(bytes.fromhex(phone.token)) for phone in phones] == [16] * 3
    stored = repr(phones[0].stored)
    assert not any(phone.token in stored for phone in phones)
    assert world.join(phones[0].code, phones[0].stored.party.devices[0].key).bye == "unknown-token"


def test_a_code_is_polite_and_is_read_in_any_case():
    rng = random.Random(1)
    made = {codes.new_code(rng) for _ in range(5000)}
    rude = [word for lang in content.languages() for word in content.facts(lang)["avoid_in_codes"]]
    assert not [code for code in made for word in rude if word in code]
    assert all(codes.read_code(f" {code.lower()} ") == code for code in made)
    assert not any(map(codes.read_code, ["", "ABC", "ABCDE", "ABCI", "ABß", "AB\nC"]))
