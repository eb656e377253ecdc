"""Which words exist in a language, and their lemmas: simplemma's list, folded and packed small."""

from collections.abc import Iterable, Iterator

from topchrono.words.folding import fold

_BUCKETS = 8192


class Dictionary:
    """Entries sit in a few thousand strings, which takes far less memory than a dict."""

    def __init__(self, entries: Iterable[tuple[str, str]]) -> None:
        buckets = [bytearray(b"\n") for _ in range(_BUCKETS)]
        last = folded = ""
        for form, lemma in entries:
            if lemma != last:  # the forms of one lemma come in a row
                last, folded = lemma, fold(lemma)
            key = fold(form)
            # A proper noun is stored with no lemma: nothing derives from it by rule.
            buckets[hash(key) % _BUCKETS] += f"{key}\t{'' if lemma[:1].isupper() else folded}\n".encode()
        self._buckets = [bytes(bucket) for bucket in buckets]

    def _entries(self, word: str) -> list[str]:
        bucket, key = self._buckets[hash(word) % _BUCKETS], f"\n{word}\t".encode(errors="replace")
        found = []
        end = 0
        while (start := bucket.find(key, end)) >= 0:
            end = bucket.index(b"\n", start + 1)
            found.append(bucket[start + len(key) : end].decode())
        return found

    def lemmas(self, word: str) -> set[str]:
        """What a folded word may be a form of. There can be several, since accents are gone."""
        return {lemma for lemma in self._entries(word) if lemma}

    def __contains__(self, word: str) -> bool:
        """Whether it is a common word, in any form."""
        return any(self._entries(word))

    def is_lemma(self, word: str) -> bool:
        return word in self._entries(word)

    def is_name(self, word: str) -> bool:
        return "" in self._entries(word)


def _known(lang: str, extra: Iterable[str]) -> Iterator[tuple[str, str]]:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    try:
        # A factory of our own that caches nothing, so that its large dict is freed once read.
        known = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(lang)
    except ValueError:
        known = {}
    yield from known.items()
    yield from ((word, word) for word in extra if not known.get(word, "").islower())


def load(lang: str, extra: Iterable[str] = ()) -> Dictionary:
    """simplemma's words, if it has the language, and the `extra` ones."""
    return Dictionary(_known(lang, extra))
