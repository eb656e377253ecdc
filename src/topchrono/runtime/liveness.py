"""Once a second, each connection is asked whether its device is still there."""

from collections.abc import Collection
from functools import partial

from topchrono.rooms import presence
from topchrono.runtime.clock import Clock
from topchrono.runtime.live_room import LiveRoom

AT_ONCE = 128  # rooms: enough that their answers come close together, which spares the process many wakings


def check_connections(rooms: Collection[LiveRoom], clock: Clock, within_ms: int) -> None:
    """Many rooms take turns, each at its own instant of the second, so that no move waits for them all."""
    listed, now = list(rooms), clock.now()
    _check(listed[:AT_ONCE], clock)
    for first in range(AT_ONCE, len(listed), AT_ONCE):
        turn = partial(_check, listed[first : first + AT_ONCE], clock)
        clock.call_at(now + first * within_ms // len(listed), turn)


def _check(rooms: list[LiveRoom], clock: Clock) -> None:
    now = clock.now()
    for live in rooms:
        watched = presence.watched(live.room) if live.version else ()
        audience = live.audience
        if watched or now >= audience.check_at:
            listeners = list(audience.listeners.values())
            next_checks = [one.connection.check_alive(now, one.device in watched) for one in listeners]
            audience.check_at = min(next_checks, default=0)
