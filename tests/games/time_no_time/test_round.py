import pytest

from tests.games.time_no_time.table import FORFEITS, Table
from topchrono.games.moves import Confirm, Start, Time
from topchrono.games.time_no_time import GAME
from topchrono.games.time_no_time.moves import Done, First, Swap


def turns(table, count):
    return [table.play(Done()).hand for _ in range(count)]


def test_passing_the_holder_turns_up_the_next_player_s_card_clockwise():
    table = Table().play(Start())
    assert [table.hand, *turns(table, 3)] == [(0, "tarzan"), (1, "amnesia"), (2, "castle"), (0, "countdown")]
    assert table.state.table == ("tarzan", "amnesia", "castle")


def test_the_table_picks_who_starts():
    assert Table().play(First(2), Start()).hand == (2, "tarzan")
    assert Table().refusal(First(3)) == "no-such-seat"


def test_only_the_player_passes_the_holder_unless_they_are_away():
    table = Table().play(Start())
    assert table.refusal(Done(), by=[1, 2], away=[2]) == "not-your-turn"
    assert table.play(Done(), by=[2], away=[0]).hand == (1, "amnesia")


def test_a_move_belongs_to_its_phase():
    ready, playing, summary = Table(), Table().play(Start()), Table().play(Start(), Time())
    codes = [ready.refusal(move) for move in (Done(), Time(), Confirm())]
    codes += [playing.refusal(move) for move in (Start(), First(1), Confirm())]
    codes += [summary.refusal(move) for move in (Done(), Time(), Start())]
    assert set(codes) == {"not-now"}


def test_whoever_is_playing_when_the_alarm_stops_takes_a_token_and_starts_next():
    table = Table().play(Start(), Done(), Done(), Time(), Confirm())
    assert (table.state.tokens, table.state.supply, table.hand) == ((0, 0, 1), 16, (2, None))


def test_after_a_round_its_cards_go_under_the_holder_in_the_order_played():
    state = Table("zoo wall castle tarzan").play(Start(), Done(), Time(), Confirm()).state
    assert (state.holder, state.table) == (("castle", "tarzan", "zoo", "wall"), ())


def orders_after(deck, passes):
    states = [Table(deck, seed=seed).play(Start(), *[Done()] * passes).state for seed in range(12)]
    assert all(sorted((state.card, *state.holder)) == sorted(deck.split()) for state in states)
    return {(state.card, *state.holder) for state in states}


def test_an_empty_holder_is_filled_with_the_table_shuffled():
    assert len(orders_after(FORFEITS, 6)) > 8


def test_in_the_mix_shuffles_the_table_and_the_holder_together_once_it_is_done():
    deck = f"zoo in-the-mix {FORFEITS}"
    assert Table(deck).play(Start(), Done()).state.holder == tuple(FORFEITS.split())
    assert len({order.index("zoo") for order in orders_after(deck, 2)}) > 3


def test_in_the_mix_cut_short_by_the_alarm_shuffles_nothing():
    state = Table(f"in-the-mix {FORFEITS}").play(Start(), Time(), Confirm()).state
    assert state.holder == (*FORFEITS.split(), "in-the-mix")


def test_move_over_gives_each_player_the_previous_one_s_tokens_and_keeps_the_order_of_play():
    table = Table("move-over zoo", tokens=(2, 1, 0, 0)).play(Start())
    assert (table.state.tokens, table.hand) == ((0, 2, 1, 0), (0, "move-over"))
    assert (turns(table, 1), table.state.tokens) == ([(1, "zoo")], (0, 2, 1, 0))


@pytest.mark.parametrize(("options", "stay"), [({}, False), ({"seated": True}, True), ({"call": True}, True)])
def test_people_really_move_over_except_in_seated_play_or_on_a_call(options, stay):
    assert Table("move-over zoo", **options).play(Start()).seen["stay_put"] == stay


def test_the_sponge_gives_a_token_at_once_and_the_alarm_runs_on():
    table = Table("zoo sponge wall").play(Start())
    alarm = GAME.due(table.state)
    assert (table.play(Done()).state.tokens, GAME.due(table.state)) == ((0, 1, 0), alarm)
    assert table.play(Time()).state.tokens == (0, 2, 0)


@pytest.mark.parametrize(("tokens", "limit"), [((2, 0), 3), ((7, 9), "all")])
def test_the_sponge_can_end_the_game_on_the_spot(tokens, limit):
    table = Table("sponge zoo", tokens, limit=limit).play(Start())
    assert (table.seen["ending"], table.seen["last"], GAME.due(table.state)) == ("sponge", True, None)
    assert table.play(Confirm()).state.phase == "over"


def test_royal_sequence_owes_three_cards_one_at_a_time():
    table = Table(f"royal-sequence {FORFEITS}").play(Start())
    assert table.seen["owed"] == 3
    assert turns(table, 4) == [(0, "tarzan"), (0, "amnesia"), (0, "castle"), (1, "countdown")]


def test_traps_in_a_royal_sequence_apply_and_a_second_one_adds_three():
    table = Table(f"royal-sequence sponge royal-sequence move-over {FORFEITS}").play(Start())
    assert [seat for seat, _ in turns(table, 7)] == [0] * 6 + [1]
    assert table.state.tokens == (0, 1, 0)


def test_cards_still_owed_at_the_alarm_are_forgiven():
    table = Table(f"royal-sequence {FORFEITS}").play(Start(), Done(), Time(), Confirm(), Start())
    assert turns(table, 1) == [(1, "castle")]


def test_a_forfeit_is_swapped_only_with_the_house_option_and_by_its_player():
    assert Table().play(Start()).refusal(Swap()) == "no-swap"
    table = Table(swap=True).play(Start())
    assert table.refusal(Swap(), by=[1]) == "not-your-turn"
    assert table.play(Swap()).hand == (0, "amnesia")


@pytest.mark.parametrize("trap", ["move-over", "sponge", "royal-sequence"])
def test_a_trap_is_never_swapped(trap):
    assert Table(f"{trap} zoo", swap=True).play(Start()).refusal(Swap()) == "no-swap"


def test_a_swap_pays_off_nothing_of_a_royal_sequence():
    assert Table(f"royal-sequence {FORFEITS}", swap=True).play(Start(), Done(), Swap()).seen["owed"] == 2
