"""The rules, pure: no clock, no global randomness, no I/O. Each folder here is one game."""

import importlib
import pkgutil
from typing import Any

from topchrono.games.protocol import Game

GAMES: dict[str, Game[Any, Any]] = {
    game.id: game
    for module in pkgutil.iter_modules(__path__)
    if module.ispkg
    for game in [importlib.import_module(f"{__name__}.{module.name}").GAME]
}
