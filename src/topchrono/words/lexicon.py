"""What is known of each deck word, read from `content/<lang>/lexicon/*.tsv`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from topchrono import content
from topchrono.words.folding import squash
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


def translations(lang: str) -> dict[str, tuple[str, ...]]:
    """Each word's translations. Read backwards, the other languages' lexicons cover more words."""
    found: defaultdict[str, set[str]] = defaultdict(set)
    for other in content.languages():
        for entry in entries(other):
            if other == lang:
                found[squash(entry.word)].update(map(squash, entry.translations))
            else:
                for translation in entry.translations:
                    found[squash(translation)].add(squash(entry.word))
    return {word: tuple(others) for word, others in found.items()}
