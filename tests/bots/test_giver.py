from dataclasses import replace
from itertools import pairwise

import pytest

from tests.bots.tables import SCHOLAR, UNKNOWN, Round, moves, texts
from topchrono.bots.giver import MAX_CLUES
from topchrono.bots.levels import LEVELS
from topchrono.words.folding import initial

CAT = ("Zorblat", "cat", "Quuxette")


def after_a_find(game, faces):
    """The round as it stands with one word found and these faces."""
    game.set(faces=faces, attempts=(replace(game.state.hand, outcome="found"), game.state.hand))
    return game


def test_it_chooses_gives_clues_every_few_seconds_and_then_passes():
    made = Round(CAT, bots=[0]).wait(120_000)
    assert [move["type"] for _, _, move in made] == ["choose", *["clue"] * MAX_CLUES, "pass"]
    assert made[0][2]["word"] == 1
    assert len(set(texts(made, "clue"))) == MAX_CLUES
    assert all(4000 < b[0] - a[0] < 12_000 for a, b in pairwise(made[1:]))


def test_people_get_longer_to_type_than_bots():
    def second_clue(bots):
        game = Round(CAT, bots=[0])
        game.wait(8000)
        game.bots = frozenset(bots)
        return game.plan(0).at

    assert second_clue([0]) > second_clue([0, 1])


def test_it_picks_the_word_that_suits_the_letters():
    card = ("king", "zebra", "Zorblat")
    assert Round(card, bots=[0], table="QKXY").plan(0).move["word"] == 0  # queen
    assert Round(card, bots=[0], table="SXYZ").plan(0).move["word"] == 1  # stripes


def test_thrift_keeps_it_to_a_letter_already_used():
    def initials(thrift, pile=16):
        game = Round(CAT, bots=[0], level=SCHOLAR._replace(thrift=thrift), pile=pile)
        after_a_find(game, ("fresh", "fresh", "fresh", "used"))
        return "".join(map(initial, texts(game.wait(16_000), "clue")))

    assert initials(1) == "SS"
    assert "S" not in initials(0)
    assert initials(1, pile=0) == initials(0)  # the last round: nothing left to save for


def test_it_passes_words_that_it_does_not_know_without_a_clue():
    [(_, _, move)] = Round(UNKNOWN, bots=[0], table="CUPS").wait(10_000)
    assert move == {"type": "pass", "letter": "U"}


def test_a_pass_flips_a_letter_that_is_lost_anyway():
    game = after_a_find(Round(UNKNOWN, bots=[0], table="CUPS"), ("fresh", "fresh", "fresh", "used"))
    assert game.plan(0).move == {"type": "pass", "letter": "S"}


@pytest.mark.parametrize("card", [CAT, UNKNOWN])
def test_it_spends_no_fresh_letter_in_the_last_seconds(card):
    game = after_a_find(Round(card, bots=[0], table="CMPX"), ("fresh", "fresh", "fresh", "flipped"))
    game.set(ends=8000)
    game.wait(8000)
    assert game.state.faces == ("fresh", "fresh", "fresh", "flipped")


def test_it_answers_almost_to_a_near_guess_only():
    game = Round(("ship", "Zorblat", "Quuxette"), bots=[0], table="CAPS")
    game.wait(8000)
    for guess in ("banana", "boat", "Zorblat"):
        game.say(1, "guess", guess)
    game.wait(3000)
    assert [line.text for line in game.state.hand.lines if line.mark == "almost"] == ["boat"]


def test_wrong_guesses_do_not_hold_back_its_next_clue():
    game = Round(CAT, bots=[0])
    game.wait(8000)
    planned = game.plan(0)
    game.say(1, "guess", "banana")
    assert game.plan(0) == planned


@pytest.mark.parametrize("level", LEVELS.values())
def test_two_bots_choose_once_and_take_turns(level):
    made = Round(CAT, bots=[0, 1], players=3, level=level._replace(share=1)).wait(120_000)
    assert len(moves(made, "choose")) == len(moves(made, "pass")) == 1
    assert [seat for _, seat, move in made if move["type"] == "clue"] == [0, 1, 0, 1, 0, 1, 0]


@pytest.mark.parametrize("lost", [0, 1])
def test_a_bot_with_no_clue_leaves_the_card_to_its_teammate(lost):
    class Uneven(Round):
        def plan(self, seat):
            self.level = (
                LEVELS["hard"]._replace(share=0) if seat == lost else LEVELS["easy"]._replace(share=1)
            )
            return super().plan(seat)

    made = Uneven(CAT, bots=[0, 1], players=3).wait(120_000)
    assert [seat for _, seat, move in made if move["type"] == "clue"] == [1 - lost] * MAX_CLUES
    assert made[-1][2]["type"] == "pass"
