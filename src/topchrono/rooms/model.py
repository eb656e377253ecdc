"""A room at one instant. It is immutable: a move makes a new one.

No part can lead back to itself, so the cycle collector need not track them: that is `gc=False`.
"""

from functools import cached_property
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from topchrono.content.deck import CLASSIC
from topchrono.games import GAMES
from topchrono.games.protocol import MAX_PLAYERS, Game, Illegal, Memory, Need
from topchrono.packs.dealing import Blend

Level = Literal["easy", "medium", "hard"]
PauseReason = Literal["asked", "away", "restart", "storage"]


class Seat(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    name: str
    device: int | None = None  # None for a bot
    bot: Level | None = None
    leaving: bool = False  # removed, but its name is still needed until the round is over
    lenders: tuple[int, ...] = ()  # the devices that it was taken over from, earliest first
    person: str = ""  # tells apart players who gave no name, for records
    needs: tuple[Need, ...] = ()  # house rule
    listed_on: int = 0  # the device whose class list it is on: while it is there, a newcomer may take it


class Device(Struct, frozen=True, omit_defaults=True, gc=False):
    id: int
    key: str  # a digest of its token, so that a copy of the store opens no seat
    server: str = ""  # the process that holds its socket; empty while it is away
    away_since: int = 0
    returned: tuple[int, ...] = ()  # seats that it had taken over, until their own device came back


class Ticket(Struct, frozen=True, gc=False):
    """Lets whoever shows it take a seat, once."""

    secret: str
    seat: int
    until: int


class Written(Struct, frozen=True, omit_defaults=True, gc=False):
    """A blank or a secret word, written in the lobby."""

    id: int
    device: int
    text: str
    title: str = ""
    authors: tuple[int, ...] = ()  # the seats that a secret word may be from: it goes with the last of them


class PackInUse(Struct, frozen=True, gc=False):
    id: str
    name: str
    count: int


class Settings(Struct, frozen=True, gc=False):
    game: str
    lang: str
    typed: bool = False
    locked: bool = False
    many_blanks: bool = False  # house option
    blend: Blend = "mix"
    blanks_only: bool = False
    daily: str = ""  # the date of a daily challenge
    decks: tuple[str, ...] = (CLASSIC,)
    classroom: bool = False  # more seats, for a game that can take them


class Party(Struct, frozen=True, omit_defaults=True, dict=True):
    """Who is there and what they have set up: all that a move in a game leaves alone."""

    settings: Settings
    devices: tuple[Device, ...]
    owner: int  # hosts whenever it is there
    host: int
    speaker: int | None = None
    seats: tuple[Seat, ...] = ()
    options: dict[str, dict[str, Any]] = {}
    blanks: tuple[Written, ...] = ()
    words: tuple[Written, ...] = ()
    packs: dict[str, PackInUse] = {}  # by kind
    tickets: tuple[Ticket, ...] = ()
    last_device: int = 1
    last_id: int = 0

    def seat(self, seat_id: int) -> Seat:
        for seat in self.seats:
            if seat.id == seat_id and not seat.leaving:
                return seat
        raise Illegal("no-such-seat")

    def device(self, device_id: int) -> Device:
        for device in self.devices:
            if device.id == device_id:
                return device
        raise Illegal("no-such-device")

    def seats_of(self, device_id: int) -> frozenset[int]:
        return self._seats_by_device.get(device_id, frozenset())

    def noting_returned(self, device_id: int, seats: tuple[int, ...]) -> "Party":
        devices = (replace(one, returned=seats) if one.id == device_id else one for one in self.devices)
        return replace(self, devices=tuple(devices))

    @cached_property
    def _seats_by_device(self) -> dict[int | None, frozenset[int]]:
        held: dict[int | None, frozenset[int]] = {}
        for seat in self.players:
            held[seat.device] = held.get(seat.device, frozenset()) | {seat.id}
        return held

    @property
    def most_seats(self) -> int:
        return GAMES[self.settings.game].most_players if self.settings.classroom else MAX_PLAYERS

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.leaving]

    @cached_property
    def bots(self) -> frozenset[int]:
        return frozenset([seat.id for seat in self.seats if seat.bot and not seat.leaving])

    @cached_property
    def unclaimed(self) -> frozenset[int]:
        """The seats of a class list that no pupil's device has taken."""
        return frozenset([s.id for s in self.seats if s.listed_on == s.device and not s.leaving])

    @property
    def present(self) -> list[int]:
        return [device.id for device in self.devices if device.server]

    @cached_property
    def away(self) -> frozenset[int]:
        """Seats with nobody behind them."""
        present = self.present
        return frozenset([s.id for s in self.seats if s.leaving or not (s.bot or s.device in present)])


class Pause(Struct, frozen=True, gc=False):
    at: int  # match time
    since: int  # server time
    reason: PauseReason


class Match(Struct, frozen=True, omit_defaults=True, gc=False):
    game_id: str
    lang: str
    state: Any
    origin: int  # the server time at which match time was zero; a pause pushes it back
    typed: bool = False
    daily: str = ""
    pause: Pause | None = None
    record: int | None = None  # the score to beat
    terms: str = ""  # which record it is played for
    summary: Any = None  # the state at the last summary, which can be reopened until the next round

    @property
    def game(self) -> Game[Any, Any]:
        return GAMES[self.game_id]

    @property
    def running(self) -> bool:
        return self.state.phase == "playing" and self.pause is None

    def time(self, now: int) -> int:
        return self.pause.at if self.pause else now - self.origin


class Tally(Struct, frozen=True, omit_defaults=True, array_like=True, gc=False):
    """One person's evening. It is written at every move, so it is stored as a list: add fields at the end."""

    seat: int
    games: int = 0
    wins: int = 0
    awards: int = 0
    name: str = ""  # only once the seat is gone


class PastGame(Struct, frozen=True, omit_defaults=True, array_like=True, gc=False):
    """Stored as a list, like a `Tally`."""

    game_id: str
    won: bool = False
    score: int | None = None
    winners: tuple[int, ...] = ()  # unless all won or lost together


class Evening(Struct, frozen=True, omit_defaults=True, gc=False):
    """The games that the room has finished and left."""

    at: int = 0  # the server time at which the last one began
    count: int = 0
    games: tuple[PastGame, ...] = ()  # the latest, oldest first
    players: tuple[Tally, ...] = ()


class Room(Struct, frozen=True, omit_defaults=True, gc=False):
    code: str
    party: Party
    version: int = 1
    at: int = 0  # the server time of the last change
    matches: int = 0
    match: Match | None = None
    memory: dict[str, Memory] = {}  # by game
    evening: Evening | None = None
    best: dict[str, int] = {}  # unused, since records are in the store; rooms of format 1 may hold it
    last_moves: dict[int, int] = {}  # each device's last move id: a repeat changes nothing
    unstored: dict[int, int] = {}  # by device: bit n is set if the id n + 1 below its last was not stored

    @property
    def about(self) -> str:
        """Names the card or screen of the moment. No later one has the same name."""
        return f"{self.matches}.{self.match.state.step}" if self.match else str(self.matches)
