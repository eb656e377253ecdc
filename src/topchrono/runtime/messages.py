"""The socket's messages, and the JSON reader for all that comes from outside.

After a change to a message, run `scripts/protocol-types`.
"""

from functools import lru_cache
from typing import Annotated, Any, Literal, NotRequired, TypedDict, TypeVar

import msgspec

from topchrono.games.protocol import Illegal
from topchrono.rooms.view_types import Match, Room, You
from topchrono.runtime.figures import figures_of
from topchrono.runtime.limits import NESTING

PROTOCOL = 1
T = TypeVar("T")


class Hello(msgspec.Struct, tag="hello"):
    """The first message, which must come within 10 seconds."""

    protocol: Annotated[int, "The version of the protocol, which is 1."]
    room: Annotated[str, "The room's code."]
    token: Annotated[str, "The token of an earlier welcome, or the host's. A new device has none."] = ""
    ticket: Annotated[str, "A ticket's secret, which opens a locked room."] = ""
    keep_alive: Annotated[bool, "Asks for `alive` messages, so that the device need not ping."] = False
    patches: Annotated[bool, "Lets a view have `patch` in place of `match`."] = False


class Move(msgspec.Struct, tag="move"):
    """A move, at any time after the welcome."""

    id: Annotated[int, msgspec.Meta(ge=1, le=2**53), "A number above that of the device's last move."]
    move: Annotated[dict[str, Any], "The move's name as `type`, and its fields."]
    about: Annotated[str, "The `about` of the view that the player acted on."] = ""


class Ping(msgspec.Struct, tag="ping"):
    """Asks for the server's time. It may be sent at any moment."""

    t: Annotated[int | float, "Any number, such as the device's own time."] = 0


class Welcome(TypedDict):
    """The answer to a hello. A first view follows it."""

    type: Literal["welcome"]
    protocol: Annotated[int, "The version of the protocol."]
    build: Annotated[str, "It changes when the page's files do."]
    room: Annotated[str, "The room's code."]
    token: Annotated[str, "Keep it: it stands for the device, and so for its seats."]
    last_move: Annotated[int, "The id of the device's last stored move, or 0."]


class Update(TypedDict):
    """A view. The first has all three parts; later ones have those that changed, each of them whole."""

    type: Literal["view"]
    v: Annotated[int, "The room's version, which grows."]
    now: Annotated[int, "The server's time."]
    about: Annotated[str, "The name of the card or screen of the moment, to send back with a move."]
    room: NotRequired[Annotated[Room, "Who is there, and what they have set up."]]
    you: NotRequired[Annotated[You, "What is this device's own."]]
    match: NotRequired[Annotated[Match | None, "The game, or null in the lobby."]]
    patch: NotRequired[
        Annotated[dict[str, Any], "For a device that asked for `patches`: the changed fields of `match`."]
    ]


class Done(TypedDict):
    """The move is stored. This follows the view that shows it."""

    type: Literal["done"]
    id: Annotated[int, "The move's id."]


class Refused(TypedDict):
    """The message changed nothing."""

    type: Literal["refused"]
    id: Annotated[int | None, "The move's id, or null if the message was no move or could not be read."]
    code: Annotated[str, "One of the refusal codes."]
    reason: NotRequired[Annotated[str, "The referee's reason, with `clue-refused` and `clue-doubt`."]]
    limit: NotRequired[Annotated[int, "The limit that was passed, if that is the cause."]]


class Pong(TypedDict):
    """The answer to a ping."""

    type: Literal["pong"]
    t: Annotated[int | float, "The ping's `t`, as it was sent."]
    now: Annotated[int, "The server's time."]


class Alive(TypedDict):
    """The server is still there. Only a device that asked for `keep_alive` gets it, and none answers it."""

    type: Literal["alive"]
    now: Annotated[int, "The server's time."]


class Bye(TypedDict):
    """The server is closing the socket."""

    type: Literal["bye"]
    code: Annotated[str, "One of the refusal codes."]
    limit: NotRequired[Annotated[int, "The limit that was passed, if that is the cause."]]


DeviceMessage = Hello | Move | Ping
ServerMessage = Welcome | Update | Done | Refused | Pong | Alive | Bye


INCOMING = msgspec.json.Decoder(DeviceMessage)
encode = msgspec.json.Encoder().encode


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(NESTING):
        nested = [item for item in level if isinstance(item, dict | list)]
        level = [child for item in nested for child in (item.values() if isinstance(item, dict) else item)]
    return any(isinstance(item, dict | list) for item in level)


def decode(data: bytes, decoder: msgspec.json.Decoder[T]) -> T:
    try:
        if data.count(b"[") + data.count(b"{") > NESTING and _is_too_deep(msgspec.json.decode(data)):
            raise Illegal("too-deep")
        return decoder.decode(data)
    except RecursionError as error:
        raise Illegal("too-deep") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Illegal("bad-message") from error


def refusal(move_id: int | None, error: Illegal) -> bytes:
    message: Refused = {"type": "refused", "id": move_id, "code": error.code}
    if error.reason:
        message["reason"] = error.reason
    if (limit := figures_of(error).get("limit")) is not None:
        message["limit"] = limit
    return encode(message)


@lru_cache(maxsize=1)
def alive(now: int) -> bytes:
    return encode(Alive(type="alive", now=now))


def bye(error: Illegal) -> bytes:
    message: Bye = {"type": "bye", "code": error.code}
    if (limit := figures_of(error).get("limit")) is not None:
        message["limit"] = limit
    return encode(message)
