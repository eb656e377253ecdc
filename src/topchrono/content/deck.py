"""The built-in Word cards."""

from functools import cache

from topchrono import content


@cache
def cards(lang: str) -> tuple[tuple[str, ...], ...]:
    """Nine words a card: three purple, three green, three blue."""
    lines = (content.folder(lang) / "deck.tsv").read_text("utf-8").splitlines()
    return tuple(tuple(line.split("\t")) for line in lines)


def words(lang: str) -> list[str]:
    return [word for card in cards(lang) for word in card]
