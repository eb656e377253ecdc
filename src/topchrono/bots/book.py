"""The clue book, read from `content/<lang>/book/*.txt`: a word, a tab, and its clues, best first."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from topchrono import content
from topchrono.words.folding import squash, tidy
from topchrono.words.grammar import Grammar, commas, lines, rewritten

# A word with no entry borrows, as clues, the entries that list it this high, if there are enough.
BORROW_RANK = 10
FEWEST_BORROWED = 4


class Entry(NamedTuple):
    word: str
    clues: tuple[str, ...]


def entries(lang: str) -> Iterator[Entry]:
    for path in sorted((content.folder(lang) / "book").glob("*.txt")):
        for line in lines(path):
            word, _, clues = line.partition("\t")
            yield Entry(word.strip(), tuple(map(sys.intern, commas(clues))))


class Book:
    def __init__(self, written: Iterable[Entry], grammar: Grammar) -> None:
        self.grammar = grammar
        self.entries: dict[str, Entry] = {}
        for entry in written:
            self.entries.setdefault(entry.word.lower(), entry)
        listed: defaultdict[str, list[tuple[int, str]]] = defaultdict(list)
        for word, clues in self.entries.values():
            for rank, clue in enumerate(clues[:BORROW_RANK]):
                listed[clue].append((rank, word))
        self._known = dict(self.entries)
        written_keys = set(map(squash, self.entries))
        for word, sources in listed.items():
            plural = word.islower() and not written_keys.isdisjoint(self.singulars(squash(word)))
            if len(sources) >= FEWEST_BORROWED and not plural:
                self._known.setdefault(word.lower(), Entry(word, tuple(s for _, s in sorted(sources))))
        self._plain = {squash(word): entry for word, entry in reversed(self._known.items())}
        self._spelt = {clue for entry in self.entries.values() for clue in entry.clues}

    def find(self, word: str) -> Entry | None:
        """The entry for a word as a player wrote it: in any case, without accents, or in the plural."""
        word = tidy(word).lower()
        if word in self._known:
            return self._known[word]
        key = squash(word)
        if not word.isascii() and word in self._spelt:
            return None  # pâté is a word of its own, not a slip for pâte
        if key in self._plain:
            return self._plain[key]
        if word.title() in self._spelt:
            return None  # Paris is not several of anything
        return next((self._plain[one] for one in self.singulars(key) if one in self._plain), None)

    def singulars(self, key: str) -> list[str]:
        grammar = self.grammar
        if key in grammar.never_singular or key in grammar.never_plural:
            return []
        found = (one for one in rewritten(grammar.singulars, key) if key in rewritten(grammar.plurals, one))
        return sorted(found, key=lambda one: (-len(one), one))


@cache
def book(lang: str) -> Book:
    return Book(entries(lang), Grammar(lang))
