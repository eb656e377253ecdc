"""Runs Typst, with the fonts of declared packages alone, so that a PDF is the same on every computer."""

import json
import unicodedata
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import typst

from topchrono.errors import UserError
from topchrono.packs.model import Entry, Pack, clean, tidy

_TEMPLATES = Path(__file__).parent / "templates"
_EMOJI_GLUE = "\u200d\u20e3\ufe0e\ufe0f"


def pdf(data: dict[str, Any]) -> bytes:
    # Users' text goes in as JSON strings, which Typst never reads as markup.
    inputs = {"data": json.dumps(data)}
    compiler = _compiler("main.typ", inputs)
    return compiler.compile(format="pdf", pdf_tags=False)  # type: ignore[return-value]


def printable(pack: Pack) -> Pack:
    """The pack without the emoji that no font has. Any other missing character is refused by name."""
    used = set(pack.name).union(*(entry.text + entry.title for entry in pack.entries))
    missing = _missing(sorted(character for character in used if not character.isascii()))
    pictures = {character for character in missing if _is_picture(character)}
    without = dict.fromkeys(map(ord, [*pictures, *_EMOJI_GLUE]))
    entries = []
    for entry in pack.entries:
        kept = Entry(entry.text.translate(without), entry.title.translate(without))
        lost = missing.intersection(kept.text + kept.title if kept.text.strip() else entry.text)
        if lost:
            character = next(c for c in entry.text + entry.title if c in lost)
            raise UserError("print.no-glyph", entry=entry.text[:40], character=character)
        entries.append(kept)
    name = clean("".join(c for c in pack.name.translate(without) if c not in missing))
    return Pack(name, pack.kind, tidy(entries, pack.kind))


def _is_picture(character: str) -> bool:
    return unicodedata.category(character) in ("So", "Sk", "Cf") or "\U0001f000" <= character <= "\U0001faff"


def _missing(characters: list[str]) -> set[str]:
    if not characters:
        return set()
    compiler = _compiler("missing.typ", {"characters": json.dumps(characters)})
    return set(json.loads(compiler.query("<missing>", field="value", one=True)))


def _compiler(template: str, inputs: dict[str, str]) -> typst.Compiler:
    return typst.Compiler(_TEMPLATES / template, root=_TEMPLATES, font_paths=_fonts(), sys_inputs=inputs)


@cache
def _fonts() -> typst.Fonts:
    folders = [str(files(package) / "files") for package in ("font_fredoka_one", "font_source_sans_pro")]
    return typst.Fonts(include_system_fonts=False, font_paths=folders)
