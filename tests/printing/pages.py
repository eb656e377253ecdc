"""Reads a PDF as someone with scissors would: card by card."""

from functools import cache

import pypdfium2

from topchrono.printing import render

WIDTH, HEIGHT = 2.5 * 72, 3.5 * 72  # a poker card, in points


@cache
def printed(game, lang, **options):
    return pypdfium2.PdfDocument(render(game, lang, **options))


def slots(page):
    """The nine cards' edges, as (left, bottom, right, top), in reading order."""
    width, height = page.get_size()
    left, top = (width - 3 * WIDTH) / 2, (height + 3 * HEIGHT) / 2
    return [
        (left + column * WIDTH, top - (row + 1) * HEIGHT, left + (column + 1) * WIDTH, top - row * HEIGHT)
        for row in range(3)
        for column in range(3)
    ]


def squeezed(text):
    """Without spaces or hyphens, which depend on where the lines break."""
    return "".join(text.split()).translate(dict.fromkeys(map(ord, "-\x02\ufffe")))


def page_text(page):
    return squeezed(page.get_textpage().get_text_bounded())


def slot_texts(page):
    text = page.get_textpage()
    return [squeezed(text.get_text_bounded(*slot)) for slot in slots(page)]


def card_texts(document):
    """The text of each card that has any, in a PDF without backs."""
    return [text for page in list(document)[1:] for text in slot_texts(page) if text]


class Picture:
    """A page in grey, one pixel a point times `scale`."""

    def __init__(self, page, scale=1):
        self.bitmap = page.render(scale=scale, grayscale=True)
        self.pixels, self.scale, self.height = bytes(self.bitmap.buffer), scale, page.get_height()

    def darkest(self, x, y):
        """Within a point of (x, y), from the bottom left: 0 is black and 255 white."""
        column, row = round(x * self.scale), round((self.height - y) * self.scale)
        near = range(-self.scale, self.scale + 1)
        return min(self.pixels[(row + dy) * self.bitmap.stride + column + dx] for dx in near for dy in near)

    def ink(self):
        rows = (at * self.bitmap.stride for at in range(self.bitmap.height))
        return sum(255 * self.bitmap.width - sum(self.pixels[at : at + self.bitmap.width]) for at in rows)
