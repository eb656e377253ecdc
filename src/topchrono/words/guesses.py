"""Is a guess the word, nearly the word, or something else?"""

from rapidfuzz.distance import OSA

from topchrono.words.dictionary import Dictionary
from topchrono.words.folding import tokens
from topchrono.words.forms import Forms
from topchrono.words.grammar import Grammar
from topchrono.words.kinship import Kin, Kinship


class Guesses:
    def __init__(self, grammar: Grammar, dictionary: Dictionary, forms: Forms, kinship: Kinship) -> None:
        self._grammar = grammar
        self._dictionary = dictionary
        self._forms = forms
        self._kinship = kinship

    def match(self, word: str, guess: str) -> str:
        if self.same(word, guess):
            return "yes"
        wanted, given = ("".join(self._readings(text)[-1]) for text in (word, guess))
        if any(self._is_typo(spelling, given) for spelling in self._forms.spellings(wanted)):
            return "almost"
        if given not in self._dictionary and any(
            self._is_typo(p, given) for p in self._forms.plurals(wanted)
        ):
            return "almost"
        return "almost" if self._kinship.between(word, guess) >= Kin.LIKELY else "no"

    def same(self, word: str, guess: str) -> bool:
        given = {"".join(reading) for reading in self._readings(guess)}
        for parts in self._readings(word):
            if len(parts) > 1 and given & self._forms.spellings("".join(parts)):
                return True
            # Spaces do not count, so the parts are looked for one after the other in the solid guess.
            rest = given
            for part in parts:
                forms = self._forms.all(part)
                rest = {text[len(form) :] for text in rest for form in forms if text.startswith(form)}
                if not rest:
                    break
            if "" in rest:
                return True
        return False

    def _readings(self, text: str) -> list[list[str]]:
        """Its words, then its words without a leading article."""
        parts = tokens(text)
        cuts = [len(article) for article in self._grammar.articles if tuple(parts[: len(article)]) == article]
        return [parts, *(parts[cut:] for cut in sorted(cuts) if parts[cut:])]

    def _is_typo(self, word: str, guess: str) -> bool:
        slips = OSA.distance(word, guess, score_cutoff=2)
        if guess in self._dictionary:
            # A real word was probably meant: to say "almost" to house for mouse would mislead.
            return slips == 1 and len(word) >= 5 and word[0] == guess[0]
        allowed = 2 if len(word) >= 8 else 1 if min(len(word), len(guess)) >= 3 else 0
        return slips <= allowed or self._sound(word) == self._sound(guess)

    def _sound(self, word: str) -> str:
        for pattern, new in self._grammar.sounds:
            word = pattern.sub(new, word)
        return word
