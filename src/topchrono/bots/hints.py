"""What the team could have said, for a round's summary."""

from itertools import islice

from topchrono.bots.clues import fitting


def could_have_said(lang: str, word: str, letters: str) -> list[str]:
    """Up to three clues that start with one of the letters, best first; none for an unknown word."""
    return list(islice(fitting(lang, word, letters), 3))
