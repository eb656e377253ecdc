import re
import unicodedata
from collections import Counter
from itertools import permutations

import pytest

from topchrono import content
from topchrono.content import deck
from topchrono.words import lexicon
from topchrono.words.folding import fold
from topchrono.words.referee import referee

each_language = pytest.mark.parametrize("lang", content.languages())


@each_language
def test_a_deck_has_80_cards_of_9_words(lang):
    assert [len(card) for card in deck.cards(lang)] == [9] * 80


@each_language
def test_no_word_comes_twice_even_with_other_accents(lang):
    assert [word for word, count in Counter(map(fold, deck.words(lang))).items() if count > 1] == []


@each_language
def test_each_word_is_a_single_word_in_small_letters(lang):
    def is_plain(word):
        return re.fullmatch(r"[^\W\d_]+(-[^\W\d_]+)*", word) and word == unicodedata.normalize(
            "NFC", word.lower()
        )

    assert [word for word in deck.words(lang) if not is_plain(word)] == []


@each_language
def test_no_card_has_two_words_of_one_family(lang):
    kin = {"referee.same", "referee.family", "referee.maybe-family"}
    pairs = [pair for card in deck.cards(lang) for pair in permutations(card, 2)]
    assert [pair for pair in pairs if referee(lang).judge(*pair).reason in kin] == []


@each_language
def test_each_word_has_its_line_in_the_lexicon(lang):
    assert set(deck.words(lang)) - {entry.word for entry in lexicon.entries(lang)} == set()


def test_the_french_deck_has_the_words_of_the_rulebook_s_examples():
    assert {"table", "acide", "fourmi", "fourchette", "soleil", "niche", "souris"} <= set(deck.words("fr"))


@each_language
def test_there_are_20_different_letter_cards(lang):
    letters = content.facts(lang)["letters"]
    assert len(letters) == len(set(letters)) == 20


def test_the_letter_cards_suit_their_language():
    assert content.facts("fr")["letters"] == "ABCDEFGHIJLMNOPRSTUV"
    assert content.facts("en")["letters"] == "ABCDEFGHILMNOPRSTUVW"
