import pytest

from tests.games.chrono_mots.table import Table
from topchrono.games.chrono_mots import GAME
from topchrono.games.chrono_mots.moves import Found, MendCard, MendLetter, Pass, Skip, Slide
from topchrono.games.moves import Confirm, Start, Time


def after(*moves, **setup):
    return Table(**setup).play(Start(), *moves, Time())


def test_slid_and_flipped_letters_are_replaced_and_the_others_stay():
    table = after(Found("T"), Pass("R")).play(Confirm())
    assert table.faces == dict.fromkeys("SABE", "fresh")
    assert (table.state.discarded, len(table.state.pile)) == ("TR", 14)


def test_a_letter_slid_and_then_flipped_is_paid_once():
    assert after(Found("T"), Pass("T")).play(Confirm()).state.discarded == "T"


@pytest.mark.parametrize("moves", [[], [Slide("B")], [Pass("B")]])
def test_with_no_word_found_all_four_letters_go_whatever_earlier_rounds_scored(moves):
    table = Table().round(3).play(Start(), *moves, Time(), Confirm())
    assert (table.state.table, table.state.score) == ("EFGH", 3)


def test_the_game_goes_on_with_exactly_enough_letters_and_ends_with_too_few():
    state = after(Found("S"), Found("T"), letters="STBRAE").play(Confirm()).state
    assert (state.phase, state.table, state.pile) == ("ready", "AEBR", "")
    state = after(Found("S"), Found("T"), Found("B"), letters="STBRAE").play(Confirm()).state
    assert (state.phase, state.pile, state.score) == ("over", "AE", 3)


@pytest.mark.parametrize(("found", "rounds"), [(0, 5), (1, 17)])
def test_twenty_letters_last_from_five_rounds_to_seventeen(found, rounds):
    table = Table()
    for _ in range(rounds):
        table.round(found)
    assert table.state.phase == "over"


@pytest.mark.parametrize(("last", "score"), [(Found(), 2), (Pass("T"), 1), (Time(), 1)])
def test_the_last_word_card_ends_the_game_and_no_letter_is_replaced(last, score):
    state = Table(cards=2).play(Start(), Found("S"), last, Confirm()).state
    assert (state.phase, state.score, len(state.pile)) == ("over", score, 16)


@pytest.mark.parametrize(
    ("score", "band"),
    [(0, 0), (9, 0), (10, 1), (19, 1), (20, 2), (24, 2), (25, 3), (29, 3), (30, 4), (61, 4)],
)
def test_the_score_falls_in_one_of_five_bands_and_thirty_wins(score, band):
    table = Table(letters="STBR").round(score)
    seen = table.seen_by()
    assert (seen["phase"], GAME.score(table.state), seen["band"]) == ("over", score, band)
    assert seen["won"] == (band == 4)


def test_reaching_thirty_does_not_stop_the_game():
    state = Table().round(31).state
    assert (state.phase, state.won) == ("ready", False)


@pytest.mark.parametrize("move", [Start(), Skip(), Confirm(), MendCard(0, True, "S")])
def test_a_finished_game_takes_no_move(move):
    assert Table(letters="STBR").round().refusal(move) == "not-now"


def test_the_summary_shows_everyone_the_round_s_cards():
    played = after(Found("S"), Pass("T")).seen_by()["played"]
    assert [card["words"][0] for card in played] == ["a0", "a1", "a2"]
    assert [card["outcome"] for card in played] == ["found", "passed", "missed"]


def test_a_word_found_at_the_buzzer_scores_and_lifts_the_penalty():
    state = after(Slide("B")).play(MendCard(0, True), Confirm(), by=[3]).state
    assert (state.score, state.discarded) == (1, "B")


def test_taking_back_the_only_word_brings_the_penalty():
    state = after(Found("B")).play(MendCard(0, False), Confirm()).state
    assert (state.score, state.discarded) == (0, "STBR")


def test_a_letter_slid_by_mistake_is_kept_and_one_forgotten_is_paid():
    table = after(Slide("S"), Found("T")).play(MendLetter("S", "fresh"), MendLetter("R", "used"), Confirm())
    assert table.state.discarded == "TR"


def test_no_correction_makes_a_word_free():
    table = after()
    assert table.refusal(MendCard(0, True)) == "no-letter-used"
    assert table.play(MendCard(0, True, "R")).refusal(MendLetter("R", "fresh")) == "no-letter-used"
    assert table.play(Confirm()).state.discarded == "R"


def test_a_correction_names_a_card_of_the_round_or_a_letter_on_the_table():
    table = after(Found("S"))
    assert {table.refusal(MendCard(card, True)) for card in (-1, 2)} == {"no-such-word"}
    assert {table.refusal(MendLetter(letter, "used")) for letter in ("A", "", "ST")} == {"letter-not-up"}


def test_the_last_round_has_its_summary_and_a_correction_can_save_the_game():
    table = after(Slide("S"), letters="STBRA")
    assert table.seen_by()["last"]
    assert not table.play(MendCard(0, True)).seen_by()["last"]
    assert table.play(Confirm()).state.phase == "ready"


def test_a_correction_in_the_last_summary_can_win_the_game():
    table = after(*[Found("S")] * 29, letters="STBR").play(MendCard(29, True), Confirm())
    assert table.state.won
