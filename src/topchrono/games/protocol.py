"""What a game offers to a room, and what a room lends to a game.

Times are milliseconds of match time, which stands still during a pause: no game knows of pauses.
"""

import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

Phase = Literal["ready", "playing", "summary", "over"]
Material = Literal["words", "forfeits"]
Seat = int
# What one player may ask of a game, whatever the others do.
Need = Literal["seated", "quiet", "no_reading"]
# Any game's view, for code that only passes it on. Each game has a TypedDict for each phase.
View = Mapping[str, object]

MIN_PLAYERS = 2
MAX_PLAYERS = 16


class Illegal(Exception):
    """A move that the rules refuse. `reason` may name a message that says more; `limit` is its figure."""

    def __init__(self, code: str, reason: str = "", limit: int | None = None) -> None:
        super().__init__(code)
        self.code = code
        self.reason = reason
        self.limit = limit


def require(condition: object, code: str, limit: int | None = None) -> None:
    if not condition:
        raise Illegal(code, limit=limit)


class Referee(Protocol):
    def judge(self, word: str, clue: str) -> tuple[str, str]: ...
    def match(self, word: str, guess: str) -> str: ...
    def bars(self, barred: str, clue: str) -> bool: ...
    def initial(self, clue: str) -> str: ...


class Context(NamedTuple):
    """When a move is made, by which seats, with whom away from their device, and which seats are bots."""

    now: int
    by: frozenset[Seat] = frozenset()
    away: frozenset[Seat] = frozenset()
    referee: Referee | None = None
    bots: frozenset[Seat] = frozenset()
    is_host: bool = False


class Note(NamedTuple):
    """What a list has beside a word. No clue may be its translation or a forbidden word."""

    translation: str = ""
    text: str = ""  # only shown
    forbidden: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Box:
    """The material on hand for a new game. Each game takes what it needs."""

    letters: str = ""
    cards: tuple[tuple[str, ...], ...] = ()
    own_words: frozenset[str] = frozenset()  # the players' own, which should come up
    blanks: tuple[tuple[str, str], ...] = ()  # title, instruction
    blanks_only: bool = False
    typed: bool = False
    notes: Mapping[str, Note] = field(default_factory=dict)  # by word


@dataclass(frozen=True, slots=True)
class Memory:
    """What a room carries from one game to the next: cards seen, oldest first, and turns taken."""

    seen: tuple[str, ...] = ()
    turns: dict[Seat, int] = field(default_factory=dict)


class Finish(NamedTuple):
    """How a game ended, for the room's tally."""

    winners: tuple[Seat, ...] = ()
    score: int | None = None  # of a game that all win or lose together
    close: bool = False  # so narrowly that a rematch is the natural next step


class State(Protocol):
    @property
    def phase(self) -> Phase: ...
    @property
    def seats(self) -> tuple[Seat, ...]: ...
    @property
    def step(self) -> int:
        """Grows whenever the card or the phase changes. A move names the step that it is about."""


S = TypeVar("S", bound=State)
Options = TypeVar("Options")


def _nobody(state: object) -> tuple[Seat, ...]:
    return ()


def _never(state: object) -> bool:
    return False


@dataclass(frozen=True)
class Game(Generic[S, Options]):
    id: str
    # Its place wherever the games are listed, lowest first. A new room is set to the first.
    order: int
    # What it finds in its `Box`, and the kind of pack that it takes. None gives it an empty box.
    material: Material | None
    state: type[S]
    options: type[Options]
    # The moves that a player may send, by name. The clock's own moves are not among them.
    moves: Mapping[str, type]
    # Seats, options, box, memory and seed give the first state.
    deal: Callable[[tuple[Seat, ...], Options, Box, Memory, int], S]
    # The next state, or `Illegal`.
    play: Callable[[S, Any, Context], S]
    # The clock's next move, and when.
    due: Callable[[S], tuple[int, object] | None]
    # Follow a change of players; only called in the `ready` phase.
    reseat: Callable[[S, tuple[Seat, ...]], S]
    # These seats have left during a round or its summary. Any that the game keeps, it is told of again.
    drop: Callable[[S, frozenset[Seat]], S]
    # The role of a device with these seats. All devices with one role get one view.
    role: Callable[[S, frozenset[Seat]], str]
    view: Callable[[S, str], View]
    remember: Callable[[S, Memory], Memory]
    # Play a game record, and say where it stands.
    replay: Callable[[Mapping[str, Any]], View] | None = None
    # What `view` returns: a union of TypedDicts, one a phase. The page's types are made from it.
    view_type: object = View
    # The round cannot go on unless one of these seats is there.
    needs: Callable[[S], tuple[Seat, ...]] = _nobody
    # Whether the round needs the host's device instead.
    needs_host: Callable[[S], bool] = _never
    # Seats whose absence must be noticed fast, since a secret clock runs against them.
    exposed: Callable[[S], tuple[Seat, ...]] = _nobody
    # For a game of words: take those that are unwanted out of what is still to come, given spare ones.
    withdraw: Callable[[S, Callable[[str], bool], Iterable[str]], S] | None = None
    # A room takes more than `MAX_PLAYERS` only for a class, and only for a game that says so here.
    most_players: int = MAX_PLAYERS
    # From a game that is over and a box, the box of what its players missed.
    again: Callable[[S, Box], Box] | None = None
    # For a game that suits itself to each player: follow a change of their needs, in any phase.
    suit: Callable[[S, Mapping[Seat, tuple[Need, ...]]], S] | None = None
    # For a game with a score to beat.
    score: Callable[[S], int] | None = None
    # Who won a game that is over. Without it, the room's tally counts the game as played, and no more.
    finish: Callable[[S], Finish] | None = None
    # The options that make scores comparable, as text: a record is kept for each.
    record_terms: Callable[[Options], str] = repr
    # For a game with a daily challenge: the options that everyone plays it with.
    daily: Options | None = None
    # It can be played by typing, and is then lent the referee.
    can_be_typed: bool = False
    # Bots take their seats in it, which makes it typed. They sit out of any other game.
    seats_bots: bool = False
    # The moves that may be made during a pause, which they end.
    moves_in_pause: tuple[type, ...] = ()
    # The package whose folder holds its texts, rules and page files. Empty if `content/` and `web/` do.
    files: str = ""

    def __post_init__(self) -> None:
        if self.seats_bots and not self.can_be_typed:
            raise ValueError(f"{self.id}: bots can only play a game that can be typed")
        if not set(self.moves_in_pause) <= set(self.moves.values()):
            raise ValueError(f"{self.id}: a move allowed in a pause must be one of its moves")


T = TypeVar("T")
Chance = random.Random  # so that no game imports `random`, whose own generator is global


def chance(seed: int, *purpose: object) -> Chance:
    """A generator for one purpose, so that one draw never shifts another."""
    return random.Random(":".join(map(str, (seed, *purpose))))


def shuffled(items: Iterable[T], rng: Chance) -> list[T]:
    result = list(items)
    rng.shuffle(result)
    return result


def clockwise_from(seats: tuple[Seat, ...], first: Seat) -> tuple[Seat, ...]:
    at = seats.index(first)
    return seats[at:] + seats[:at]
