import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from topchrono.errors import UserError
from topchrono.packs.dealing import card_count, word_cards

DECK = [tuple(f"deck {card} {place}" for place in range(9)) for card in range(80)]


def own(count):
    return [f"own {n}" for n in range(count)]


def colours(card):
    return [card[:3], card[3:6], card[6:]]


@given(st.integers(3, 400), st.integers(0, 90), st.sampled_from(["alone", "fill", "mix"]), st.integers())
def test_every_own_word_is_dealt_in_every_colour_and_never_twice_in_one(count, shared, blend, seed):
    words = own(count) + [word.upper() for card in DECK[:shared] for word in card[::4]]
    cards = word_cards(words, DECK, blend, random.Random(seed))
    assert len(cards) == card_count(len(words), blend)
    assert all(len({word.lower() for word in triple}) == 3 for card in cards for triple in colours(card))
    for colour in range(3):
        assert {word for card in cards for word in colours(card)[colour]} >= set(words)


def test_alone_uses_own_words_only():
    cards = word_cards(own(4), DECK, "alone", random.Random(0))
    assert len(cards) == 2
    assert {word for card in cards for word in card} == set(own(4))


def test_two_words_alone_make_no_card():
    assert card_count(2, "alone") == 0
    with pytest.raises(UserError, match="too-few"):
        word_cards(own(2), DECK, "alone", random.Random(0))


def test_fill_puts_own_cards_on_top_of_a_full_pile():
    cards = word_cards(own(7), DECK, "fill", random.Random(0))
    assert [card in DECK for card in cards] == [False] * 3 + [True] * 77


def test_mix_spreads_own_words_one_to_a_card_while_it_can():
    cards = word_cards(own(50), DECK, "mix", random.Random(0))
    assert [sum(word.startswith("own") for word in card[:3]) for card in cards] == [1] * 50 + [0] * 30


@pytest.mark.parametrize("blend", ["fill", "mix"])
def test_without_own_words_the_deck_is_dealt(blend):
    assert sorted(word_cards([], DECK, blend, random.Random(0))) == sorted(DECK)
