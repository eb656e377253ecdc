import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.packs.books import ods, xlsx
from topchrono import content
from topchrono.content import deck
from topchrono.packs.reading import read

WORDS = ["Araignée", "chat", "nœud papillon", "arc-en-ciel", "aujourd'hui", "101 dalmatiens"]
THEMES = ["Bêtes", "Bêtes", "Divers", "Divers", "Divers", "Bêtes"]


def each(pattern, separator="\n"):
    return separator.join(
        pattern.format(w=word, n=n, t=theme, d=n % 2 + 1, a="abcdef"[n - 1])
        for n, (word, theme) in enumerate(zip(WORDS, THEMES, strict=True), 1)
    )


def grid(separator, width=3):
    return "\n".join(separator.join(WORDS[at : at + width]) for at in range(0, len(WORDS), width))


def words(data, **options):
    reading = read(data.encode() if isinstance(data, str) else data, "words", **options)
    return [entry.text for entry in reading.entries]


LINES = each("{w}")
PATTERNS = [
    *("- {w}", "* {w}", "• {w}", "•{w}", "-{w}", "•\t{w}", "\t{w}", "  – {w}", "- [ ] {w}", "[x] {w}"),
    *("{n}. {w}", "{n}) {w}", "({n}) {w}", "{n} - {w}", "{n} {w}", "{n}.\t{w}", "{n}: {w}", "#{n} {w}"),
    *("{a}) {w}", '"{w}"', "'{w}'", "“{w}”", "«\u00a0{w}\u00a0»", '"{w}",', "{w},", "{w} ;", "{w}."),
    *("{w}*", "{w} **", "**{w}**", "<b>{w}</b>&nbsp;", "\x1b[31m{w}\x1b[0m", '- "{w}"*,', "{w}\n", ",{w},,"),
    *("{w};{t};{d}", "{t},{w}", "{n}\t{w}", "{n},{w},{t}", "{w}\t{d}", "{w} | {t}", '"{w}", "{t}"'),
    "{w};ce qui se dit quand on veut le faire deviner {n}",
]
TOPS = ["Mot", "WORDS", "Mot(s) à deviner", "Ma liste de mots", "Pour samedi :", "# Samedi", "Chez Léa\n"]
TOPS += ["Samedi\n======", "Chez Léa\n\nMots", "Animaux\n", "Word list, week 3\n", "Mot;", "// samedi"]
SHAPES = [
    *(each(pattern) for pattern in PATTERNS),
    *(f"{top}\n{LINES}" for top in TOPS),
    *(each("{w}", separator) for separator in ("\r\n", "\r", ",", ", ", ";", " ; ", "\t", " | ", "\u2028")),
    *(grid(separator, width) for separator in (", ", ";", "\t") for width in (2, 3, 4)),
    each('"{w}"', ", "),
    each("{w}", ", ") + ".",
    each("{n}. {w}", ", "),
    "[" + each("{w}", ", ") + "]",
    *(each("{w},{t},{d}").replace(",2", f",{odd}", 1) for odd in ("n/a", "NaN", "#DIV/0!", "about 2")),
    *(grid(gap) for gap in ("   ", " / ", " - ", "、")),
    "Animaux\n" + LINES.replace("chat\n", "chat\n\nObjets\n"),
    "Word list\nExported: 2024-01-02\n\n" + LINES,
    "POUR SAMEDI\n" + LINES,
    each("{w};Actions;facile").replace("facile", "moyen", 1),
    f"const words = {json.dumps(WORDS)};",
    "Samedi\n" + each("- {w}"),
    "Samedi\n" + each("{w}", ", "),
    "Samedi;;\n;;\n" + grid(";"),
    "Facile;Moyen;Difficile\n" + grid(";"),
    "Mot 1,Mot 2,Mot 3\n" + grid(","),
    "PETITS,MOYENS,GRANDS\n" + grid(","),
    "Araignée, chat; nœud papillon, arc-en-ciel, aujourd'hui, 101 dalmatiens",
    "Bêtes : Araignée, chat\nDivers : nœud papillon, arc-en-ciel, aujourd'hui, 101 dalmatiens",
    "## Bêtes\nAraignée\nchat\n---\nDivers :\nnœud papillon\narc-en-ciel\naujourd'hui\n101 dalmatiens",
    "Word;Category;Difficulty\n" + each("{w};{t};{d}"),
    "Niveau,Thème,Mot\n" + each("{d},{t},{w}"),
    "#,Mot\n" + each("{n},{w}"),
    "Chose,Famille de choses,Force\n" + each("{w},{t},{d}"),
    "sep=;\nMot;Thème\n" + each("{w};{t}"),
    "Samedi,,\n,,\nMot,Thème,Niveau\n" + each("{w},{t},{d}") + "\nTotal,,9\n,,\n",
    "# Exported: today\nDetails,,Values\nMot,Thème,Niveau\n,,-\n" + each("{w},{t},{d}"),
    "Auteur,Léa\nDate,2024-01-02\n\nMot,Thème\n" + each("{w},{t}"),
    "Mot;Remarque\n" + each("{w};un, deux, trois"),
    "| Mot | Niveau |\n|---|:--:|\n" + each("| {w} | {d} |"),
    "```csv\nMot,Niveau\n" + each("{w},{d}") + "\n```",
    unicodedata.normalize("NFD", LINES),
    LINES.replace(" ", "\u00a0"),
    LINES.encode().decode("cp1252"),
    json.dumps(WORDS),
    json.dumps({"name": "Samedi", "tags": ["soir"], "words": WORDS}, indent=1),
    json.dumps([{"id": n, "word": word} for n, word in enumerate(WORDS)]),
    json.dumps([WORDS[:3], WORDS[3:]]),
    json.dumps([WORDS[0], *({"word": word} for word in WORDS[1:])]),
    json.dumps([{"category": "a", "words": WORDS[:2]}, {"category": "b", "words": WORDS[2:]}]),
    "// mine\n[" + each('"{w}",') + "]",
    repr(WORDS),
    each('{{"mot": "{w}"}}'),
]


