"""A table of equally quick players plays Time No Time."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, pstdev
from typing import Literal, NamedTuple

from topchrono.games.moves import Confirm, Start
from topchrono.games.protocol import Box, Context, Memory, chance
from topchrono.games.time_no_time import GAME
from topchrono.games.time_no_time.cards import TRAPS
from topchrono.games.time_no_time.moves import Done, First
from topchrono.games.time_no_time.state import Options

# Assumptions: reading a forfeit and doing it; reading a trap; the laughter after the alarm.
FORFEIT_MS = (4000, 14_000)
TRAP_MS = (2000, 5000)
BETWEEN_ROUNDS_MS = 20_000
# How often a fair table may be called unfair.
FALSE_ALARM = 0.01

Limit = int | Literal["all"]


class Setup(NamedTuple):
    players: int = 4
    limit: Limit = 3


class Result(NamedTuple):
    rounds: int
    minutes: float
    losers: tuple[int, ...]  # seat 0 played first


def play(setup: Setup, seed: int) -> Result:
    seats = tuple(range(setup.players))
    everyone, rng, now = frozenset(seats), chance(seed, "pace"), 0
    state = GAME.deal(seats, Options(limit=setup.limit), Box(), Memory(), seed)
    state = GAME.play(state, First(0), Context(now, everyone))
    move: object
    done_at = step = -1
    while state.phase != "over":
        if due := GAME.due(state):
            if step != state.step:  # a new card; a false alarm does not restart a forfeit
                step, done_at = (
                    state.step,
                    now + rng.randint(*(TRAP_MS if state.card in TRAPS else FORFEIT_MS)),
                )
            now, move = due if due[0] <= done_at else (done_at, Done())
        elif state.phase == "summary":
            now, move = now + BETWEEN_ROUNDS_MS, Confirm()
        else:
            move = Start()
        state = GAME.play(state, move, Context(now, everyone))
    return Result(state.round, now / 60_000, tuple(state.losers))


def _losses(results: Sequence[Result], seat: int) -> list[float]:
    return [(seat in result.losers) / len(result.losers) for result in results]


def loss_shares(results: Sequence[Result], players: int) -> list[float]:
    """How often each seat loses. A tie is split, so the shares add up to 1."""
    return [fmean(_losses(results, seat)) for seat in range(players)]


def unlucky(results: Sequence[Result], players: int) -> list[int]:
    """The seats that lose more often than chance can explain, given that every seat is tested."""
    spread = pstdev(loss for seat in range(players) for loss in _losses(results, seat))
    margin = NormalDist().inv_cdf(1 - FALSE_ALARM / players) * spread / sqrt(len(results))
    return [seat for seat, share in enumerate(loss_shares(results, players)) if share > 1 / players + margin]
