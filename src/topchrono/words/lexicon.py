"""What is known of each deck word, read from `content/<lang>/lexicon/*.tsv`."""

from collections.abc import Iterator
from typing import NamedTuple

from topchrono import content
from topchrono.words.grammar import commas, lines


class Entry(NamedTuple):
    word: str
    family: list[str]
    translations: list[str]
    spellings: list[str]


def entries(lang: str) -> Iterator[Entry]:
    for path in sorted((content.folder(lang) / "lexicon").glob("*.tsv")):
        for line in lines(path):
            word, family, translations, spellings, *_ = [*line.split("\t"), "", "", ""]
            yield Entry(word.strip(), commas(family), commas(translations), commas(spellings))
