"""A device that asks for patches ends up with the same views, in fewer bytes."""

import json
import random

import pytest

from tests.support.play import started, up
from tests.support.simulation.players import someone_moves
from topchrono.rooms import views
from topchrono.runtime.messages import encode


def last_view(phone):
    return [one for one in map(json.loads, phone.raw) if one["type"] == "view"][-1]


@pytest.mark.parametrize(
    ("game", "typed"), [("chrono-mots", False), ("chrono-mots", True), ("time-no-time", False)]
)
def test_after_each_move_of_a_game_the_patches_add_up_to_the_whole_view(world, game, typed):
    rng, phones = random.Random(2), world.table(game, players=4, typed=typed)
    for phone in phones[1:]:
        phone.connect(patches=True)
    phones[0].play("deal")
    while phones[0].match["phase"] != "over":
        someone_moves(phones, rng)
        if rng.random() < 0.03:
            rng.choice(phones[1:]).connect(patches=True)
        world.wait(rng.randrange(2500))
        room = phones[0].stored
        for phone in phones:
            whole = views.match_view(room, views.role(room, frozenset(phone.you["seats"])))
            assert encode(phone.match) == encode(whole)
    assert [any(b'"patch":' in raw for raw in phone.raw) for phone in phones] == [False, True, True, True]


def test_a_patch_has_only_what_changed_and_a_new_field_brings_the_whole_match(world):
    giver = up(started(world.table())).connect(patches=True)
    giver.play("choose", word=1)
    assert last_view(giver).keys() == {"type", "v", "now", "about", "patch"}
    assert last_view(giver)["patch"] == {"choice": 1}
    giver.play("pause")
    assert last_view(giver)["match"]["pause"]
    giver.play("resume")
    assert "pause" not in last_view(giver)["match"]
