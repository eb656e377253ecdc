"""A language is a folder of data. This module finds the folders and reads their messages."""

import json
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent

Message = str | dict[str, str]  # a text, or one for each CLDR plural category of {count}


@cache
def languages() -> tuple[str, ...]:
    """Every language code. The first is the fallback for a reader whose language is missing."""
    found = sorted(path.parent.name for path in ROOT.glob("*/language.json"))
    return tuple(sorted(found, key=lambda lang: not facts(lang).get("fallback")))


def folder(lang: str) -> Path:
    return ROOT / lang


@cache
def facts(lang: str) -> dict[str, Any]:
    """The language's own name, its 20 Letter cards, and the room codes to avoid."""
    data: dict[str, Any] = json.loads((folder(lang) / "language.json").read_bytes())
    return data


@cache
def catalogue(lang: str, name: str) -> dict[str, Message]:
    data: dict[str, Message] = json.loads((folder(lang) / "messages" / f"{name}.json").read_bytes())
    return data


def catalogue_names(lang: str) -> list[str]:
    return sorted(path.stem for path in (folder(lang) / "messages").glob("*.json"))


@cache
def messages(lang: str) -> dict[str, Message]:
    return {key: value for name in catalogue_names(lang) for key, value in catalogue(lang, name).items()}


def text(lang: str, key: str, /, **values: object) -> str:
    message = messages(lang)[key]
    if isinstance(message, dict):
        from babel import Locale

        form = Locale(lang).plural_form(int(str(values["count"])))
        message = message.get(form, message["other"])
    return message.format(**values)


def best_language(wanted: str) -> str:
    """The best match for a locale (`fr_CA.UTF-8`) or a list of them (`de, fr;q=0.8`)."""
    codes = (part.strip()[:2].lower() for part in wanted.replace(":", ",").split(","))
    return next((code for code in codes if code in languages()), languages()[0])
