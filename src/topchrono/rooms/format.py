"""A room as it is stored: one JSON document that says which version of the format it is."""

from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from topchrono.rooms.model import Room

FORMAT = 1
T = TypeVar("T")


class Unreadable(Exception):
    """Stored data that is damaged, or that a newer release wrote."""

    def __init__(self, *, newer: bool) -> None:
        self.code = "newer" if newer else "damaged"
        super().__init__(self.code)


class _Envelope(msgspec.Struct, Generic[T]):
    format: int
    data: T


_encode = msgspec.json.Encoder().encode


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


def load(stored: bytes) -> Room:
    room = unwrap(stored, Room, FORMAT)
    if room.match is None:
        return room
    try:
        state = msgspec.convert(room.match.state, room.match.game.state)
    except (msgspec.ValidationError, KeyError) as error:
        raise Unreadable(newer=False) from error
    return replace(room, match=replace(room.match, state=state))
