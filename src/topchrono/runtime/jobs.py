"""What a live room can be asked to do. It does one job at a time, in the order in which they came."""

from typing import Protocol

from msgspec import Struct

from topchrono.runtime import messages
from topchrono.runtime.audience import Connection, Listener


class Inbox(Protocol):
    """A live room, as a connection sees it."""

    def add(self, job: "Job") -> None: ...


class Newcomer(Connection, Protocol):
    """A connection that has said hello."""

    open: bool

    def welcome(self, room: Inbox, listener: Listener, code: str, token: str, last_move: int) -> None: ...
    def turn_away(self, code: str) -> None: ...


class Join(Struct, frozen=True):
    hello: messages.Hello
    newcomer: Newcomer


class Leave(Struct, frozen=True):
    listener: Listener


class Move(Struct, frozen=True):
    listener: Listener
    message: messages.Move


class CatchUp(Struct, frozen=True):
    """With the clock, the connections and the store."""


class FollowPacks(Struct, frozen=True):
    """One of the room's packs may have been changed or deleted."""


Job = Join | Leave | Move | CatchUp | FollowPacks
