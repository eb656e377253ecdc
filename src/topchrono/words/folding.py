"""Words as the games compare them: case, accents and ligatures do not count."""

import unicodedata

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "’": "'"})


def fold(word: str) -> str:
    if word.isascii():
        return word.lower()
    decomposed = unicodedata.normalize("NFKD", word.casefold().translate(_LIGATURES))
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def initial(word: str) -> str:
    """The Letter card that a clue needs: É is E and Œ is O. Empty if it starts with no letter or digit."""
    return next((c for c in fold(word) if c.isalnum()), "").upper()
