"""How closely two words are related, from the lexicon, the listed families and general morphology."""

from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from os.path import commonprefix

from topchrono.words.folding import squash, tokens
from topchrono.words.grammar import Grammar
from topchrono.words.lexicon import Entry
from topchrono.words.morphology import Analysis, Morphology


class Kin(IntEnum):
    NONE = 0
    LOOKALIKE = 1
    LIKELY = 2
    FAMILY = 3


class Kinship:
    def __init__(self, grammar: Grammar, morphology: Morphology, lexicon: Iterable[Entry]) -> None:
        self._grammar = grammar
        self._analyse = morphology.analyse
        family: defaultdict[str, set[str]] = defaultdict(set)
        for entry in lexicon:
            for member in map(squash, entry.family):
                family[squash(entry.word)].add(member)
                family[member].add(squash(entry.word))
        self._family = {word: tuple(members) for word, members in family.items()}
        self._groups: dict[str, tuple[int, ...]] = {}
        for number, members in enumerate(grammar.families):
            for member in members:
                self._groups[member] = (*self._groups.get(member, ()), number)

    def parts(self, text: str) -> list[str]:
        """The meaningful words of a text, and the whole of it written solid."""
        found = tokens(text)
        if len(found) == 1:
            return found
        meaningful = [token for token in found if len(token) > 1 and token not in self._grammar.small_words]
        return list(dict.fromkeys(["".join(found), *meaningful]))

    def between(self, word: str, other: str) -> Kin:
        """The closest tie between any part of one text and any part of the other."""
        mine, theirs = ([self._analyse(part) for part in self.parts(text)] for text in (word, other))
        return max(self._pair(a, b) for a in mine for b in theirs)

    def _pair(self, a: Analysis, b: Analysis) -> Kin:
        if a.lemmas & b.lemmas:
            return Kin.FAMILY
        return max(self._towards(a, b), self._towards(b, a), self._sideways(a, b))

    def _towards(self, root: Analysis, word: Analysis) -> Kin:
        """Whether `word` is built on `root`."""
        listed = {member for lemma in root.lemmas for member in self._family.get(lemma, ())}
        if listed & word.lemmas or root.lemmas & word.bases:
            return Kin.FAMILY
        if root.bare & word.stems:
            return Kin.LIKELY
        return Kin.LOOKALIKE if root.lemmas & word.pieces else Kin.NONE

    def _sideways(self, a: Analysis, b: Analysis) -> Kin:
        """Whether both are built on something else."""
        if self._groups_of(a.bases) & self._groups_of(b.bases):
            return Kin.LIKELY
        if any(len(stem) >= 4 for stem in a.stems & b.stems):
            return Kin.LIKELY
        if any(len(commonprefix((x, y))) >= 6 for x in a.lemmas for y in b.lemmas):
            return Kin.LOOKALIKE
        return Kin.NONE

    def _groups_of(self, words: frozenset[str]) -> set[int]:
        return {number for word in words for number in self._groups.get(word, ())}
