"""Which clues a word has, and which are best for the letters on the table."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from topchrono.bots import parts
from topchrono.bots.book import book
from topchrono.content import deck
from topchrono.words.folding import initial, squash
from topchrono.words.referee import referee


class Clue(NamedTuple):
    text: str
    key: str
    letter: str
    worth: float
    lot: int


def worth(rank: int) -> float:
    """How strongly the clue at this rank of an entry calls its word to mind: 1 for the first."""
    return 4 / (4 + rank)


@lru_cache(maxsize=256)
def clues_for(lang: str, word: str) -> tuple[Clue, ...]:
    """Best first. Nothing for a word that the book does not know."""
    entry = book(lang).find(word)
    if entry is None:
        return ()
    key = squash(entry.word)
    return tuple(
        Clue(text, squash(text), initial(text), worth(rank), parts.lot(key, squash(text)))
        for rank, text in enumerate(entry.clues)
    )


@cache
def _deck_words(lang: str) -> frozenset[str]:
    return frozenset(deck.words(lang))


@lru_cache(maxsize=4096)
def is_fair(lang: str, word: str, clue: str) -> bool:
    return referee(lang).judge(word, clue).ruling == "ok"


def fitting(lang: str, word: str, letters: str) -> Iterator[str]:
    """The fair clues that start with one of the letters, best first."""
    # A test holds that the deck's clues are fair, which saves loading the referee for spoken play.
    checked = word in _deck_words(lang)
    wanted = set(squash(letters).upper())
    for clue in clues_for(lang, word):
        if clue.letter in wanted and (checked or is_fair(lang, word, clue.text)):
            yield clue.text


@cache
def letter_worth(lang: str) -> Counter[str]:
    """How many of the book's clues start with each letter."""
    return Counter(initial(clue) for entry in book(lang).entries.values() for clue in entry.clues)