@pytest.mark.parametrize("text", SHAPES, ids=lambda text: ascii(text[:40]))
def test_every_shape_gives_what_the_clean_list_gives(text):
    assert words(text) == WORDS


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
def test_every_encoding_gives_the_same_words(encoding):
    assert words(LINES.encode(encoding)) == WORDS


@pytest.mark.parametrize("word", ["été", "Île", "cœur", "À bientôt", "l’eau", "Noël", "ça", "ÉLÈVE"])
def test_one_accent_is_enough_for_windows_1252(word):
    assert words(f"chat\n{word}".encode("cp1252")) == ["chat", word]


def test_a_file_that_is_utf8_in_part_is_read_whole():
    assert words("été\n".encode() + "forêt\n".encode("cp1252")) == ["été", "forêt"]


def test_another_alphabet_is_guessed_and_the_guess_is_told():
    russian = ["кошка", "собака", "медведь", "большой красный дом", "солнце", "дерево", "хорошая погода"]
    reading = read("\n".join(russian).encode("cp1251"), "words")
    assert [entry.text for entry in reading.entries] == russian
    assert reading.notes[0].key == "lists.encoding-guessed"


@pytest.mark.parametrize("book", [lambda rows: xlsx(Sheet=rows), ods], ids=["xlsx", "ods"])
@pytest.mark.parametrize(
    "rows",
    [
        [[word] for word in WORDS],
        [["Samedi"], [], ["", "Thème", "Mot"], *(["", *pair] for pair in zip(THEMES, WORDS, strict=True))],
        [WORDS[:3], WORDS[3:]],
        [[LINES]],
        [["Mot,Thème"], *([line] for line in each("{w},{t}").split("\n"))],
    ],
    ids=["column", "table", "grid", "one cell", "csv in column A"],
)
def test_a_workbook_gives_what_the_clean_list_gives(book, rows):
    assert words(book(rows)) == WORDS


def test_a_number_in_a_sheet_is_read_as_it_shows():
    assert words(xlsx(Sheet=[["chat"], [1984], [3.5], [0]])) == ["chat", "1984", "3.5", "0"]


@pytest.mark.parametrize(
    "entry",
    [
        *("7 nains", "3.14", "J. K. Rowling", "U.S.A.", "C++", "R2-D2", "#metoo", "-18", "Tom & Jerry"),
        *("mot", "nom", "total", "jeu de mots", "Paris, Texas", "20 000 lieues", "9-1-1", "1984", "🐸"),
        *("'tis", '12"', "rock 'n' roll", '"Oui" ou "non"', "Mission : impossible", "M*A*S*H", "=1+1"),
    ],
)
def test_what_belongs_to_an_entry_stays(entry):
    assert words(f"chat\n{entry}\nchien\nloup") == ["chat", entry, "chien", "loup"]


def test_a_lone_quote_does_not_swallow_the_lines_after_it():
    assert words('"chat\nchien\nloup') == ['"chat', "chien", "loup"]


def test_repeats_are_dropped_and_counted_but_accents_tell_words_apart():
    reading = read("pêche\npéché\nPêche\n pêche*\ncœur\ncoeur".encode(), "words")
    assert [entry.text for entry in reading.entries] == ["pêche", "péché", "cœur"]
    assert reading.repeats == 3


def test_a_clean_list_needs_no_note_and_no_question():
    reading = read(LINES.encode(), "words", filename="lists/Chez_Léa.txt")
    assert (reading.notes, reading.choices, reading.name) == ((), (), "Chez Léa")


@pytest.mark.parametrize("lang", content.languages())
def test_the_deck_as_the_command_prints_it_is_a_grid_of_words(lang):
    assert words("\n".join("\t".join(card) for card in deck.cards(lang))) == deck.words(lang)


@given(st.data(), st.sampled_from(content.languages()), st.sampled_from(["\n", ", ", ";", "\t"]))
def test_no_ordinary_word_is_lost_without_a_note(data, lang, separator):
    chosen = data.draw(st.lists(st.sampled_from(deck.words(lang)), min_size=3, max_size=20, unique=True))
    reading = read(separator.join(chosen).encode(), "words")
    texts = [entry.text for entry in reading.entries]
    assert texts == chosen or (texts == chosen[1:] and reading.notes)


def test_a_grid_keeps_all_its_words_beside_a_column_of_remarks():
    assert words("a1,b1,c1,seen\na2,b2,c2,seen") == ["a1", "b1", "c1", "a2", "b2", "c2"]
