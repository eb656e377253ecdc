"""Every byte sent to every device, over whole games."""

import random
from dataclasses import replace

import msgspec
import pytest

from tests.support.play import KEY, shelve
from tests.support.secrets import leaks
from tests.support.simulation.players import marked, someone_moves
from topchrono.packs.model import Entry
from topchrono.rooms import views


def whole_game(world, game, typed, **options):
    """Four phones and a table screen. The words are made up, so that no match can be chance."""
    rng = random.Random(1)
    entries = [
        Entry(marked("word", rng), "", marked("wordt", rng), marked("wordn", rng), (marked("wordf", rng),))
        for _ in range(716)  # 240 cards, no repeat
    ]
    shelve(world, "ours", "words", entries)
    phones = world.table(game, players=4, typed=typed, blend="alone")
    host = phones[0]
    phones.append(world.join(host.code))
    host.play("use-pack", pack="ours", key=KEY)
    host.play("offer-seat", seat=2)
    for phone in phones[:4]:
        phone.play("write", kind="word", text=marked("secret", rng))
    host.play("options", game=game, options=options)
    host.play("deal")
    while host.match["phase"] != "over":
        phone = someone_moves(phones, rng)
        if rng.random() < 0.02:
            phone.connect()
        world.wait(rng.randrange(2500))
    return phones


def with_their_rooms(phone):
    """Each message, with the stored room that it was sent about."""
    room = phone.world.disk.room(phone.code, 1)
    for raw in phone.raw:
        message = msgspec.json.decode(raw)
        room = phone.world.disk.room(phone.code, message["v"]) if "v" in message else room
        yield room, raw, message


@pytest.mark.parametrize(
    ("game", "typed"), [("chrono-mots", False), ("chrono-mots", True), ("time-no-time", False)]
)
def test_no_device_is_sent_a_secret(world, game, typed):
    phones = whole_game(world, game, typed)
    for phone in phones:
        others = [KEY, *(other.token for other in phones if other is not phone)]
        assert len(phone.raw) > 50
        for room, raw, _ in with_their_rooms(phone):
            assert leaks(room, phone.device, raw, others) == []
    to_players, to_screen = b"".join(phones[1].raw), b"".join(phones[-1].raw)
    assert (b'"card":["' in to_players, b'"kind":"whisper"' in to_players) == (game == "chrono-mots", typed)
    assert (b'"translation":"wordt' in to_screen) == (game == "chrono-mots")
    assert b'"card":["' not in to_screen
    assert b"whisper" not in to_screen


@pytest.mark.parametrize(
    ("typed", "options"),
    [
        (False, {"sides": 2}),
        (True, {"sides": 2, "free_clues": True, "rounds": 2}),
        (False, {"backs": True, "rounds": 4}),
    ],
)
def test_no_device_is_sent_a_secret_in_a_variant(world, typed, options):
    phones = whole_game(world, "chrono-mots", typed, **options)
    for phone in phones:
        for room, raw, _ in with_their_rooms(phone):
            assert leaks(room, phone.device, raw) == []
    assert any(b'"card":["' in b"".join(phone.raw) for phone in phones)
    assert (b'"card":["' in b"".join(phones[-1].raw)) == ("backs" in options)


def test_no_pack_word_reaches_a_table_screen_before_its_rounds_summary(world):
    for _, raw, message in with_their_rooms(whole_game(world, "chrono-mots", typed=True)[-1]):
        assert b'"word' not in raw.replace(b'"words"', b"") or message["match"]["phase"] in (
            "summary",
            "over",
        )


def test_nothing_sent_in_a_round_depends_on_when_its_alarm_will_stop(world):
    """Stronger than a search for the number: no encoding of it can be there either."""
    phones = world.table("time-no-time")
    phones[0].play("deal")
    phones[0].play("start")
    room = phones[0].stored
    state = room.match.state
    other = replace(
        state, seed=1, alarm_at=state.alarm_at + 999, false_alarms_at=(), holder=state.holder[::-1]
    )
    twin = msgspec.structs.replace(room, match=msgspec.structs.replace(room.match, state=other))
    assert (views.match_view(twin, "public"), twin.about) == (views.match_view(room, "public"), room.about)


@pytest.mark.parametrize(("word", "seen"), [("client", True), ("hourglass", True), ("pile", False)])
def test_only_a_word_that_views_are_made_of_escapes_the_search(world, word, seen):
    host = world.table("chrono-mots")[0]
    host.play("deal")
    room = host.stored
    state = replace(room.match.state, cards=((word, "b", "c"),))
    room = msgspec.structs.replace(room, match=msgspec.structs.replace(room.match, state=state))
    assert leaks(room, host.device, msgspec.json.encode({"oops": word})) == [word] * seen


@pytest.mark.parametrize("secret", ["hospital", "for the sick", "doctor"])
def test_the_search_finds_each_part_of_a_note(world, secret):
    entries = [Entry(word, "", "hospital", "for the sick", ("doctor",)) for word in ("aa", "bb", "cc")]
    shelve(world, "ours", "words", entries)
    host = world.table("chrono-mots", blend="alone")[0]
    host.play("use-pack", pack="ours", key=KEY)
    host.play("deal")
    assert leaks(host.stored, host.device, msgspec.json.encode({"oops": secret})) == [secret]
