"""Takes any word apart: what it surely derives from, and the stems that it may share with others."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from topchrono.words.dictionary import Dictionary
from topchrono.words.forms import Forms
from topchrono.words.grammar import Grammar, rewritten

SHORTEST = 3  # letters in a root
_LONGEST_AFFIX = 9
_STEPS = 3  # un-help-ful-ness


class Analysis(NamedTuple):
    lemmas: frozenset[str]  # the word, and what it is a form or another spelling of
    bases: frozenset[str]  # those, and the words that they come from by a dependable rule
    pieces: frozenset[str]  # words seen in it after a weak prefix, or as half of a compound
    bare: frozenset[str]  # stems of the lemmas, with no suffix taken off
    stems: frozenset[str]  # what is left when any suffixes are taken off


def _endings(word: str, suffixes: frozenset[str]) -> Iterator[tuple[str, str]]:
    for cut in range(max(SHORTEST, len(word) - _LONGEST_AFFIX), len(word)):
        if word[cut:] in suffixes:
            yield word[:cut], word[cut:]


class Morphology:
    def __init__(self, grammar: Grammar, dictionary: Dictionary, forms: Forms) -> None:
        self._grammar = grammar
        self._dictionary = dictionary
        self._forms = forms
        self.analyse = lru_cache(maxsize=512)(self._analyse)

    def _analyse(self, word: str) -> Analysis:
        lemmas = self.lemmas(word)
        bases = set(lemmas)
        latest = lemmas
        for _ in range(_STEPS):
            latest = {base for derived in latest for base in self._parents(derived)} - bases
            bases |= latest
        pieces: set[str] = set()
        for lemma in lemmas - self._grammar.roots:
            pieces.update(self._unprefixed(lemma, self._grammar.loose_prefixes))
            for halves in self._halves(lemma):
                (bases if len(lemma) >= self._grammar.sure_compound else pieces).update(halves)
        bare = {stem for lemma in lemmas for stem in self._changed(lemma)}
        return Analysis(*map(frozenset, (lemmas, bases, pieces, bare, bare | self._stems(lemmas))))

    def lemmas(self, word: str) -> set[str]:
        found = {word}
        if word not in self._grammar.roots:
            found |= self._dictionary.lemmas(word) or self._forms.singulars(word)
        return {spelling for lemma in found for spelling in self._forms.spellings(lemma)}

    def _parents(self, word: str) -> Iterator[str]:
        if word in self._grammar.roots:
            return
        yield from self._unprefixed(word, self._grammar.prefixes)
        for stem, suffix in _endings(word, self._grammar.suffixes):
            candidates = rewritten(self._grammar.joins, f"{stem}+{suffix}")
            yield from (base for base in candidates if len(base) >= SHORTEST and base in self._dictionary)

    def _unprefixed(self, word: str, prefixes: frozenset[str]) -> Iterator[str]:
        for cut in range(1, min(_LONGEST_AFFIX, len(word) - SHORTEST)):
            if word[:cut] in prefixes and word[cut:] in self._dictionary:
                yield word[cut:]

    def _halves(self, word: str) -> Iterator[set[str]]:
        grammar, shortest = self._grammar, self._grammar.compound_part
        for cut in range(shortest, len(word) - shortest + 1):
            head, tail = word[:cut], word[cut:]
            if tail in grammar.loose_suffixes or head in grammar.loose_prefixes or head in grammar.prefixes:
                continue
            if head in self._dictionary and self._dictionary.is_lemma(tail):
                yield {head, tail, *self._forms.singulars(head)} - grammar.small_words

    def _changed(self, stem: str) -> set[str]:
        return {stem} | {new for new in rewritten(self._grammar.stem_changes, stem) if len(new) >= SHORTEST}

    def _stems(self, words: set[str]) -> set[str]:
        found: set[str] = set()
        latest = words
        for _ in range(_STEPS):
            open_words = latest - self._grammar.roots
            latest = {stem for w in open_words for stem, _ in _endings(w, self._grammar.loose_suffixes)}
            found |= latest
        return {new for stem in found for new in self._changed(stem)}
