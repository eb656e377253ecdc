import pytest

from tests.games.time_no_time.table import Table
from topchrono.games.moves import Confirm, Start, Time
from topchrono.games.time_no_time.moves import First, MendCaught, MendTokens
from topchrono.games.time_no_time.state import Options


def caught(tokens=(0, 0, 0), **options):
    """The summary of a round that caught seat 0."""
    return Table(tokens=tokens, **options).play(Start(), Time())


@pytest.mark.parametrize(
    ("options", "rounds"), [({}, 3), ({"limit": 1}, 1), ({"limit": 9}, 9), ({"limit": "all"}, 17)]
)
def test_the_game_ends_at_the_limit_or_when_the_17_tokens_are_gone(options, rounds):
    table = Table(**options)
    for _ in range(rounds):
        assert table.state.losers == table.state.winners == []
        table.play(Start(), Time(), Confirm())
    assert (table.seen["losers"], table.seen["winners"]) == ([0], [1, 2])
    assert table.refusal(Start()) == table.refusal(First(1)) == "not-now"


def test_the_last_token_ends_the_game_below_the_limit_and_ties_are_shared():
    seen = caught((1, 2, 2, 2, 2, 2, 2, 1, 1, 1)).play(Confirm()).seen
    assert (seen["losers"], seen["winners"]) == ([0, 1, 2, 3, 4, 5, 6], [7, 8, 9])


def test_most_tokens_loses_even_if_another_player_took_the_last():
    seen = caught((2, 10, 4), limit="all").play(Confirm()).seen
    assert (seen["losers"], seen["winners"]) == ([1], [0])


@pytest.mark.parametrize("limit", [0, 10])
def test_the_limit_is_1_to_9(limit):
    with pytest.raises(ValueError, match="1 to 9"):
        Options(limit)


def test_the_token_can_go_to_the_player_really_caught_who_then_starts():
    state = caught().play(MendCaught(1), MendCaught(2), Confirm(), by=[1]).state
    assert (state.tokens, state.turn) == ((0, 0, 1), 2)


def test_everyone_can_be_let_off():
    state = caught((1, 0, 0)).play(MendCaught(None), MendCaught(None), Confirm()).state
    assert (state.tokens, state.turn) == ((1, 0, 0), 0)


def test_a_correction_in_the_last_summary_can_save_the_game_or_end_it():
    assert caught((2, 0, 0)).seen["last"]
    assert caught((2, 0, 0)).play(MendCaught(1), Confirm()).state.phase == "ready"
    assert caught((0, 2, 0)).play(MendCaught(1), Confirm()).state.losers == [1]


def test_a_count_of_tokens_can_be_put_right_within_the_supply():
    table = caught(limit="all")
    assert table.refusal(MendTokens(1, 17)) == table.refusal(MendTokens(1, -1)) == "no-tokens-left"
    assert table.play(MendTokens(1, 16)).state.tokens == (1, 16, 0)
    assert table.play(MendCaught(None), MendTokens(1, 17)).refusal(MendCaught(0)) == "no-tokens-left"


def test_a_token_already_taken_back_is_not_taken_back_twice():
    assert caught().play(MendTokens(0, 0), MendCaught(1)).state.tokens == (0, 1, 0)


@pytest.mark.parametrize("move", [MendCaught(3), MendTokens(3, 1)])
def test_a_correction_names_a_player(move):
    assert caught().refusal(move) == "no-such-seat"
