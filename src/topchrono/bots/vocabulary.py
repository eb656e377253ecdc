"""The book's words, numbered, and how to find them from what a player typed."""

from collections import defaultdict
from collections.abc import Mapping

from topchrono.bots.book import Book
from topchrono.words.folding import squash, tidy, tokens

SHORTEST_STEM = 4
SHORTEST_TYPO = 5
# What a reading of a clue counts for, when it is not the very word that was typed.
RELATED = 0.25


def lemmas(lang: str) -> Mapping[str, str]:
    """simplemma's lemma for each form, left compressed: that takes 4 MB, not 40."""
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    try:
        return StreamDictionaryFactory().get_dictionary(lang)
    except ValueError:
        return {}


class Vocabulary:
    """A plural or a second spelling shares its word's number. Marche and marché have one each."""

    def __init__(self, book: Book, lemmas: Mapping[str, str]) -> None:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        self._nearest, self._slips = process.extract, OSA.distance
        self._book, self._lemmas = book, lemmas
        self._respelt = {other: pair[0] for pair in book.grammar.spelling_pairs for other in pair[1:]}
        self.words: list[str] = []
        self._spelt: dict[str, int] = {}
        self._plain: defaultdict[str, list[int]] = defaultdict(list)
        for entry in book.entries.values():
            self._add(entry.word, joins=False)
        clues = dict.fromkeys(clue for entry in book.entries.values() for clue in entry.clues)
        for clue in sorted(clues, key=len):  # a singular comes before its plural
            self._add(clue, joins=clue.islower())
        self.keys = [self._key(word) for word in self.words]
        self._stems: defaultdict[str, list[int]] = defaultdict(list)
        for node, word in enumerate(self.words):
            for stem in self._stems_of(word):
                self._stems[stem].append(node)

    def _key(self, text: str) -> str:
        key = squash(text)
        return self._respelt.get(key, key)

    def _add(self, word: str, joins: bool) -> None:
        spelling, key = word.lower(), self._key(word)
        if spelling in self._spelt:
            return
        same = [n for n in self._plain.get(key, ()) if self.words[n].isascii() and word.isascii()]
        if joins and not same:
            same = sorted(self._singular(key), key=lambda n: not spelling.startswith(self.words[n]))
        node = self._spelt[spelling] = same[0] if same else len(self.words)
        if not same:
            self.words.append(word)
        if node not in self._plain[key]:
            self._plain[key].append(node)

    def _singular(self, key: str) -> list[int]:
        ones = map(self._key, self._book.singulars(key))
        return next((self._plain[one] for one in ones if one in self._plain), [])

    def _lemma(self, text: str) -> str:
        spelling = tidy(text).lower()
        return self._lemmas.get(spelling, spelling) if spelling.isalpha() else spelling

    def _stems_of(self, text: str) -> set[str]:
        suffixes = self._book.grammar.suffixes
        keys = {self._key(text), self._key(self._lemma(text))}
        cuts = {key[:cut] for key in keys for cut in range(SHORTEST_STEM, len(key)) if key[cut:] in suffixes}
        return keys | cuts | {key[:-1] for key in keys if key.endswith("e") and len(key) > SHORTEST_STEM}

    def same(self, text: str) -> list[int]:
        """The words that the referee would take this guess for: accents and number do not count."""
        key = self._key(text)
        return self._plain.get(key) or self._singular(key)

    def find(self, text: str) -> int | None:
        return self._spelt.get(tidy(text).lower(), next(iter(self.same(text)), None))

    def kin(self, text: str) -> list[int]:
        """The words that share a stem or a lemma with it."""
        return sorted({node for stem in self._stems_of(text) for node in self._stems.get(stem, ())})

    def typos(self, text: str) -> list[int]:
        """The words that are one slip away."""
        found = self._nearest(self._key(text), self.keys, scorer=self._slips, score_cutoff=1, limit=None)
        return [node for _, _, node in found]

    def readings(self, clue: str) -> dict[int, float]:
        """The words that a clue may stand for, and how surely."""
        found = dict.fromkeys((*self.kin(clue), *self.same(clue)), RELATED)
        node = self.find(clue)
        if node is None:
            node = self.find(self._lemma(clue))
        if node is not None:
            return found | {node: 1.0}
        if not found and len(parts := tokens(clue)) > 1:
            wanted = (part for part in parts if part not in self._book.grammar.small_words)
            return {node: RELATED for part in wanted for node in self.same(part)}
        if not found and len(clue) >= SHORTEST_TYPO and tidy(clue).lower() not in self._lemmas:
            return dict.fromkeys(self.typos(clue), RELATED)
        return found
