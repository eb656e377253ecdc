"""Is a clue the word in a foreign language?"""

from collections import defaultdict

from topchrono import content
from topchrono.words import lexicon
from topchrono.words.folding import squash, tokens
from topchrono.words.forms import Forms
from topchrono.words.grammar import Grammar


class Translations:
    def __init__(self, lang: str, grammar: Grammar, forms: Forms) -> None:
        self._grammar = grammar
        self._forms = forms
        found: defaultdict[str, set[str]] = defaultdict(set)
        for entry in lexicon.entries(lang):
            found[squash(entry.word)].update(map(squash, entry.translations))
        # Read backwards, the other languages' lexicons cover words that people bring themselves.
        for other in set(content.languages()) - {lang}:
            for entry in lexicon.entries(other):
                for translation in entry.translations:
                    found[squash(translation)].add(squash(entry.word))
        self._of = {word: tuple(others) for word, others in found.items()}

    def found(self, word: str, clue: str) -> bool:
        """Whether the clue, or its plural, translates the word or one meaningful part of it."""
        parts = {squash(word), *(part for part in tokens(word) if part not in self._grammar.small_words)}
        known = {
            other for part in parts for form in self._forms.all(part) for other in self._of.get(form, ())
        }
        given = squash(clue)
        return bool(known) and (given in known or bool(self._forms.singulars(given) & known))
