"""A room's document, and the changes that follow it."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from tests.games.random_play import TESTED, games_of
from topchrono.games import GAMES
from topchrono.games.protocol import Memory
from topchrono.rooms import changes, format
from topchrono.rooms.model import Match, Pause


def rooms_of(game, tries):
    room = changes.new_room("ABCD", "token", game.id, "en", 0)
    for version, one in enumerate(filter(lambda one: one.after, tries), 2):
        numbered = {"last_moves": {1: version}, "unstored": {1: 1} if version % 2 else {}}
        yield replace(room, version=version, at=version, match=Match(game.id, "en", one.after, 0), **numbered)


@pytest.fixture
def two_versions():
    game = GAMES["chrono-mots"]
    rooms = list(rooms_of(game, games_of(game)[0]))
    return next(pair for pair in pairwise(rooms) if format.dump_change(*pair))


@pytest.mark.parametrize("name", ["chrono-mots", "time-no-time"])
def test_a_document_and_its_changes_read_as_the_room_itself(name):
    game, lines = TESTED[name], 0
    for tries in games_of(game)[:8]:
        before = stored = None
        for room in rooms_of(game, tries):
            change = before and format.dump_change(before, room)
            before, stored = room, stored + b"\n" + change if change else format.dump(room)
            if change and stored.count(b"\n") < 40:
                assert format.load(stored) == room
                lines += 1
        assert format.load(stored) == before
    assert lines > 100


@pytest.mark.parametrize(
    "more",
    [
        lambda room: replace(room, party=replace(room.party, last_id=9)),
        lambda room: replace(room, memory={"chrono-mots": Memory(("cat",))}),
        lambda room: replace(room, matches=9),
        lambda room: replace(room, match=replace(room.match, pause=Pause(1, 2, "asked"))),
        lambda room: replace(room, match=replace(room.match, origin=9)),
        lambda room: replace(room, match=None),
    ],
)
def test_what_a_change_cannot_say_is_stored_whole(two_versions, more):
    before, room = two_versions
    assert format.dump_change(before, more(room)) is None


def test_a_field_that_an_older_room_lacked_is_in_its_change(two_versions):
    before, room = two_versions
    del vars(before.match.state)["last_lap"]
    try:
        assert b'"last_lap":false' in format.dump_change(before, room)
    finally:
        vars(before.match.state)["last_lap"] = False


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda change: change[:-9], "damaged"),
        (lambda change: change + b"\n" + change, "damaged"),
        (lambda change: b"", "damaged"),
        (lambda change: change[: change.rindex(b"{")] + b'{"step":1,"attempts":1}]\xff', "damaged"),
        (lambda change: b'[3,"anything"]', "newer"),
    ],
)
def test_a_change_that_cannot_be_read_is_refused(two_versions, spoil, code):
    with pytest.raises(format.Unreadable, match=code):
        format.load(format.dump(two_versions[0]) + b"\n" + spoil(format.dump_change(*two_versions)))
