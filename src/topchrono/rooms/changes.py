"""Every change to a room starts here: a device's move, or the clock's."""

from collections.abc import Callable
from typing import Any, Literal

import msgspec
from msgspec.structs import replace

from topchrono.games.protocol import Illegal, require
from topchrono.rooms import (
    class_list,
    devices,
    evening,
    matches,
    moves,
    presence,
    seating,
    secret_words,
    settings,
    takeover,
)
from topchrono.rooms.codes import digest
from topchrono.rooms.inputs import Inputs
from topchrono.rooms.model import Device, Party, Room, Settings

Who = Literal["anyone", "players", "host"]
REMEMBERED = 48  # how many of a device's move ids, below its last, are known to be stored or not

_PARTY_MOVES: dict[type, tuple[Who, Callable[[Party, Any, Inputs], Party]]] = {
    moves.Sit: ("anyone", seating.sit),
    moves.SitAll: ("host", class_list.sit_all),
    moves.TakeSeat: ("anyone", class_list.take_seat),
    moves.Rename: ("players", seating.rename),
    moves.SetNeed: ("players", seating.set_need),
    moves.Leave: ("players", seating.leave),
    moves.Order: ("host", seating.order),
    moves.AddBot: ("host", seating.add_bot),
    moves.SetBot: ("host", seating.set_bot),
    moves.GiveSeat: ("players", seating.give_seat),
    moves.OfferSeat: ("host", seating.offer_seat),
    moves.Claim: ("anyone", seating.claim),
    moves.TakeOver: ("anyone", takeover.take_over),
    moves.MergeSeats: ("players", seating.merge),
    moves.Kick: ("host", devices.kick),
    moves.MakeHost: ("host", devices.make_host),
    moves.Speaker: ("host", devices.choose_speaker),
    moves.Set: ("host", settings.change),
    moves.SetOptions: ("host", settings.change_options),
    moves.Write: ("players", settings.write),
    moves.Erase: ("players", settings.erase),
    moves.UsePack: ("host", settings.use_pack),
    moves.DropPack: ("host", settings.drop_pack),
}
_ROOM_MOVES: dict[type, tuple[Who, Callable[[Room, Any, Inputs], Room]]] = {
    moves.Deal: ("host", matches.deal),
    moves.Lobby: ("host", matches.to_lobby),
    moves.Reopen: ("players", matches.reopen),
    moves.Pause: ("players", matches.pause),
    moves.Resume: ("players", matches.resume),
}


def new_room(code: str, token: str, game: str, lang: str, now: int) -> Room:
    host = Device(1, digest(token), away_since=now)
    return Room(code, Party(Settings(game, lang), (host,), owner=1, host=1), at=now)


def read_move(room: Room, move: dict[str, Any], about: str) -> object:
    """The typed move. One that concerns the game must be about the card or screen of the moment."""
    name = move.get("type")
    if not isinstance(name, str):
        raise Illegal("bad-move")
    kind = moves.BY_NAME.get(name)
    if kind is None or kind in (moves.Deal, moves.Lobby, moves.Reopen):
        require(about == room.about, "stale")
    game_moves = room.match.game.moves if room.match else {}
    try:
        return msgspec.convert(move, kind or game_moves[name])
    except (KeyError, msgspec.ValidationError) as error:
        raise Illegal("bad-move") from error


def check_sender(party: Party, move: object, device: int) -> None:
    if device != party.host:
        kind = type(move)
        who = (_PARTY_MOVES.get(kind) or _ROOM_MOVES.get(kind) or ("players",))[0]
        require(who != "host", "host-only")
        require(who == "anyone" or party.seats_of(device), "not-seated")


def is_repeat(room: Room, device: int, move_id: int) -> bool:
    """Whether it is stored already. One that was refused, and then overtaken, must not pass for stored."""
    behind = room.last_moves.get(device, 0) - move_id
    if 0 < behind <= REMEMBERED:
        require(not room.unstored.get(device, 0) >> (behind - 1) & 1, "stale")
    return behind >= 0


def _numbered(room: Room, device: int, move_id: int) -> Room:
    gap = min(move_id - room.last_moves.get(device, 0) - 1, REMEMBERED)
    unstored = room.unstored
    if gap or device in unstored:
        bits = (unstored.get(device, 0) << (gap + 1) | (1 << gap) - 1) % (1 << REMEMBERED)
        unstored = {other: kept for other, kept in (unstored | {device: bits}).items() if kept}
    return replace(room, last_moves=room.last_moves | {device: move_id}, unstored=unstored)


def apply(room: Room, move_id: int, move: object, inputs: Inputs) -> Room:
    party, device = room.party, inputs.device
    if type(move) in _PARTY_MOVES:
        check_sender(party, move, device)
        after = replace(room, party=_PARTY_MOVES[type(move)][1](party, move, inputs))
        after = secret_words.follow_authors(party, after, inputs.rng)
        room = presence.after_reseating(room, matches.follow_seats(after), inputs.now)
    elif type(move) in _ROOM_MOVES:
        check_sender(party, move, device)
        room = _ROOM_MOVES[type(move)][1](room, move, inputs)
    else:
        seats = party.seats_of(device)
        require(seats or device == party.host, "not-seated")
        room = matches.play(room, move, seats, inputs.now, inputs.referee, device == party.host)
    return _numbered(room, device, move_id)


def _game_due(room: Room) -> tuple[int, object] | None:
    match = room.match
    due = match.game.due(match.state) if match and match.pause is None else None
    return (match.origin + due[0], due[1]) if match and due else None


def next_wake(room: Room) -> int | None:
    """When the clock next has something to do. Worked out from the room, so no old timer can exist."""
    due, handover = _game_due(room), devices.handover_time(room.party)
    if due is None or handover is None:
        return due[0] if due else handover
    return min(due[0], handover)


def tick(room: Room, now: int) -> Room:
    """Make the clock's moves that are due."""
    while (due := _game_due(room)) and due[0] <= now:
        room = matches.play(room, due[1], frozenset(), due[0])
    party = devices.choose_host(room.party, now)
    return room if party is room.party else replace(room, party=party)


def next_version(before: Room, room: Room, now: int) -> Room:
    """The next version of the room, once all that follows from a change has followed."""
    if room.party is not before.party:
        party = devices.choose_host(room.party, now)
        known = {device.id for device in party.devices}
        last_moves = {device: last for device, last in room.last_moves.items() if device in known}
        unstored = {device: bits for device, bits in room.unstored.items() if device in known}
        room = replace(room, party=party, last_moves=last_moves, unstored=unstored)
    if room.match is None or not room.match.running or room.party is not before.party:
        room = evening.follow_seats(before.party, matches.follow_seats(room))
    return replace(room, version=before.version + 1, at=now)
