"""A room as it is stored: a JSON document, then a line for each move of a running round since.

Each says which version of the format it is. A line holds values, not the move, so reading runs no rule.
"""

from functools import reduce
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from topchrono.rooms.model import Room

FORMAT = 1
CHANGE_FORMAT = 2
T = TypeVar("T")


class Unreadable(Exception):
    """Stored data that is damaged, or that a newer release wrote."""

    def __init__(self, *, newer: bool) -> None:
        self.code = "newer" if newer else "damaged"
        super().__init__(self.code)


class _Envelope(msgspec.Struct, Generic[T]):
    format: int
    data: T


class _Change(msgspec.Struct, array_like=True, gc=False):
    format: int
    version: int
    at: int
    last_moves: dict[int, int]
    unstored: dict[int, int]
    state: dict[str, Any]  # the fields of the game's state that changed
    kept: dict[str, int]  # for a list: how many of its items stay, in front of those in `state`


class _AnyChange(msgspec.Struct, array_like=True):
    format: int


_encode = msgspec.json.Encoder().encode
_decode_change = msgspec.json.Decoder(_Change).decode
_decode_any_change = msgspec.json.Decoder(_AnyChange).decode


def wrap(value: object, version: int) -> bytes:
    return _encode(_Envelope(version, value))


def unwrap(stored: bytes, kind: type[T], version: int) -> T:
    try:
        envelope = msgspec.json.decode(stored, type=_Envelope[msgspec.Raw])
        if envelope.format > version:
            raise Unreadable(newer=True)
        return msgspec.json.decode(envelope.data, type=kind)
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise Unreadable(newer=False) from error


def dump(room: Room) -> bytes:
    return wrap(room, FORMAT)


def dump_change(before: Room, room: Room) -> bytes | None:
    """The step from one version to the next, or None unless it is a move within a running round."""
    was, match = before.match, room.match
    if was is None or match is None or not was.state.phase == match.state.phase == "playing":
        return None
    version, at, last_moves, unstored = room.version, room.at, room.last_moves, room.unstored
    moved = replace(was, state=match.state)
    expected = replace(before, version=version, at=at, last_moves=last_moves, unstored=unstored, match=moved)
    if room != expected or not hasattr(was.state, "__dict__"):  # quick, since most are the same objects
        return None
    old, state, kept = was.state.__dict__, {}, {}
    for name, value in match.state.__dict__.items():
        if name not in old:  # a field may be newer than the stored room
            state[name] = value
        elif value is not old[name]:
            state[name], earlier = value, old[name]
            if type(value) is type(earlier) is tuple:
                # A list of cards grows at its end, and only the last of them changes.
                same = min(len(value), len(earlier)) - 1
                if same > 0 and value[:same] == earlier[:same]:
                    state[name], kept[name] = value[same:], same
    return _encode(_Change(CHANGE_FORMAT, version, at, last_moves, unstored, state, kept))


def _after(room: Room, line: bytes) -> Room:
    """Its state is still the plain dictionary that was read, and is changed in place."""
    if _decode_any_change(line).format > CHANGE_FORMAT:
        raise Unreadable(newer=True)
    change = _decode_change(line)
    if room.match is None or change.version != room.version + 1:
        raise Unreadable(newer=False)
    state = room.match.state
    for name, value in change.state.items():
        state[name] = state[name][: change.kept[name]] + value if name in change.kept else value
    return replace(
        room, version=change.version, at=change.at, last_moves=change.last_moves, unstored=change.unstored
    )


def load(stored: bytes) -> Room:
    document, *changes = stored.split(b"\n")
    room = unwrap(document, Room, FORMAT)
    try:
        room = reduce(_after, changes, room)
        if room.match is None:
            return room
        state = msgspec.convert(room.match.state, room.match.game.state)
        summary = room.match.summary and msgspec.convert(room.match.summary, room.match.game.state)
    except (msgspec.DecodeError, UnicodeError, KeyError, TypeError) as error:
        raise Unreadable(newer=False) from error
    return replace(room, match=replace(room.match, state=state, summary=summary))
