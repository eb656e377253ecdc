"""What is really sent has the declared types: no field more, and none less."""

import json
from typing import Literal, get_args, get_origin, get_type_hints

import msgspec
import pytest

from scripts._protocol_types import fields, is_record
from tests.games.random_play import accepted, games_with
from tests.server.test_secrets import whole_game
from topchrono.games import GAMES
from topchrono.games.chrono_mots.state import Options
from topchrono.rooms import view_types, views
from topchrono.runtime.messages import ServerMessage

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
VARIANTS = {
    "chrono-mots": [Options(sides=4, free_clues=True), Options(backs=True, rounds=9, fair_turns=True)]
}


def fits(value, kind):
    origin, inner = get_origin(kind), get_args(kind)
    if is_record(kind):
        declared = {field.name: field for field in fields(kind)}
        needed = {name for name, field in declared.items() if not field.optional}
        return (
            isinstance(value, dict)
            and needed <= value.keys() <= declared.keys()
            and all(fits(value[name], declared[name].kind) for name in value)
        )
    if origin is Literal:
        return value in inner
    if origin in (list, tuple):
        return isinstance(value, list) and all(fits(item, inner[0]) for item in value)
    if origin is dict:
        return isinstance(value, dict) and all(fits(item, inner[1]) for item in value.values())
    if inner:
        return any(fits(value, one) for one in inner)
    return kind is object or type(value) is kind


def sent(value):
    return json.loads(msgspec.json.encode(value))


def test_a_missing_field_an_extra_one_and_a_wrong_value_do_not_fit():
    pause = {"at": 1, "reason": "asked"}
    assert fits(pause, view_types.Pause)
    for wrong in ({"at": 1}, pause | {"since": 2}, pause | {"reason": "tea"}, pause | {"at": "1"}):
        assert not fits(wrong, view_types.Pause)


@every_game
def test_a_game_names_the_type_that_its_view_returns(game):
    assert get_type_hints(game.view)["return"] == game.view_type


@every_game
def test_each_view_of_a_game_fits_the_type_of_its_phase(game):
    shapes = {}
    variants = [one for options in VARIANTS.get(game.id, ()) for one in games_with(game, options)[0]]
    for *_, state in (*accepted(game), *variants):
        for seats in (state.seats, ()):
            view = sent(game.view(state, game.role(state, frozenset(seats))))
            assert view["phase"] == state.phase
            shapes[tuple((name, type(value)) for name, value in view.items()), state.phase] = view
    assert [view for view in shapes.values() if not fits(view, game.view_type)] == []
    declared = {field.name for phase in get_args(game.view_type) for field in fields(phase)}
    assert {name for view in shapes.values() for name in view} == declared


@every_game
def test_each_message_of_a_whole_game_fits_its_type(world, game):
    host = whole_game(world, game.id, typed=game.can_be_typed)[0]
    assert fits(sent(views.public_facts(host.stored)), view_types.PublicFacts)
    host.send({"type": "ping", "t": 1.5})
    host.move("no-such-move")
    host.open(keep_alive=True)  # the first socket is told that it has been replaced
    world.wait(12_000)
    of_the_room = {field.name for field in fields(view_types.Match)}
    # One message of each shape is enough, and much quicker.
    shapes = {
        (message["type"], *message, *(message.get("match") or ())): message
        for message in map(json.loads, host.raw)
    }
    for message in shapes.values():
        if match := message.get("match"):
            message["match"] = {name: match.pop(name) for name in of_the_room & match.keys()}
            assert fits(match, game.view_type)
        assert fits(message, ServerMessage), message
    kinds = {"welcome", "view", "done", "refused", "pong", "alive", "bye"}
    assert {one["type"] for one in shapes.values()} == kinds
