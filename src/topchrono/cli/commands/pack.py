import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from topchrono.cli.common import say
from topchrono.errors import UserError

if TYPE_CHECKING:
    from topchrono.packs.model import Kind
    from topchrono.packs.result import Reading

app = typer.Typer()
pack = typer.Typer(no_args_is_help=True)
app.add_typer(pack, name="pack", help="Your own lists of words or forfeits.")

Column = Annotated[
    str | None,
    typer.Option(help="A column's number or name, all for every cell, or a choice that the notes offer."),
]


class KindName(StrEnum):
    words = "words"
    forfeits = "forfeits"


@pack.command()
def show(
    file: Annotated[str, typer.Argument(help="Text, CSV, xlsx, ods or JSON; - for standard input.")],
    kind: Annotated[KindName, typer.Option(help="What the list holds.")] = KindName.words,
    column: Column = None,
) -> None:
    """Print a list's entries as they are read, one a line. Notes go to standard error."""
    reading = read_aloud(file, "words" if kind is KindName.words else "forfeits", column)
    for entry in reading.entries:
        print(f"{entry.title}\t{entry.text}" if entry.title else entry.text)


def read_aloud(file: str, kind: "Kind", column: str | None) -> "Reading":
    """Reads the file, and tells standard error what was chosen and how to choose otherwise."""
    from topchrono.packs.model import MAX_BYTES
    from topchrono.packs.reading import read

    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        causes = {FileNotFoundError: "lists.no-file", IsADirectoryError: "lists.is-folder"}
        key = causes.get(type(error), "lists.unreadable")
        raise UserError(key, file=file, reason=error.strerror or "") from None
    reading = read(data, kind, filename="" if file == "-" else file, column=column)
    lines = [say(note.key, **note.values) for note in reading.notes]
    if others := [choice for choice in reading.choices if choice.id != reading.chosen]:
        lines.append(say("lists.other-ways"))
        for choice in others:
            label = say(choice.label.key, **choice.label.values)
            lines.append(f"  --column {choice.id:<12} {label} → {' · '.join(choice.samples)}")
    for line in [*lines, say(f"lists.count-{reading.kind}", count=len(reading.entries))]:
        print(line, file=sys.stderr)
    return reading
