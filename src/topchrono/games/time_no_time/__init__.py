"""Time No Time: do silly forfeits fast, and do not be the one playing when the alarm stops."""

from topchrono.games.moves import Confirm, Start
from topchrono.games.protocol import Finish, Game
from topchrono.games.time_no_time import dealing, leaving, moves, needs, replay, rules, views
from topchrono.games.time_no_time.state import Options, State
from topchrono.games.time_no_time.view_types import GameView

GAME = Game(
    id="time-no-time",
    order=20,
    material="forfeits",
    state=State,
    options=Options,
    moves={
        "first": moves.First,
        "start": Start,
        "done": moves.Done,
        "swap": moves.Swap,
        "mend-caught": moves.MendCaught,
        "mend-tokens": moves.MendTokens,
        "confirm": Confirm,
    },
    deal=dealing.deal,
    play=rules.play,
    due=rules.due,
    reseat=dealing.reseat,
    drop=leaving.drop,
    suit=needs.suit,
    role=views.role,
    view=views.view,
    view_type=GameView,
    remember=dealing.remember,
    replay=replay.replay,
    finish=lambda state: Finish(tuple(state.winners), close=len(state.winners) == len(state.seats)),
    exposed=lambda state: (state.turn,),
)
