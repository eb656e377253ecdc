import pytest

from tests.games.chrono_mots.table import Table
from topchrono.games.chrono_mots.moves import Answer, Choose, Clue, Found, Guess, Pass, Slide, Undo, Whisper
from topchrono.games.moves import Start, Time
from topchrono.games.protocol import Illegal
from topchrono.words.referee import referee

CARDS = (("fourchette", "soleil", "souris"), ("niche", "acide", "fourmi"), ("table", "lune", "pain"))


class Doubter:
    def judge(self, word, clue):
        return "doubt", "referee.maybe-family"

    def initial(self, clue):
        return clue[0].upper()


def typed(letters="FECL", word=0, judge=None):
    return Table(letters=letters, cards=CARDS, referee=judge or referee("fr")).play(Start(), Choose(word))


def heard(table, *seats):
    return [(line["text"], line["mark"]) for line in table.seen_by(*seats)["lines"]]


def clued():
    return typed().play(Clue(0, "couvert"))


def test_the_team_chooses_its_word_before_its_first_clue():
    assert typed().play(Pass("L")).refusal(Clue(0, "chien")) == "choose-first"


def test_a_clue_slides_its_letter_locks_the_word_and_reaches_the_guessers():
    table = clued()
    assert (table.faces["C"], heard(table, 2)) == ("used", [("couvert", "")])
    assert table.refusal(Choose(1)) == "word-locked"


@pytest.mark.parametrize(("clue", "letter"), [("Été", "E"), ("été", "E"), ("ça", "C"), ("œil", "O")])
def test_accents_and_case_do_not_count_in_an_initial(clue, letter):
    assert typed("OECL", word=1).play(Clue(1, clue)).faces[letter] == "used"


def test_a_proper_noun_may_be_several_words_and_the_first_gives_the_initial():
    table = typed("XECL", word=1).play(Clue(0, "Louis XIV"))
    assert (table.faces["L"], table.faces["X"]) == ("used", "fresh")


@pytest.mark.parametrize("clue", ["portefeuille", "porte-monnaie"])
def test_a_compound_in_one_word_or_with_a_hyphen_is_a_clue(clue):
    assert heard(typed("PECL").play(Clue(0, clue)), 2) == [(clue, "")]


@pytest.mark.parametrize(
    ("word", "clue", "why"),
    [
        (0, "fourche", "family"),
        (0, "fork", "translation"),
        (1, "pomme de terre", "several"),
        (1, "soleil", "same"),
    ],
)
def test_an_illegal_clue_is_refused_and_the_team_is_told_why(word, clue, why):
    with pytest.raises(Illegal) as refused:
        typed("FPSL", word).play(Clue(0, clue, insist=True))
    assert (refused.value.code, refused.value.reason) == ("clue-refused", f"referee.{why}")


def test_a_clue_starts_with_a_face_up_letter():
    table = typed().play(Pass("C"), Choose(0))
    assert {table.refusal(Clue(0, clue)) for clue in ("chien", "maison")} == {"letter-not-up"}


def test_a_doubtful_clue_goes_through_marked_if_the_team_insists():
    table = typed(judge=Doubter())
    assert table.refusal(Clue(0, "four")) == "clue-doubt"
    assert heard(table.play(Clue(0, "four", insist=True)), 2) == [("four", "doubt")]
    assert table.play(Time()).seen_by()["played"][0]["clues"] == [{"text": "four", "doubt": True}]


def test_the_right_guess_scores_and_draws_the_next_card():
    table = clued().play(Guess(3, "Fourchettes"), by=[3])
    assert (table.state.score, table.state.hand.words, heard(table, 2)) == (1, CARDS[1], [])
    assert table.seen_by(2)["last_right"]["text"] == "Fourchettes"


def test_another_word_of_the_card_is_not_the_answer():
    assert clued().play(Guess(2, "soleil"), by=[2]).state.score == 0


def test_guesses_are_unlimited_and_never_push_the_clues_off_the_screen():
    table = clued().play(*[Guess(2, "couteau")] * 200, by=[2])
    assert heard(table, 2)[0] == ("couvert", "")
    assert len(heard(table, 2)) < 20
    assert table.play(Guess(2, "fourchette"), by=[2]).state.score == 1


def test_nothing_is_guessed_or_found_before_a_clue_on_that_card():
    table = clued().play(Found(), Choose(0))
    assert table.refusal(Guess(2, "niche"), by=[2]) == table.refusal(Found("F")) == "no-clue-yet"


@pytest.mark.parametrize(
    ("move", "by", "code"),
    [
        (Guess(0, "fourchette"), [0], "not-a-guesser"),
        (Guess(2, "fourchette"), [0, 2], "not-a-guesser"),
        (Guess(9, "fourchette"), [9], "not-a-guesser"),
        (Guess(3, "fourchette"), [2], "not-your-seat"),
        (Clue(2, "cuisine"), [2], "not-on-team"),
        (Clue(2, "cuisine"), [0, 2], "not-on-team"),
        (Clue(1, "cuisine"), [0], "not-your-seat"),
        (Whisper(2, "psst"), [0, 2], "not-on-team"),
        (Answer(0, "yes"), [2], "not-on-team"),
    ],
)
def test_each_player_types_in_their_own_name_and_role(move, by, code):
    assert clued().refusal(move, by=by) == code


@pytest.mark.parametrize(("text", "code"), [(" \t", "empty-text"), ("c" * 81, "text-too-long")])
def test_a_line_is_neither_empty_nor_endless(text, code):
    table = clued()
    assert table.refusal(Clue(0, text)) == table.refusal(Whisper(0, text)) == code
    assert table.refusal(Guess(2, text), by=[2]) == code


@pytest.mark.parametrize("answer", ["no", "almost"])
def test_the_team_answers_a_guess_and_nothing_else(answer):
    table = clued().play(Guess(2, "couteau"), by=[2])
    assert heard(table.play(Answer(1, answer)), 2)[1] == ("couteau", answer)
    assert table.refusal(Answer(0, answer)) == table.refusal(Answer(2, answer)) == "no-such-guess"


def test_the_team_s_yes_scores_and_can_be_taken_back_with_the_word_still_secret():
    table = clued().play(Guess(2, "trident"), by=[2]).play(Answer(1, "yes"))
    assert table.state.score == 1
    assert "fourchette" not in repr(table.seen_by(2))
    assert (table.play(Undo()).state.score, heard(table, 2)) == (0, [("couvert", ""), ("trident", "")])


def test_a_clue_on_the_next_card_ends_the_chance_to_undo():
    assert clued().play(Found(), Choose(0), Clue(0, "chien")).refusal(Undo()) == "too-late"


def test_guessers_never_hear_the_team_s_whispers():
    table = typed().play(Whisper(0, "la première ?"))
    assert (heard(table, 1), heard(table, 2)) == ([("la première ?", "")], [])
    assert "première" not in repr(table.play(Choose(2), Time()).seen_by(2))


def test_a_game_is_spoken_or_typed_never_both():
    assert typed().refusal(Slide("F")) == "typed-only"
    spoken = Table().play(Start(), Choose(0))
    assert {spoken.refusal(kind(0, "sel")) for kind in (Clue, Guess, Whisper)} == {"spoken-only"}
