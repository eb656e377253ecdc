import pytest

from tests.games.chrono_mots.table import Table
from topchrono.games.chrono_mots.moves import Skip
from topchrono.games.moves import Start


@pytest.mark.parametrize(
    ("players", "teams"),
    [
        (2, [(1,), (0,), (1,)]),
        (3, [(2, 0), (1, 2), (0, 1)]),
        (4, [(2, 3), (0, 1), (2, 3)]),
        (7, [(2, 3), (4, 5), (6, 0), (1, 2)]),
        (16, [(2, 3), (4, 5), (6, 7), (8, 9), (10, 11), (12, 13), (14, 15), (0, 1)]),
    ],
)
def test_the_clues_pass_to_the_next_two_seats_or_the_other_of_two_players(players, teams):
    table = Table(players)
    assert [table.round().state.team for _ in teams] == teams


@pytest.mark.parametrize(
    ("seats", "team"),
    [
        ((0, 1, 3, 4, 5), (3, 4)),  # one of the next team has left
        ((0, 2, 3, 4, 5), (2, 3)),  # the last clue-giver has
        ((2, 3, 4, 5), (2, 3)),  # both clue-givers have
        ((0, 1, 9, 2, 3, 4, 5), (9, 2)),  # a newcomer sits just after them
        ((0, 1, 2, 3, 4, 5, 9), (2, 3)),
        ((5, 4, 3, 2, 1, 0), (0, 5)),  # everyone has changed places
        ((1, 4), (4,)),
    ],
)
def test_the_next_team_sits_after_the_last_clue_giver_still_there(seats, team):
    assert Table(6).round().reseat(*seats).state.team == team


def test_a_third_player_makes_the_team_a_pair():
    assert Table(2).round().reseat(0, 1, 2).state.team == (1, 2)


def test_a_newcomer_before_the_first_round_leaves_the_first_team_alone():
    assert Table().reseat(0, 1, 2, 9, 3).state.team == (0, 1)


@pytest.mark.parametrize("left", [(), (2,)])
def test_below_two_players_the_game_waits_and_keeps_its_score(left):
    table = Table().round(3).reseat(*left)
    assert table.refusal(Start(), by=[2]) in ("too-few-players", "not-on-team")
    state = table.reseat(2, 7).play(Start()).state
    assert (state.phase, state.score) == ("playing", 3)


def test_a_team_can_be_skipped_between_rounds_at_no_cost():
    state = Table(5).play(Skip(), by=[4]).state
    assert (state.team, state.discarded, state.drawn) == ((2, 3), "", 0)
