"""The referee of typed play: judges clues and matches guesses. See docs/referee.md."""

from functools import cache
from typing import NamedTuple

from topchrono.words import folding

LONGEST = 200  # characters in a word, a clue or a guess; it bounds the work that one can ask for
MOST_WORDS = 12  # in a clue or a guess, unless the word to guess has more


class Verdict(NamedTuple):
    ruling: str  # "ok", "doubt" or "refused"
    reason: str  # a message key, empty for "ok"


class Referee:
    def __init__(self, lang: str) -> None:
        # Imported here so that importing this module costs the server's start nothing.
        from topchrono import content
        from topchrono.words import dictionary, lexicon
        from topchrono.words.forms import Forms
        from topchrono.words.grammar import Grammar
        from topchrono.words.guesses import Guesses
        from topchrono.words.kinship import Kinship
        from topchrono.words.morphology import Morphology
        from topchrono.words.phrases import Phrases

        entries = list(lexicon.entries(lang))
        self._grammar = grammar = Grammar(content.folder(lang) / "referee")
        self._dictionary = words = dictionary.load(lang, (entry.word for entry in entries))
        spellings = ([*map(folding.squash, (e.word, *e.spellings))] for e in entries if e.spellings)
        self._forms = forms = Forms(grammar, words, spellings)
        self._kinship = Kinship(grammar, Morphology(grammar, words, forms), entries)
        self._phrases = Phrases(grammar, words, forms)
        self._guesses = Guesses(grammar, words, forms, self._kinship)
        self._translations = lexicon.translations(lang)

    def judge(self, word: str, clue: str) -> Verdict:
        from topchrono.words.kinship import Kin
        from topchrono.words.phrases import Shape, tidy

        if max(len(word), len(clue)) > LONGEST:
            return Verdict("refused", "referee.too-long")
        word, clue = tidy(word), tidy(clue)
        if not folding.tokens(word):
            return Verdict("refused", "referee.no-word")
        if not folding.tokens(clue):
            return Verdict("refused", "referee.empty")
        if self._guesses.same(word, clue):
            return Verdict("refused", "referee.same")
        shape = self._phrases.shape(clue)
        if shape is Shape.SEVERAL:
            return Verdict("refused", "referee.several")
        translated = any(
            {folding.squash(clue), *self._forms.singulars(folding.squash(clue))}
            & set(self._translations.get(form, ()))
            for form in self._forms.all(folding.squash(word))
        )
        if translated and folding.fold(clue) not in self._dictionary:
            return Verdict("refused", "referee.translation")
        kin = self._kinship.between(word, clue)
        if kin is Kin.FAMILY:
            return Verdict("refused", "referee.family")
        if translated:
            return Verdict("doubt", "referee.maybe-translation")
        if kin:
            return Verdict("doubt", "referee.maybe-family")
        if shape is not Shape.FINE:
            return Verdict("doubt", "referee.maybe-several" if shape is Shape.GLUED else "referee.maybe-name")
        return Verdict("ok", "")

    def match(self, word: str, guess: str) -> str:
        from topchrono.words.phrases import tidy

        if max(len(word), len(guess)) > LONGEST:
            return "no"
        word, guess = tidy(word), tidy(guess)
        if not (folding.tokens(word) and folding.tokens(guess)):
            return "no"
        return self._guesses.match(word, guess)

    def initial(self, clue: str) -> str:
        return folding.initial(clue)


@cache
def referee(lang: str) -> Referee:
    """Does all the loading, so that no later call is slow."""
    return Referee(lang)
