"""What a device sees: the same for all. The alarm's times and the holder's order are for nobody."""

from topchrono.games.protocol import Seat, View
from topchrono.games.time_no_time.cards import TRAPS, blank_index
from topchrono.games.time_no_time.state import State


def role(state: State, seats: frozenset[Seat]) -> str:
    return "public"


def _card(state: State, card: str) -> View:
    index = blank_index(card)
    if index is None:
        return {"id": card, "trap": card in TRAPS}
    title, text = state.blanks[index]
    return {"id": "blank", "trap": False, "title": title, "text": text}


def view(state: State, role: str) -> View:
    options = state.options
    seen: View = {
        "phase": state.phase,
        "limit": options.limit,
        "swap": options.swap,
        "call": options.call,
        "stay_put": options.seated or options.call,
        "seats": state.seats,
        "tokens": state.tokens,
        "supply": state.supply,
        "round": state.round,
        "turn": state.turn,
        "card": state.card and _card(state, state.card),
        "owed": state.owed,
        "false_alarms": state.false_alarms,
    }
    if state.phase == "summary":
        seen |= {"ending": state.ending, "caught": state.caught, "last": state.is_decided}
    elif state.phase == "over":
        seen |= {"losers": state.losers, "winners": state.winners}
    return seen
