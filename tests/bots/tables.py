"""A typed round in which a test plays the people and `plan` plays the bots."""

from dataclasses import replace

from topchrono.bots.levels import LEVELS
from topchrono.bots.player import plan
from topchrono.bots.simulation.chrono_mots import read_move
from topchrono.games.chrono_mots import GAME
from topchrono.games.chrono_mots.dealing import lay_out
from topchrono.games.chrono_mots.state import Options
from topchrono.games.protocol import Context
from topchrono.words.referee import referee

# It knows the whole book, so that a test does not depend on which part it drew.
SCHOLAR = LEVELS["medium"]._replace(share=1)
UNKNOWN = ("Zorblat", "Quuxette", "Xyzzyx")


class Round:
    """Seat 0 gives the clues, with seat 1 when there are more than two players."""

    def __init__(
        self, card, *, bots, players=2, table="CMPS", pile=16, lang="en", level=SCHOLAR, seconds=300
    ):
        self.bots, self.lang, self.level, self.now = frozenset(bots), lang, level, 0
        cards = (tuple(card),) * 9
        self.state = lay_out(
            tuple(range(players)), 0, table + "A" * pile, cards, Options(seconds=seconds), True
        )
        self.play(0, type="start")

    def set(self, **fields):
        self.state = replace(self.state, **fields)

    def view(self, seat):
        return GAME.view(self.state, GAME.role(self.state, frozenset([seat])))

    def plan(self, seat):
        return plan(self.view(seat), seat=seat, level=self.level, lang=self.lang, bots=self.bots, salt="test")

    def play(self, by, **move):
        context = Context(self.now, frozenset([by]), referee=referee(self.lang))
        self.state = GAME.play(self.state, read_move(move), context)

    def say(self, seat, kind, text):
        self.play(seat, type=kind, seat=seat, text=text)

    def wait(self, ms):
        """The bots' moves, as (time, seat, move), for that long or until the card changes."""
        until, step, made = self.now + ms, self.state.step, []
        while self.state.step == step:
            plans = [(found.at, seat, found.move) for seat in self.bots if (found := self.plan(seat))]
            if not plans or min(plans)[0] > until:
                self.now = until
                break
            at, seat, move = min(plans)
            self.now = max(self.now, at)
            self.play(seat, **move)
            made.append((self.now, seat, move))
            assert len(made) < 100, "the bots go round in circles"
        return made


def moves(made, kind):
    return [move for _, _, move in made if move["type"] == kind]


def texts(made, kind):
    return [move["text"] for move in moves(made, kind)]
