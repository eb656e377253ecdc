import csv
import io
import json

import pytest

from tests.packs.books import ods, xlsx
from topchrono.packs.model import Entry
from topchrono.packs.reading import read

ROWS = [
    ["Frog", "Jump three times, then croak."],
    ["Echo", '"Hello" is your word: say it twice.'],
    ["Statue", "Stand still; do not blink."],
    ["Athlete", "10 push-ups, 1,5 seconds each!"],
]
TEXTS = [text for _, text in ROWS]


def each(pattern):
    return "\n".join(pattern.format(title=title, text=text, n=n) for n, (title, text) in enumerate(ROWS, 1))


def saved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def forfeits(data, **options):
    return list(read(data.encode() if isinstance(data, str) else data, "forfeits", **options).entries)


@pytest.mark.parametrize(
    "data",
    [
        *(each(pattern) for pattern in ("{text}", "- {text}", "{n}. {text}", "{n}\t{text}", "{text}\n")),
        *(f"{top}\n{each('{text}')}" for top in ("Gages", "Our dares for Saturday", "Saturday\n", "Text")),
        saved([text] for text in TEXTS),
        saved([[text, ""] for text in TEXTS], delimiter=";"),
        saved([[text, ""] for text in TEXTS]),
        saved([TEXTS], quoting=csv.QUOTE_ALL),
        saved([["Forfeit", "Level"], *([text, 1] for text in TEXTS)]),
        saved([[text, n % 2] for n, text in enumerate(TEXTS)]),
        "Forfeit,Level\n" + each("{text},1"),
        "\t".join(TEXTS),
        json.dumps(TEXTS),
        xlsx(Sheet=[[text] for text in TEXTS]),
        ods([TEXTS[:2], TEXTS[2:]]),
    ],
    ids=lambda data: ascii(data[:30]) if isinstance(data, str) else "workbook",
)
@pytest.mark.parametrize("filename", ["", "list.csv"])
def test_punctuation_is_part_of_the_sentence(data, filename):
    assert forfeits(data, filename=filename) == [Entry(text) for text in TEXTS]


@pytest.mark.parametrize(
    "data",
    [
        *(each(f"{{title}}{mark}{{text}}") for mark in ("\t", ": ", " : ", " – ", " | ")),
        each("{n}. **{title}**: {text}"),
        each("- **{title}:** {text}"),
        each("{n}\t{title}\t{text}"),
        "Saturday\n\n" + each("{title}\t{text}"),
        "Title,Instruction\n" + each("{title},{text}"),
        "Titre;Consigne\n" + each("{title};{text}"),
        "Gage\tDescription\n" + each("{title}\t{text}"),
        "Instruction\tLevel\tTitle\n" + each("{text}\t{n}\t{title}"),
        each("{title}\n{text}\n"),
        saved(ROWS),
        saved(ROWS, delimiter=";"),
        saved([["Title", "Instruction"], *ROWS], quoting=csv.QUOTE_ALL),
        json.dumps([{"text": text, "title": title} for title, text in ROWS]),
        json.dumps(ROWS),
        xlsx(Sheet=ROWS),
        ods([["Titre", "Gage"], *ROWS]),
    ],
    ids=lambda data: ascii(data[:30]) if isinstance(data, str) else "workbook",
)
def test_a_forfeit_may_have_a_title(data):
    assert forfeits(data) == [Entry(text, title) for title, text in ROWS]


@pytest.mark.parametrize(
    "lines",
    [
        ["Jump, then croak", "Sit, then stand", "Turn, then bow"],
        ["Jump, turn, sit, stand"],
        ["Stand still; do not blink", "Sing; then bow"],
        ["Mime: a cat", "Sing a song", "Dance"],
        ['Say "yes", "no" and "maybe"', 'Shout "hip", "hip"'],
        ["10 push-ups", "5 squats", "20 jumps"],
    ],
)
def test_a_sentence_is_not_cut_even_when_every_line_has_the_same_mark(lines):
    assert forfeits("\n".join(lines), filename="list.csv") == [Entry(line) for line in lines]


def test_some_forfeits_may_go_without_a_title():
    text = "Sing a song.\nFrog\tJump three times.\nBow to your neighbour, slowly and deeply, with a hat."
    assert [entry.title for entry in forfeits(text)] == ["", "Frog", ""]


def test_one_line_of_forfeits_is_cut_at_its_semicolons():
    assert forfeits("Sing; Jump, then sit; Bow") == [Entry("Sing"), Entry("Jump, then sit"), Entry("Bow")]


def test_a_guessed_title_can_be_declined():
    assert forfeits(each("{title}: {text}"), column="lines")[0] == Entry(": ".join(ROWS[0]))
    assert forfeits(each("{text}\t{title}"), column="no-title")[0] == Entry(TEXTS[0])


def test_a_first_forfeit_in_capitals_is_no_header():
    assert len(forfeits(saved([[cell.upper() for cell in ROWS[0]], *ROWS[1:]]))) == len(ROWS)


def test_a_tab_inside_quotes_is_a_space():
    assert forfeits(saved([["Frog", "Jump,\ttwice"], *ROWS[1:]]))[0] == Entry("Jump, twice", "Frog")


def test_a_title_without_its_instruction_is_pointed_out():
    assert read(b"Title,Instruction\nFrog,\nEcho,Repeat", "forfeits").notes[-1].key == "lists.title-alone"


def test_numbered_titles_are_no_header():
    assert forfeits("Dare 1: Sing\nDare 2: Dance")[0] == Entry("Sing", "Dare 1")


def test_a_csv_whose_titles_are_mostly_empty_is_still_a_table():
    entries = forfeits(saved([ROWS[0], ["", "Sing a song."], ["", "Take a deep bow."]]))
    assert entries == [Entry(TEXTS[0], "Frog"), Entry("Sing a song."), Entry("Take a deep bow.")]
