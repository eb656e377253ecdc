"""The book as a network: each word once, whatever its accents or number, linked both ways."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from math import log

from topchrono.bots import parts
from topchrono.bots.book import Book, book
from topchrono.bots.clues import worth
from topchrono.bots.vocabulary import Vocabulary
from topchrono.content import deck
from topchrono.words.folding import squash

Link = tuple[int, float, int]  # the other word, how strongly it calls this one to mind, and the lot

BACKWARD = 0.6  # a link that is only written the other way round counts this much
DECK = 1.5  # the deck's words are the likeliest, though players may bring their own
ENTRY = 0.3
NEAR_RANK = 4


class Network:
    def __init__(self, source: Book, deck_words: Iterable[str]) -> None:
        self.vocabulary = vocabulary = Vocabulary(source)
        size = len(vocabulary.words)
        strengths: list[defaultdict[int, float]] = [defaultdict(float) for _ in range(size)]
        self._closest: dict[int, list[int]] = {}
        mentions: Counter[int] = Counter()
        for word, clues in source.entries.values():
            node, others = vocabulary.spelt[word], [vocabulary.spelt[clue] for clue in clues]
            self._closest.setdefault(node, others[:NEAR_RANK])
            mentions.update(others)
            for rank, other in enumerate(others):
                if other != node:
                    strengths[other][node] += worth(rank)
                    strengths[node][other] += worth(rank) * BACKWARD
        keys = [squash(word) for word in vocabulary.words]
        # For each word as a clue, the words that it points to, strongest first.
        self.links: list[list[Link]] = [
            [(other, strength, parts.lot(keys[node], keys[other])) for other, strength in _strongest(row)]
            for node, row in enumerate(strengths)
        ]
        self.weight = [sum(row.values()) for row in strengths]
        in_deck = {vocabulary.find(word) for word in deck_words}
        # How likely each word is to be on a card, as a logarithm. One mention is too few to go on.
        self.prior = {
            node: DECK * (node in in_deck) + ENTRY * (node in self._closest) + 0 * log(1 + mentions[node])
            for node in range(size)
            if node in self._closest or mentions[node] > 1
        }

    def is_near(self, word: str, guess: str) -> bool:
        """Whether each is among the first things that the other calls to mind."""
        one, other = self.vocabulary.find(word), self.vocabulary.find(guess)
        if one is None or other is None:
            return False
        return other in self._closest.get(one, ()) and one in self._closest.get(other, ())


def _strongest(row: dict[int, float]) -> list[tuple[int, float]]:
    return sorted(row.items(), key=lambda item: -item[1])


@cache
def network(lang: str) -> Network:
    return Network(book(lang), deck.words(lang))
