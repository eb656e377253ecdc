"""Play a Time No Time record."""

from collections.abc import Mapping
from typing import Any

from topchrono.games import records
from topchrono.games.moves import Confirm, Start, Time
from topchrono.games.protocol import Illegal, View
from topchrono.games.time_no_time.moves import Done
from topchrono.games.time_no_time.rules import play
from topchrono.games.time_no_time.state import Options, State

_MOVES = {"start": Start(), "done": Done(), "time": Time()}


def _move(text: str) -> object:
    if text.strip() not in _MOVES:
        raise Illegal("unknown-move")
    return _MOVES[text.strip()]


def replay(record: Mapping[str, Any]) -> View:
    seats, deck = records.seats_of(record), records.strings(record, "deck")
    if not all(deck):
        raise records.BadRecord("deck")
    options = Options("all" if record.get("limit") == "all" else records.number(record, "limit", 3, 1, 9))
    first = State(options, records.seed_of(record), seats, (0,) * len(seats), turn=0, holder=tuple(deck))
    state, refused = records.play_through(first, record, _move, play, Confirm())
    return {
        "phase": state.phase,
        "turn": None if state.phase == "over" else state.turn,
        "card": state.card,
        "tokens": list(state.tokens),
        "losers": state.losers,
        "winners": state.winners,
        "refused": refused,
    }
