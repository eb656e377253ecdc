"""The book's words, numbered, and how to find them from what a player typed."""

from collections import defaultdict

from topchrono.bots.book import Book
from topchrono.words.folding import squash

SHORTEST_STEM = 4


class Vocabulary:
    def __init__(self, book: Book) -> None:
        self._book = book
        self.words: list[str] = []
        self._nodes: dict[str, int] = {}
        heads = [entry.word for entry in book.entries.values()]
        clues = dict.fromkeys(clue for entry in book.entries.values() for clue in entry.clues)
        self.spelt = {word: self._add(word, []) for word in heads}
        for clue in sorted(clues, key=len):  # a singular comes before its plural, which joins it
            self.spelt[clue] = self._add(clue, [] if clue[0].isupper() else book.singulars(squash(clue)))
        self._stems: defaultdict[str, list[int]] = defaultdict(list)
        for node, word in enumerate(self.words):
            for stem in self._stems_of(squash(word)):
                self._stems[stem].append(node)

    def _add(self, word: str, singulars: list[str]) -> int:
        key = squash(word)
        node = next((self._nodes[one] for one in (key, *singulars) if one in self._nodes), len(self.words))
        if node == len(self.words):
            self.words.append(word)
        self._nodes[key] = node
        return node

    def _stems_of(self, key: str) -> list[str]:
        suffixes = self._book.grammar.suffixes
        return [key, *(key[:cut] for cut in range(SHORTEST_STEM, len(key)) if key[cut:] in suffixes)]

    def find(self, text: str) -> int | None:
        key = squash(text)
        if key in self._nodes:
            return self._nodes[key]
        return next((self._nodes[one] for one in self._book.singulars(key) if one in self._nodes), None)

    def kin(self, text: str) -> list[int]:
        """The other words that share a stem with it."""
        found = {node for stem in self._stems_of(squash(text)) for node in self._stems.get(stem, ())}
        return sorted(found - {self.find(text)})
