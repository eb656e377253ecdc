"""The moves that every game has."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Start:
    """Start the round."""


@dataclass(frozen=True, slots=True)
class Time:
    """The clock's move: the hourglass has run out, or the alarm has stopped."""


@dataclass(frozen=True, slots=True)
class Confirm:
    """The table accepts the round's summary."""
