"""The book as a network of words, linked both ways."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from math import hypot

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
CLOSEST = 4
NEAR = 0.3  # the cosine between two words' links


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
            self.closest.setdefault(node, others[:CLOSEST])
            mentions.update(others)
            for rank, other in enumerate(others):
                rows[other][node] += worth(rank)
                rows[node][other] += worth(rank) * BACKWARD
        keys = vocabulary.keys
        self.weight = [sum(row.values()) for row in rows]
        # Arrays take a third of the memory that a tuple for each link would.
        self._links: list[tuple[array[int], array[float], array[int]]] = []
        for key, row in zip(keys, rows, strict=True):
            ends = sorted(row, key=row.__getitem__, reverse=True)
            lots = [parts.lot(key, keys[end]) for end in ends]
            self._links.append((array("i", ends), array("f", map(row.__getitem__, ends)), array("q", lots)))
            row.clear()
        in_deck = set(map(number, deck_words))
        # The words that can be guessed. One mention is too little to go on.
        self.prior = {
            node: IN_DECK * (node in in_deck) + HAS_ENTRY * (node in self.closest)
            for node in range(len(rows))
            if node in self.closest or mentions[node] > 1
        }

    def links(self, node: int) -> Iterator[Link]:
        """The words that this one points to as a clue, strongest first."""
        return zip(*self._links[node], strict=True)

    def is_near(self, word: str, guess: str) -> bool:
        """Whether each calls the other to mind at once, and both go with the same things."""
        one, other = self.vocabulary.find(word), self.vocabulary.find(guess)
        if one is None or other is None:
            return False
        if other not in self.closest.get(one, ()) or one not in self.closest.get(other, [one]):
            return False
        a, b = ({node: strength for node, strength, _ in self.links(end)} for end in (one, other))
        shared = sum(a[node] * b[node] for node in a.keys() & b.keys())
        return shared > NEAR * hypot(*a.values()) * hypot(*b.values())


@cache
def network(lang: str) -> Network:
    return Network(book(lang), Vocabulary(book(lang), lemmas(lang)), deck.words(lang))
