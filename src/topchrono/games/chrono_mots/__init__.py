"""Chrono-Mots: make the others guess words, with clues that start with one of four letters."""

from topchrono.games.chrono_mots import dealing, finish, leaving, moves, replay, rules, seating, views
from topchrono.games.chrono_mots.state import MOST_PLAYERS, Options, State
from topchrono.games.chrono_mots.view_types import GameView
from topchrono.games.moves import Confirm, Start
from topchrono.games.protocol import Game


def _record_terms(options: Options) -> str:
    house = {
        "free": options.free_clues,
        "rounds": options.rounds,
        "backs": options.backs,
        "sides": options.sides,
    }
    return " ".join([f"{options.seconds} s", *(f"{name}={value}" for name, value in house.items() if value)])


GAME = Game(
    id="chrono-mots",
    order=10,
    material="words",
    state=State,
    options=Options,
    moves={
        "start": Start,
        "skip": moves.Skip,
        "unskip": moves.Unskip,
        "choose": moves.Choose,
        "slide": moves.Slide,
        "found": moves.Found,
        "pass": moves.Pass,
        "undo": moves.Undo,
        "clue": moves.Clue,
        "guess": moves.Guess,
        "whisper": moves.Whisper,
        "answer": moves.Answer,
        "stuck": moves.Stuck,
        "mend-card": moves.MendCard,
        "mend-letter": moves.MendLetter,
        "name-word": moves.NameWord,
        "change-side": moves.ChangeSide,
        "confirm": Confirm,
    },
    deal=dealing.deal,
    play=rules.play,
    due=rules.due,
    reseat=seating.reseat,
    drop=leaving.drop,
    withdraw=leaving.withdraw,
    role=views.role,
    view=views.view,
    view_type=GameView,
    remember=dealing.remember,
    replay=replay.replay,
    needs=lambda state: () if state.options.backs else state.team,
    needs_host=lambda state: state.options.backs,
    most_players=MOST_PLAYERS,
    again=dealing.missed_cards,
    score=lambda state: state.score,
    finish=finish.finish,
    record_terms=_record_terms,
    daily=Options(rounds=3, goal=10),  # docs/bots.md has the odds of that goal
    can_be_typed=True,
    seats_bots=True,
    # A team that has vanished pauses the round, which must not keep the table from skipping it.
    moves_in_pause=(moves.Skip,),
)
