"""Matching guesses. A pair is written `word>guess`."""

from itertools import pairwise

import pytest

from topchrono import content
from topchrono.content import deck
from topchrono.words.folding import fold
from topchrono.words.referee import LONGEST, referee


def pairs(**by_language):
    cases = [
        (lang, *pair.strip().split(">")) for lang, text in by_language.items() for pair in text.split("|")
    ]
    return pytest.mark.parametrize(("lang", "word", "guess"), cases)


@pairs(
    fr="éléphant>ELEPHANT | cœur>coeur | pâte>pâté | porte-monnaie>portemonnaie | arc-en-ciel>Arc en ciel !"
    " | aujourd'hui>aujourd’hui | été>e\u0301te\u0301",
    en="T-shirt>tshirt | rainbow>rain bow | cafe>Café",
)
def test_case_accents_ligatures_hyphens_and_spaces_do_not_count(lang, word, guess):
    assert referee(lang).match(word, guess) == "yes"


@pairs(
    fr="avion>l’avion | avion>un avion | eau>de l'eau | La Joconde>joconde | se laver>laver | l’eau>l'eau",
    en="apple>an apple | moon>The Moon | run>to run | The Hobbit>hobbit",
)
def test_a_leading_article_does_not_count(lang, word, guess):
    assert referee(lang).match(word, guess) == "yes"


@pairs(
    fr="chat>chats | cheval>des chevaux | genou>genoux | œil>yeux | vitrail>vitraux | ciseaux>ciseau"
    " | pomme de terre>pommes de terre | arc-en-ciel>arcsenciel",
    en="box>boxes | fairy>fairies | leaves>leaf | child>children | snowman>snowmen | cactus>cacti"
    " | Flying saucer>flying saucers",
)
def test_singular_and_plural_are_one_word(lang, word, guess):
    assert referee(lang).match(word, guess) == "yes"


@pairs(
    fr="clé>clefs | oignon>ognon",
    en="colour>color | gray>grey | watercolor>watercolours | theatre>theater | apologise>apologize"
    " | tyre>tires",
)
def test_another_spelling_is_the_same_word(lang, word, guess):
    assert referee(lang).match(word, guess) == "yes"


@pairs(
    fr="poisson>poison | mer>mère | mère>mer | cours>cour | mois>moi | moi>mois | larme>l’arme | Paris>pari"
    " | chanter>chante | ver>vert | revers>rêver | rêver>revers",
    en="news>new | new>news | glasses>glass | prince>princess | four>for | prise>prize | car>cares | toes>to"
    " | desert>dessert | saw>see",
)
def test_a_different_real_word_is_never_yes(lang, word, guess):
    assert referee(lang).match(word, guess) != "yes"


@pairs(
    fr="chat>chta | girafe>giraffe | bateau>bato | souris>souri | hippopotame>l’hipopotamme",
    en="cat>cta | elephant>elefant | octopus>octopu | Flying saucer>flyng sauser",
)
def test_a_typo_is_almost(lang, word, guess):
    assert referee(lang).match(word, guess) == "almost"


@pairs(
    fr="chat>chaton | fourchette>fourche | jongleur>jongler | se brosser les dents>dent",
    en="teacher>teach | run>ran | deep>depth | Flying saucer>saucer",
)
def test_a_word_of_the_family_is_almost(lang, word, guess):
    assert referee(lang).match(word, guess) == "almost"


@pairs(
    fr="chat>chien | pain>bain | cheval>horse | chat>le | chat>",
    en="house>mouse | car>carpet | cat>?! | >cat",
)
def test_anything_else_is_no(lang, word, guess):
    assert referee(lang).match(word, guess) == "no"


def test_a_guess_past_the_limit_is_no():
    assert referee("en").match("cat", "cat" + "!" * LONGEST) == "no"


@pytest.mark.parametrize("lang", content.languages())
def test_a_deck_word_matches_itself_and_no_neighbour_in_the_alphabet(lang):
    words = sorted(deck.words(lang), key=fold)
    match = referee(lang).match
    assert [word for word in words if match(word, f"{fold(word).title()} ") != "yes"] == []
    assert [pair for pair in pairwise(words) if match(*pair) == "yes"] == []
