"""A team of bots: it chooses a word, gives clues in turn, answers Almost, and passes when stuck."""

from topchrono.bots.bot import JITTER, Bot, Plan, lines_of, soonest
from topchrono.bots.levels import LEVELS
from topchrono.bots.network import network
from topchrono.bots.table import Table
from topchrono.games.protocol import View
from topchrono.words.folding import squash

MAX_CLUES = 7
ANSWER_MS = 900
# After each clue, the guessers get this long on top of the giver's own thinking.
BOTS_MS = 1000
PEOPLE_MS = 3000
# Before a pass they get this many times as long, and once more if one of them is close.
PATIENCE = 3
# A fresh letter is not worth spending on a card with less time left than this.
TOO_LATE_MS = 4000
# The last letter is kept for the next round, unless that means a longer wait than this.
LONGEST_IDLE_MS = 20_000
# A bot speaks out of turn only once a teammate of any level would have spoken.
_MATE_MS = round((1 + JITTER) / (1 - JITTER) * max(level.clue_ms for level in LEVELS.values()))


def plan(view: View, bot: Bot) -> Plan | None:
    table = Table(view, bot)
    leads = bot.seat == view["team"][view["found"] % len(view["team"])]
    if view["choice"] is None:
        index = table.best_word(view["card"])
        at = bot.after(view["since"], bot.level.choose_ms + (0 if leads else _MATE_MS))
        if index is None:
            return _give_up(view, bot, table, at + (len(view["team"]) - 1) * 2 * _MATE_MS * leads + 500)
        return Plan(at, {"type": "choose", "word": index})
    word = view["card"][view["choice"]]
    return soonest(_almost(view, bot, word) if leads else None, _go_on(view, bot, table, word, leads))


def _go_on(view: View, bot: Bot, table: Table, word: str, leads: bool) -> Plan | None:
    alone = len(view["team"]) == 1
    people = not bot.bots.issuperset(view["seats"])
    listen = PEOPLE_MS if people else BOTS_MS
    if table.clues:
        last = table.clues[-1]
        since, wait, my_turn = last["at"], listen, alone or last["seat"] != bot.seat
    else:
        since, wait, my_turn = view["since"], bot.level.choose_ms, leads
    clue = next(table.clues_for(word), None) if len(table.clues) < MAX_CLUES else None
    if clue is None:
        close = any(line["mark"] == "almost" for line in lines_of(view, "guess"))
        patience = listen * (PATIENCE + close) + bot.level.clue_ms
        return _give_up(
            view, bot, table, bot.after(since, patience if alone else max(patience, 2 * _MATE_MS))
        )
    at = bot.after(since, wait + (bot.level.clue_ms if my_turn else _MATE_MS + wait))
    if clue.letter not in table.used and _saves_letters(view, table) and view["ends"] - at < TOO_LATE_MS:
        return None
    return bot.says(at, "clue", clue.text)


def _saves_letters(view: View, table: Table) -> bool:
    """With no word found, the round costs all four letters anyway."""
    return bool(view["found"]) and not table.is_last


def _give_up(view: View, bot: Bot, table: Table, at: int) -> Plan | None:
    letter, left = table.cheapest(), view["ends"] - at
    worth_it = (
        LONGEST_IDLE_MS if len(table.up) == 1 else TOO_LATE_MS + bot.level.choose_ms + bot.level.clue_ms
    )
    if letter not in table.used and _saves_letters(view, table) and left < worth_it:
        return None
    return Plan(at, {"type": "pass", "letter": letter})


def _almost(view: View, bot: Bot, word: str) -> Plan | None:
    given = {squash(line["text"]) for line in lines_of(view, "clue")}
    for line in lines_of(view, "guess"):
        if (
            not line["mark"]
            and squash(line["text"]) not in given
            and network(bot.lang).is_near(word, line["text"])
        ):
            return Plan(
                bot.after(line["at"], ANSWER_MS), {"type": "answer", "line": line["id"], "answer": "almost"}
            )
    return None
