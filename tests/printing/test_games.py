import io
import json
from collections import Counter

import pypdf
import pytest

from tests.printing.pages import (
    HEIGHT,
    WIDTH,
    Picture,
    card_texts,
    page_text,
    printed,
    slot_texts,
    slots,
    squeezed,
)
from topchrono import content
from topchrono.content import deck
from topchrono.errors import UserError
from topchrono.games.time_no_time.cards import COPIES
from topchrono.printing import GAMES, render

LANGUAGES = content.languages()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_chrono_mots_has_20_letter_cards_then_80_word_cards(lang):
    cards = card_texts(printed("chrono-mots", lang))
    assert len(cards) == 100
    assert "".join(card[0] for card in cards[:20]) == content.facts(lang)["letters"]
    colours = [content.text(lang, f"print.{colour}").upper() for colour in ("purple", "green", "blue")]
    for card, words in zip(cards[20:], deck.cards(lang), strict=True):
        bands = (colour + "".join(words[at * 3 : at * 3 + 3]) for at, colour in enumerate(colours))
        assert card.startswith(squeezed("".join(bands)))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_time_no_time_has_every_copy_of_every_card_and_ten_blanks(lang):
    cards = Counter(card_texts(printed("time-no-time", lang)))
    assert cards.total() == 112
    assert cards[squeezed(content.text(lang, "print.blank"))] == 10
    for card, copies in COPIES.items():
        title, text = (squeezed(content.text(lang, f"card.{card}.{part}")) for part in ("title", "text"))
        assert sum(n for face, n in cards.items() if face.startswith(title) and face.endswith(text)) == copies


def token_places(page, among):
    picture = Picture(page)
    centres = (
        (left + WIDTH * (1 + 2 * column) / 4, bottom + HEIGHT * (1 + 2 * row) / 6)
        for left, bottom, _, _ in among(slots(page))
        for column in range(2)
        for row in range(3)
    )
    return {(round(x), round(y)) for x, y in centres if picture.darkest(x, y + 32) < 128}


def test_there_are_17_tokens_and_each_has_its_back_behind_it():
    *_, front, back = printed("time-no-time", "en", paper="letter", backs=True)
    fronts = token_places(front, lambda places: places[4:])
    backs = token_places(back, lambda places: places[3:5] + places[6:])
    assert len(fronts) == 17
    assert {(round(front.get_width() - x), y) for x, y in fronts} == backs


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rules_fit_the_first_page_and_leave_out_the_screen(game, lang, paper):
    page = printed(game, lang, **({} if paper == "a4" else {"paper": paper}))[0]
    text = page_text(page)
    for section in json.loads((content.folder(lang) / "rules.json").read_bytes())[game]:
        for rule in section["rules"]:
            assert (squeezed(rule["text"]) in text) is not section.get("screen", False)
    assert squeezed(content.text(lang, "print.house")) in text


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_cut_marks_in_the_margins_give_poker_cards(paper, size):
    document = printed("chrono-mots", "en", paper=paper, backs=True)
    assert {tuple(map(round, page.get_size())) for page in document} == {size}
    page = document[2]
    picture = Picture(page, scale=4)
    for left, bottom, right, top in slots(page)[::4]:
        margin_y, margin_x = slots(page)[0][3] + 9, slots(page)[2][2] + 9
        marks = [(left, margin_y), (right, margin_y), (margin_x, top), (margin_x, bottom)]
        assert all(picture.darkest(x, y) < 160 for x, y in marks)
        assert all(picture.darkest(x + 3, y + 3) == 255 for x, y in marks)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_lies_behind_its_front_when_flipped_on_the_long_edge(paper):
    pages = list(printed("chrono-mots", "en", paper=paper, backs=True))[2:]
    assert len(pages) == 24
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        backs = slot_texts(back)
        for index, face in enumerate(slot_texts(front)):
            wanted = face and "ChronoMots" + ("WORDS" if "PURPLE" in face else "LETTER")
            assert backs[index // 3 * 3 + 2 - index % 3] == wanted


def test_a_back_does_not_give_a_trap_away():
    pages = list(printed("time-no-time", "en", paper="letter", backs=True))
    assert "TRAP" in page_text(pages[-4])
    assert Picture(pages[-3]).pixels == Picture(pages[3]).pixels


@pytest.mark.parametrize("game", GAMES)
def test_saving_ink_keeps_every_word_and_uses_less_than_two_thirds(game):
    full, thrifty = printed(game, "en"), printed(game, "en", ink_saving=True)
    assert [set(card) for card in card_texts(thrifty)] == [set(card) for card in card_texts(full)]
    full_ink, thrifty_ink = (sum(Picture(page).ink() for page in document) for document in (full, thrifty))
    assert thrifty_ink < full_ink * 2 / 3


def test_fonts_are_embedded_and_come_from_the_declared_packages():
    pages = pypdf.PdfReader(io.BytesIO(render("chrono-mots", "fr"))).pages
    fonts = [font.get_object() for page in pages for font in page["/Resources"]["/Font"].values()]
    assert {font["/BaseFont"].split("+")[1].split("-")[0] for font in fonts} == {
        "FredokaOne",
        "SourceSansPro",
    }
    for font in fonts:
        assert {"/FontFile2", "/FontFile3"} & set(font["/DescendantFonts"][0].get_object()["/FontDescriptor"])


@pytest.mark.parametrize(
    ("game", "lang", "paper", "key"),
    [
        ("chess", "en", "a4", "game"),
        ("chrono-mots", "../en", "a4", "language"),
        ("chrono-mots", "en", "a3", "paper"),
    ],
)
def test_an_unknown_option_is_refused_by_name(game, lang, paper, key):
    with pytest.raises(UserError, match=f"unknown-{key}"):
        render(game, lang, paper=paper)
