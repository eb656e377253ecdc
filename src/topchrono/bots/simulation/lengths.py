"""The table of expected lengths that the lobby shows."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

from topchrono.bots.levels import LEVELS
from topchrono.bots.simulation import chrono_mots, time_no_time
from topchrono.games.protocol import MAX_PLAYERS, MIN_PLAYERS

HOURGLASSES = (20, 30, 45, 60, 90, 120, 180, 300)
LIMITS: tuple[time_no_time.Limit, ...] = (*range(1, 10), "all")


def chrono_mots_setups(lang: str) -> list[chrono_mots.Setup]:
    """Two medium bots score about 30 with the usual hourglass, so they stand for a fair table."""
    return [chrono_mots.Setup(lang, LEVELS["medium"], seconds, players=2) for seconds in HOURGLASSES]


def time_no_time_setups() -> list[time_no_time.Setup]:
    tables = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    return [time_no_time.Setup(players, limit) for limit in LIMITS for players in tables]


def table(runs: Mapping[Any, Sequence[chrono_mots.Result | time_no_time.Result]]) -> dict[str, Any]:
    """Mean whole minutes: by hourglass for Chrono-Mots, by limit and players for Time No Time."""
    lengths: dict[str, Any] = {}
    for setup, results in runs.items():
        minutes = max(1, round(fmean(result.minutes for result in results)))
        if isinstance(setup, chrono_mots.Setup):
            lengths[str(setup.seconds)] = minutes
        else:
            lengths.setdefault(str(setup.limit), {})[str(setup.players)] = minutes
    return lengths
