"""Devices come and go. A round that has lost the people it needs pauses by itself."""

from collections.abc import Collection

from msgspec.structs import replace

from topchrono.rooms import devices, matches
from topchrono.rooms.model import Room

# Back within this time, as after a reload, the round goes on without anyone asking.
BLINK_MS = 4000


def _is_stranded(room: Room) -> bool:
    match, party = room.match, room.party
    if match is None:
        return False
    needed = set(match.game.needs(match.state)) - party.bots or set(match.state.seats) - party.bots
    return needed <= party.away


def _placed(room: Room, moved: Collection[int], server: str, now: int) -> Room:
    placed = tuple(
        replace(device, server=server, away_since=0 if server else now) if device.id in moved else device
        for device in room.party.devices
    )
    return replace(room, party=replace(room.party, devices=placed))


def arrive(room: Room, arrived: Collection[int], server: str, now: int) -> Room:
    after = _placed(room, arrived, server, now)
    pause = room.match and room.match.pause
    if pause and pause.reason == "away" and 0 <= now - pause.since <= BLINK_MS and not _is_stranded(after):
        return matches.go_on(after, now)
    return after


def depart(room: Room, left: Collection[int], now: int) -> Room:
    after = _placed(room, left, "", now)
    newly_stranded = _is_stranded(after) and not (_is_stranded(room) and after.party.present)
    return matches.interrupt(after, "away", now) if newly_stranded else after


def server_gone(room: Room, server: str, last_seen: int, now: int) -> Room:
    """A process died, or slept. The round stops as it stood when that process was last known to run."""
    after = _placed(room, [device.id for device in room.party.devices if device.server == server], "", now)
    if not _is_stranded(after):
        return after
    return matches.interrupt(after, "away" if after.party.present else "restart", max(last_seen, room.at))


def watched(room: Room) -> set[int | None]:
    """The devices whose silence must be noticed within seconds."""
    match = room.match
    seats = match.game.exposed(match.state) if match and match.running else ()
    if not seats:
        return set()
    return {devices.speaker(room.party), *(seat.device for seat in room.party.seats if seat.id in seats)}
