"""Everything that a live room is given from outside."""

import random
from dataclasses import dataclass, field

from topchrono.runtime.clock import Clock
from topchrono.runtime.heartbeat import Heartbeat
from topchrono.runtime.keep_alive import KeepAlive
from topchrono.runtime.tasks import Tasks
from topchrono.runtime.words import WordLoader
from topchrono.stores.protocol import GameStore


@dataclass(slots=True)
class Environment:
    store: GameStore
    clock: Clock
    heartbeat: Heartbeat
    words: WordLoader
    rng: random.Random
    tasks: Tasks = field(default_factory=Tasks)
    moves_stored: int = 0
    keep_alive: KeepAlive = field(init=False)

    def __post_init__(self) -> None:
        self.keep_alive = KeepAlive(self.clock)
