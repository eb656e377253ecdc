"""Game records: what the games share to read one and play it through their real rules."""

from collections.abc import Callable, Mapping
from typing import Any

from topchrono.games.protocol import MAX_PLAYERS, MIN_PLAYERS, Context, Illegal, S


class BadRecord(Exception):
    """A record whose field `key` is missing or wrong."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key = key


def number(record: Mapping[str, Any], key: str, default: int | None, low: int, high: int) -> int:
    value = record.get(key, default)
    # JSON has one kind of number, and some programs write 4 as 4.0.
    if type(value) not in (int, float) or not low <= value <= high or value % 1:
        raise BadRecord(key)
    return int(value)


def strings(record: Mapping[str, Any], key: str) -> list[str]:
    value = record.get(key)
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise BadRecord(key)
    return value


def seats_of(record: Mapping[str, Any]) -> tuple[int, ...]:
    return tuple(range(number(record, "players", None, MIN_PLAYERS, MAX_PLAYERS)))


def seed_of(record: Mapping[str, Any]) -> int:
    seed = record.get("seed", 0)
    if type(seed) is not int:
        raise BadRecord("seed")
    return seed


def play_through(
    state: S,
    record: Mapping[str, Any],
    read_move: Callable[[str], object],
    play: Callable[[S, Any, Context], S],
    confirm: object,
) -> tuple[S, list[int]]:
    """The last state, and the indexes of the moves refused. A record has no summaries to correct."""
    everyone = Context(now=0, by=frozenset(state.seats))
    refused = []
    for index, text in enumerate(strings(record, "moves") if "moves" in record else []):
        try:
            state = play(state, read_move(text), everyone)
        except Illegal:
            refused.append(index)
        if state.phase == "summary":
            state = play(state, confirm, everyone)
    return state, refused
