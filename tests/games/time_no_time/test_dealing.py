from collections import Counter

import pytest

from tests.games.time_no_time.table import Table
from topchrono.games.moves import Confirm, Start, Time
from topchrono.games.protocol import Box, Illegal, Memory
from topchrono.games.time_no_time import GAME
from topchrono.games.time_no_time.moves import Done, First
from topchrono.games.time_no_time.state import Options

REAL_CARD = (
    "floppy-knee finger-skill sleight-of-hand castle fly-fly takeoff not-seen roller-coaster card-fingers"
)
NO_CARD = (
    "in-the-mix to-the-table mood-jump dancefloor-king zoo alphabet funny-face tarzan wall countdown amnesia"
)
TRAPS = {"move-over": 3, "sponge": 2, "royal-sequence": 3}
FORFEITS = dict.fromkeys(f"{REAL_CARD} {NO_CARD} body-dination".split(), 4) | {
    f"touch-{colour}": 2 for colour in ("red", "yellow", "blue", "green", "white")
}
BLANKS = tuple((f"Title {n}", f"Text {n}") for n in range(10))


def deal(seed=0, memory=None, box=None, **options):
    table = Table()
    table.state = GAME.deal((0, 1, 2), Options(**options), box or Box(), memory or Memory(), seed)
    return table


def test_the_holder_has_the_102_printed_cards_and_the_supply_17_tokens():
    state = deal().state
    assert Counter(state.holder) == FORFEITS | TRAPS
    assert (len(FORFEITS), len(state.holder), state.supply) == (26, 102, 17)


def test_chance_shuffles_the_holder_and_picks_the_first_player():
    states = [deal(seed).state for seed in range(20)]
    assert len({state.holder for state in states}) == 20
    assert {state.turn for state in states} == {0, 1, 2}


@pytest.mark.parametrize("written", [1, 10])
def test_a_blank_joins_the_deck_once_it_is_written_on(written):
    state = deal(box=Box(blanks=BLANKS[:written])).state
    assert (len(state.holder), sorted(state.blanks)) == (102 + written, list(BLANKS[:written]))


def test_a_short_list_of_blanks_played_alone_is_not_mostly_traps():
    table = deal(box=Box(blanks=BLANKS[:1], blanks_only=True), limit="all").play(Start())
    assert Counter([table.state.card, *table.state.holder]) == TRAPS | {"blank:0": 48}
    shown = [table.play(Done()).seen["card"] for _ in range(9)]
    assert {"id": "blank", "trap": False, "title": "Title 0", "text": "Text 0"} in shown


@pytest.mark.parametrize(
    ("options", "left_out"),
    [
        ({"cards_at_hand": True}, ""),
        ({"cards_at_hand": False}, REAL_CARD),
        ({"seated": True}, "floppy-knee to-the-table mood-jump dancefloor-king wall not-seen roller-coaster"),
        ({"quiet": True}, "mood-jump zoo tarzan"),
        ({"no_reading": True}, "alphabet amnesia"),
        ({"call": True}, "to-the-table finger-skill castle wall takeoff not-seen roller-coaster"),
        ({"left_out": ("touch-red", "zoo"), "no_reading": True}, "touch-red zoo alphabet amnesia"),
    ],
)
def test_an_option_leaves_out_its_forfeits_and_no_other_card(options, left_out):
    kept = {card: copies for card, copies in (FORFEITS | TRAPS).items() if card not in left_out.split()}
    assert Counter(deal(**options).state.holder) == kept


@pytest.mark.parametrize("card", ["sponge", "juggling"])
def test_only_a_forfeit_can_be_left_out(card):
    with pytest.raises(ValueError, match="only forfeits"):
        Options(left_out=(card,))


def test_no_game_is_dealt_with_traps_alone():
    with pytest.raises(Illegal, match="no-forfeits"):
        deal(left_out=tuple(FORFEITS))


@pytest.mark.parametrize("seed", range(5))
def test_cards_that_the_room_has_seen_go_under_the_others_blanks_too(seed):
    def faces(state):
        return [state.blanks[int(card[6:])] if ":" in card else card for card in state.holder]

    setup = {"box": Box(blanks=BLANKS), "left_out": ("in-the-mix",), "limit": "all"}
    table = deal(seed, **setup)
    first = faces(table.state)
    memory = GAME.remember(table.play(Start(), *[Done()] * 39).state, Memory())
    second = faces(deal(seed + 100, memory, **setup).state)
    assert Counter(second) == Counter(first)
    assert Counter(second[-40:]) == Counter(first[:40])


def test_a_room_that_has_seen_the_whole_deck_starts_afresh():
    table = deal(left_out=("in-the-mix",), limit="all").play(Start(), *[Done()] * 97, Time(), Confirm())
    assert GAME.remember(table.state, Memory()) == Memory()


def test_a_leaver_s_tokens_return_to_the_supply():
    state = Table(tokens=(1, 2, 0)).reseat(0, 2).state
    assert (state.tokens, state.supply) == ((1, 0), 16)


def test_tokens_follow_their_owners_when_the_seats_are_put_in_order():
    assert Table(tokens=(1, 2, 0)).reseat(1, 2, 0).state.tokens == (2, 0, 1)


def test_a_newcomer_starts_level_with_whoever_has_fewest():
    assert Table(tokens=(2, 1, 0)).reseat(0, 7, 1).state.tokens == (2, 1, 1)


def test_newcomers_take_tokens_while_the_supply_lasts_and_the_last_one_ends_the_game():
    state = Table(tokens=(5, 6), limit="all").reseat(0, 1, 2, 3, 4).state
    assert (state.tokens, state.phase) == ((5, 6, 5, 1, 0), "over")


def test_when_the_first_player_leaves_the_next_one_starts():
    assert Table(tokens=(0,) * 5).play(First(2)).reseat(0, 1, 4).state.turn == 4


@pytest.mark.parametrize("left", [(), (1,)])
def test_below_two_players_the_game_waits(left):
    table = Table().reseat(*left)
    assert table.refusal(Start()) == "too-few-players"
    assert table.reseat(1, 8).play(Start()).hand == (1, "tarzan")
