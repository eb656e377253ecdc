"""What happens in Time No Time, besides the moves that every game has."""

from dataclasses import dataclass

from topchrono.games.protocol import Seat


@dataclass(frozen=True, slots=True)
class First:
    """The table picks who starts: whoever looks least awake, or the next player if one is away."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class Done:
    """The forfeit is done: pass the holder, or turn up the next card owed."""


@dataclass(frozen=True, slots=True)
class Swap:
    """House option: take the next card instead of a forfeit that cannot be done."""


@dataclass(frozen=True, slots=True)
class FalseAlarm:
    """The clock's move."""


@dataclass(frozen=True, slots=True)
class MendCaught:
    seat: Seat | None


@dataclass(frozen=True, slots=True)
class MendTokens:
    seat: Seat
    count: int
