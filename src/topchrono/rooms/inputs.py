"""Everything from outside that a move may need, so that the room itself stays pure."""

import random
from collections.abc import Mapping

from msgspec import Struct

from topchrono.games.protocol import Referee
from topchrono.packs.model import Pack


class Inputs(Struct, frozen=True):
    device: int
    now: int
    rng: random.Random
    packs: Mapping[str, Pack] = {}  # by id: those that the move names or that the room uses
    record: int | None = None  # the group's best score, for a deal
    referee: Referee | None = None  # in a typed game
