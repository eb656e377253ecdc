"""Fills the box for a new game: the built-in deck, packs, and what was written in the lobby."""

import random
from collections.abc import Mapping

from topchrono import content
from topchrono.content import deck
from topchrono.games.protocol import Box, Illegal
from topchrono.packs.dealing import CHOICE, Blend, card_count, word_cards
from topchrono.packs.model import Entry, Kind, Pack, sameness
from topchrono.rooms.model import Party

# A game takes this many from a larger pack, so that dealing stays quick.
SAMPLE = 1500


def entries(party: Party, kind: Kind, packs: Mapping[str, Pack]) -> tuple[Entry, ...]:
    if kind not in party.packs:
        return ()
    if party.packs[kind].id not in packs:
        raise Illegal("pack-gone")
    return packs[party.packs[kind].id].entries


def _blend(party: Party, words: int) -> Blend:
    return "fill" if words < CHOICE and party.settings.blend == "alone" else party.settings.blend


def own_word_count(party: Party) -> int:
    return len(party.words) + (party.packs["words"].count if "words" in party.packs else 0)


def cards_made(party: Party) -> int:
    words = own_word_count(party)
    return card_count(words, _blend(party, words))


def plain_box(lang: str, typed: bool) -> Box:
    return Box(letters=content.facts(lang)["letters"], cards=deck.cards(lang), typed=typed)


def _some(items: tuple[Entry, ...], rng: random.Random) -> list[Entry]:
    return rng.sample(items, min(len(items), SAMPLE))


def fill_box(party: Party, packs: Mapping[str, Pack], typed: bool, seed: int) -> Box:
    rng = random.Random(seed)
    plain = plain_box(party.settings.lang, typed)
    own = [item.text for item in party.words] + [e.text for e in _some(entries(party, "words", packs), rng)]
    words = list({sameness(word): word for word in own}.values())
    blanks = [(blank.title, blank.text) for blank in party.blanks]
    blanks += [(entry.title, entry.text) for entry in _some(entries(party, "forfeits", packs), rng)]
    return Box(
        letters=plain.letters,
        cards=tuple(word_cards(words, plain.cards, _blend(party, len(words)), rng)) if words else plain.cards,
        own_words=frozenset(words),
        blanks=tuple(blanks),
        blanks_only=party.settings.blanks_only and bool(blanks),
        typed=typed,
    )
