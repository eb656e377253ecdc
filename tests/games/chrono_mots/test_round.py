import pytest

from tests.games.chrono_mots.table import Table
from topchrono.games.chrono_mots import GAME
from topchrono.games.chrono_mots.moves import Choose, Found, Pass, Skip, Slide, Undo
from topchrono.games.chrono_mots.state import Options
from topchrono.games.moves import Confirm, Start, Time


@pytest.fixture
def table():
    return Table().play(Start())


def test_the_first_four_letters_lie_face_up():
    table = Table()
    assert table.faces == dict.fromkeys("STBR", "fresh")
    assert table.state.pile == "AEFGHILMNOPCDUVW"


@pytest.mark.parametrize(("options", "lasts"), [({}, 60_000), ({"seconds": 20}, 20_000)])
def test_the_hourglass_is_turned_as_the_first_card_is_drawn(options, lasts):
    table = Table(**options)
    table.now = 7000
    assert GAME.due(table.state) is None
    assert table.play(Start()).state.hand.words == ("a0", "b0", "c0")
    table.now = 9000
    assert GAME.due(table.play(Found("S"), Pass("T")).state) == (7000 + lasts, Time())


@pytest.mark.parametrize("seconds", [19, 301])
def test_the_hourglass_lasts_from_20_to_300_seconds(seconds):
    assert Options(seconds=300).seconds == 300
    with pytest.raises(ValueError, match="20 to 300"):
        Options(seconds=seconds)


@pytest.mark.parametrize("move", [Choose(0), Slide("S"), Found("S"), Pass("S"), Undo(), Time()])
def test_a_round_s_moves_are_refused_before_and_after_it(move):
    assert Table().refusal(move) == "not-now"
    assert Table().play(Start(), Time()).refusal(move) == "not-now"


@pytest.mark.parametrize("move", [Choose(0), Slide("S"), Found("S"), Pass("S"), Undo()])
def test_only_the_team_touches_the_card_and_the_letters(table, move):
    assert table.refusal(move, by=[2, 3]) == "not-on-team"


def test_either_member_of_the_team_starts_the_round_and_no_guesser():
    assert Table().refusal(Start(), by=[2]) == "not-on-team"
    assert Table().play(Start(), by=[1]).state.phase == "playing"


def test_the_word_can_change_until_the_first_clue_on_its_card(table):
    assert table.play(Choose(0), Choose(2)).state.hand.word == "c0"
    assert table.play(Slide("T")).refusal(Choose(1)) == "word-locked"
    assert table.play(Found(), Choose(1)).state.hand.word == "b1"


def test_a_clue_on_a_letter_already_slid_locks_the_word_too(table):
    assert table.play(Slide("T"), Found(), Slide("T")).refusal(Choose(1)) == "word-locked"


@pytest.mark.parametrize("word", [-1, 3])
def test_a_card_has_three_words(table, word):
    assert table.refusal(Choose(word)) == "no-such-word"


def test_a_slid_letter_stays_slid_and_usable_from_word_to_word(table):
    table.play(Slide("T"), Found(), Slide("T"), Slide("R"), Found())
    assert table.faces == {"S": "fresh", "T": "used", "B": "fresh", "R": "used"}
    assert (table.state.score, table.state.hand.words[0]) == (2, "a2")


@pytest.mark.parametrize("kind", [Slide, Found, Pass])
@pytest.mark.parametrize("letter", ["B", "A", "Z", "ST"])
def test_only_a_face_up_letter_can_be_named(table, kind, letter):
    assert table.play(Slide("S"), Pass("B")).refusal(kind(letter)) == "letter-not-up"


def test_a_found_word_needs_a_face_up_letter_used_this_round(table):
    assert table.refusal(Found()) == "no-letter-used"
    assert table.play(Slide("B"), Pass("B")).refusal(Found()) == "no-letter-used"
    assert table.play(Slide("S"), Found(), Found()).state.score == 2
    assert table.play(Time(), Confirm(), Start()).refusal(Found()) == "no-letter-used"


def test_found_can_slide_the_letter_that_the_team_forgot(table):
    table.play(Found("R"))
    assert (table.faces["R"], table.state.score) == ("used", 1)


def test_passing_flips_any_face_up_letter_and_draws_a_card(table):
    table.play(Slide("S"), Pass("S"), Pass("R"))
    assert table.faces == {"S": "flipped", "T": "fresh", "B": "fresh", "R": "flipped"}
    assert (table.state.score, table.state.hand.words[0]) == (0, "a2")


def test_flipping_the_fourth_letter_ends_the_round_and_draws_nothing(table):
    state = table.play(Found("S"), *map(Pass, "STBR")).state
    assert (state.phase, state.ending, state.drawn, state.score) == ("summary", "letters", 5, 1)
    assert GAME.due(state) is None


def test_the_card_in_hand_at_the_end_scores_nothing_and_leaves_the_game(table):
    table.play(Slide("S"), Time(), Confirm(), Start())
    assert (table.state.score, table.state.hand.words[0]) == (0, "a1")


@pytest.mark.parametrize("tap", [Slide("T"), Found("T"), Found(), Pass("S"), Pass("T")])
def test_undo_puts_the_card_the_letters_and_the_score_back(table, tap):
    before = table.play(Found("S"), Choose(1)).seen_by(0)
    assert table.play(tap).seen_by(0) != before
    assert table.play(Undo()).seen_by(0) == before
    assert table.play(Found()).state.hand.words[0] == "a2"


def test_undoing_a_pass_does_not_free_a_locked_word(table):
    assert table.play(Slide("S"), Pass("T"), Undo()).refusal(Choose(0)) == "word-locked"


def test_a_tap_can_be_taken_back_for_four_seconds_and_only_the_last(table):
    assert table.refusal(Undo()) == "too-late"
    table.play(Found("S"), Found())
    table.now = 4001
    assert table.refusal(Undo()) == "too-late"
    table.now = 4000
    assert table.play(Undo()).state.score == 1
    assert table.refusal(Undo()) == "too-late"


def test_a_card_that_comes_back_is_a_new_step_so_late_taps_miss_it(table):
    steps = [table.state.step, table.play(Found("S")).state.step, table.play(Undo()).state.step]
    assert steps == sorted(set(steps))


def test_a_round_is_skipped_only_when_a_team_member_is_away_and_without_the_penalty(table):
    assert table.play(Slide("T")).refusal(Skip(), by=[2], away=[3]) == "team-is-here"
    state = table.play(Skip(), Confirm(), by=[2], away=[0]).state
    assert (state.discarded, state.team) == ("T", (2, 3))


def test_only_a_device_with_a_team_seat_sees_the_card(table):
    table.play(Choose(1))
    assert (table.seen_by(1)["card"], table.seen_by(1, 2)["choice"]) == (("a0", "b0", "c0"), 1)
    assert table.seen_by(2, 3) == table.seen_by()
    assert not {"card", "choice"} & table.seen_by().keys()
    assert "b0" not in repr(table.play(Found("S")).seen_by(2))


def test_nobody_sees_a_card_before_the_round_starts():
    assert "a0" not in repr(Table().seen_by(0, 1))


def test_everyone_sees_what_the_round_will_cost(table):
    assert table.play(Slide("S")).seen_by()["cost"] == 4
    assert table.play(Found()).seen_by()["cost"] == 1
    assert table.play(Pass("R")).seen_by()["cost"] == 2
