from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from tests.games.random_play import accepted, apply, games_of
from tests.games.time_no_time.table import Table
from topchrono.games.moves import Confirm, Start, Time
from topchrono.games.protocol import Context
from topchrono.games.time_no_time import GAME
from topchrono.games.time_no_time.moves import Done, MendCaught, MendTokens, Swap

CARDS = st.sampled_from(["zoo", "wall", "in-the-mix", "move-over", "sponge", "royal-sequence"])
ROUND = st.lists(st.sampled_from([Done(), Done(), Swap()]), max_size=12).map(
    lambda turns: [Start(), *turns, Time(), Confirm()]
)


def cards(state):
    return Counter(filter(None, (*state.holder, *state.table, state.card)))


def test_no_card_is_made_or_lost():
    for tries in games_of(GAME):
        deck = cards(tries[0].before)
        assert all(cards(one.after) == deck for one in tries if one.after)


def test_no_token_is_made_or_lost_whoever_comes_goes_or_corrects():
    assert {type(one.move) for one in accepted(GAME)} >= {MendCaught, MendTokens, tuple}
    for before, move, _, state in accepted(GAME):
        assert len(state.tokens) == len(state.seats)
        assert min(state.tokens, default=0) >= 0
        assert sum(state.tokens) <= 17
        if isinstance(move, MendCaught):
            assert sum(state.tokens) - sum(before.tokens) == (move.seat is not None) - (
                before.caught is not None
            )


@given(
    st.lists(CARDS, min_size=1, max_size=8),
    st.integers(2, 16),
    st.sampled_from([1, 3, 9, "all"]),
    st.lists(ROUND, min_size=1, max_size=18),
)
def test_in_a_deck_thick_with_traps_only_the_alarm_and_the_sponge_give_a_token(deck, players, limit, rounds):
    state = Table(" ".join(deck), (0,) * players, limit=limit, swap=True).state
    for move in (move for moves in rounds for move in moves):
        if after := apply(GAME, state, move, Context(0, frozenset(state.seats))):
            assert after.supply == state.supply - (move == Time() or after.card == "sponge") >= 0
            assert cards(after) == Counter(deck)
            assert after.phase in ("summary", "over") or not after.is_decided
            state = after
