"""The book as a network of words, linked both ways."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache

from topchrono.bots import parts
from topchrono.bots.book import Book, book
from topchrono.bots.clues import worth
from topchrono.bots.vocabulary import Vocabulary, lemmas
from topchrono.content import deck

Link = tuple[int, float, int]  # the word pointed to, how strongly, and the link's lot

# A link that is written only the other way round counts this much.
BACKWARD = 0.4
# How much likelier a word is to be on the card, as a logarithm. Players may bring their own words.
IN_DECK = 0.8
HAS_ENTRY = 0.3
NEAR_RANK = 4


class Network:
    def __init__(self, source: Book, vocabulary: Vocabulary, deck_words: Iterable[str]) -> None:
        self.vocabulary = vocabulary
        number = cache(vocabulary.find)
        rows: list[defaultdict[int, float]] = [defaultdict(float) for _ in vocabulary.words]
        self.closest: dict[int | None, list[int]] = {}
        mentions: Counter[int] = Counter()
        for word, clues in source.entries.values():
            node = number(word)
            others = list(dict.fromkeys(n for n in map(number, clues) if n is not None and n != node))
            assert node is not None
            self.closest.setdefault(node, others[:NEAR_RANK])
            mentions.update(others)
            for rank, other in enumerate(others):
                rows[other][node] += worth(rank)
                rows[node][other] += worth(rank) * BACKWARD
        keys = vocabulary.keys
        # For each word as a clue, the words that it points to, strongest first.
        self.links: list[list[Link]] = [
            [(other, strength, parts.lot(keys[node], keys[other])) for other, strength in _strongest(row)]
            for node, row in enumerate(rows)
        ]
        self.weight = [sum(row.values()) for row in rows]
        in_deck = set(map(number, deck_words))
        # The words that can be guessed. One mention is too little to go on.
        self.prior = {
            node: IN_DECK * (node in in_deck) + HAS_ENTRY * (node in self.closest)
            for node in range(len(rows))
            if node in self.closest or mentions[node] > 1
        }

    def is_near(self, word: str, guess: str) -> bool:
        """Whether each is among the first things that the other calls to mind."""
        one, other = self.vocabulary.find(word), self.vocabulary.find(guess)
        return other in self.closest.get(one, ()) and one in self.closest.get(other, ())


def _strongest(row: dict[int, float]) -> list[tuple[int, float]]:
    return sorted(row.items(), key=lambda item: -item[1])


@cache
def network(lang: str) -> Network:
    return Network(book(lang), Vocabulary(book(lang), lemmas(lang)), deck.words(lang))
