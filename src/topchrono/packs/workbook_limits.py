"""Measures a workbook before it is loaded.

The loader builds every sheet as a full rectangle, with a copy of the text in each cell, and a failed
allocation ends the process. A file of one kilobyte can ask for gigabytes that way.
"""

import re
from collections import Counter
from collections.abc import Iterable
from xml.parsers import expat

from topchrono.errors import UserError
from topchrono.packs.model import MAX_BYTES

MAX_AREA = 2_000_000  # cells in the rectangles, from A1 to the last value, of all sheets together
_REFERENCE = re.compile(r"([A-Za-z]{1,7})([0-9]{1,10})")
_CONTENT = re.compile(rb"[<:](?:sheetData|sst|document-content)\b")


def check(parts: Iterable[bytes]) -> None:
    """Raises UserError if the workbook made of these files is too big to load, ValueError if unsound."""
    survey = _Survey()
    for part in parts:
        if _CONTENT.search(part.replace(b"\0", b"")):
            parser = expat.ParserCreate()
            parser.StartElementHandler = survey.start
            parser.EndElementHandler = survey.end
            parser.CharacterDataHandler = survey.text
            parser.StartDoctypeDeclHandler = _refuse_doctype
            try:
                parser.Parse(part, True)
            except expat.ExpatError as error:
                raise ValueError(error) from error
    shared = sum(survey.strings[at] * uses for at, uses in survey.uses.items() if at < len(survey.strings))
    if survey.characters + shared > 2 * MAX_BYTES:
        raise UserError("lists.unpacks-too-big", limit=MAX_BYTES // 2**20)


def _refuse_doctype(*_: object) -> None:
    raise ValueError("a workbook declares no entities")


def _count(text: str) -> int:
    number = int(text)
    if number < 0:
        raise ValueError(text)
    return number


class _Survey:
    """Follows the cells of both formats: xlsx gives their addresses, ods counts their repeats."""

    def __init__(self) -> None:
        self.strings: list[int] = []  # the length of each shared string
        self.uses: Counter[int] = Counter()
        self.characters = 0
        self.area = self.height = self.width = 0
        self.row = self.column = 0
        self.rows = self.columns = 1  # how many times the cell at hand is repeated
        self.length = 0
        self.shared = False
        self.value = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        named = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self.area += self.height * self.width
                self.height = self.width = self.row = 0
            case "row":
                self.row, self.column = _count(attributes.get("r", str(self.row + 1))), 0
            case "c":
                self._place(attributes.get("r"))
                self.shared = attributes.get("t") == "s"
            case "v" | "is" | "f":
                self.value = ""
                self._occupy()
            case "si":
                self.length = 0
            case "sst" if _count(named.get("uniqueCount", "0")) > MAX_AREA:
                raise ValueError("more shared strings than the file can hold")
            case "table-row":
                self.rows = _count(named.get("number-rows-repeated", "1"))
                self.row, self.column = self.row + self.rows, 0
            case "table-cell" | "covered-table-cell":
                self.columns = _count(named.get("number-columns-repeated", "1"))
                self.column += self.columns
                if any("value" in key or key == "formula" for key in named):
                    self._occupy()
                    self._weigh(len(named.get("string-value", "")) + len(named.get("formula", "")))
            case "s":
                self._weigh(_count(named.get("c", "1")))

    def end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self.strings.append(self.length)
            case "v" if self.shared:
                self.uses[_count(self.value.strip() or "0")] += 1
            case "table-row":
                self.rows = self.columns = 1

    def text(self, text: str) -> None:
        self.length += len(text)
        self.value = (self.value + text)[:20]
        self._weigh(len(text.strip()))

    def _weigh(self, characters: int) -> None:
        self.characters += characters * self.rows * self.columns

    def _place(self, reference: str | None) -> None:
        if reference is None:
            self.column += 1
        elif match := _REFERENCE.fullmatch(reference):
            self.row, self.column = int(match[2]), 0
            for letter in match[1].upper():
                self.column = self.column * 26 + ord(letter) - ord("@")
        else:
            raise ValueError(reference)

    def _occupy(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.area + self.height * self.width > MAX_AREA:
            raise UserError("lists.far-cell", row=self.height, column=self.width)
