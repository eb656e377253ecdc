"""A pack is a named list of words or forfeits. This module holds its shape and its limits."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

import msgspec

from topchrono.errors import UserError

Kind = Literal["words", "forfeits"]

MAX_BYTES = 5 * 1024 * 1024
MAX_ENTRIES = 20_000
MAX_WORD = 60  # characters, like the next three
MAX_TITLE = 40
MAX_FORFEIT = 200
MAX_NAME = 60

# Controls, soft hyphens, direction overrides, byte order marks, lone surrogates and non-characters.
# The zero-width joiners stay: emoji and some scripts need them.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Composing takes quadratic time on a pile of accents, which no real word has.
_PILED_UP = re.compile(r"[^\w\x00-\x7f]{32}")


class Entry(msgspec.Struct, frozen=True, array_like=True):
    """A word; or a forfeit's instruction, and its title if it has one."""

    text: str
    title: str = ""


class Pack(msgspec.Struct, frozen=True):
    name: str
    kind: Kind
    entries: tuple[Entry, ...]


def clean(text: str) -> str:
    """One line of composed characters, with single spaces and nothing invisible."""
    text = " ".join(_INVISIBLE.sub("", text).split())
    return text if _PILED_UP.search(text) else unicodedata.normalize("NFC", text)


def sameness(text: str) -> str:
    """What two spellings of one entry share. Accents count: pêche and péché are two words."""
    return " ".join(text.casefold().replace("’", "'").replace("œ", "oe").split())


def tidy(entries: Iterable[Entry], kind: Kind) -> tuple[Entry, ...]:
    """The entries cleaned, in their order, without blanks or repeats. Raises UserError past a limit."""
    kept: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        text, title = clean(entry.text), clean(entry.title) if kind == "forfeits" else ""
        if not text:
            text, title = title, ""
        if not text:
            continue
        if kind == "words":
            _check_length(text, MAX_WORD, "lists.long-word")
        _check_length(text, MAX_FORFEIT, "lists.long-forfeit")
        _check_length(title, MAX_TITLE, "lists.long-title")
        kept.setdefault((sameness(text), sameness(title)), Entry(text, title))
        if len(kept) > MAX_ENTRIES:
            raise UserError("lists.too-many", limit=MAX_ENTRIES)
    return tuple(kept.values())


def _check_length(text: str, limit: int, key: str) -> None:
    if len(text) > limit:
        raise UserError(key, start=text[:30], length=len(text), limit=limit)
