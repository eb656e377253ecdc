"""A bot among the guessers. It has the public view: the clues, the guesses and their answers."""

from topchrono.bots.bot import Bot, Plan, lines_of
from topchrono.bots.ranking import Heard, best_guesses
from topchrono.games.chrono_mots.typed import KEPT
from topchrono.games.protocol import View

# All the bots together try this many words on one clue, which leaves people some to find.
TRIES = 3


def plan(view: View, bot: Bot) -> Plan | None:
    clues, guesses = lines_of(view, "clue"), lines_of(view, "guess")
    if not clues:
        return None
    news = max(line["id"] for line in view["lines"] if line["kind"] == "clue" or line["mark"] == "almost")
    full = len(guesses) == KEPT["guess"]
    if sum(line["id"] > news and line["seat"] in bot.bots for line in guesses) >= TRIES:
        return None
    if full and guesses[0]["id"] > news:
        return None  # its own tries on this clue may have scrolled away
    tried = [line["text"] for line in guesses]
    if full:
        tried += _scrolled_away(view, bot, clues, guesses[0]["id"])
    heard = Heard(
        clues=tuple(line["text"] for line in clues),
        almost=tuple(line["text"] for line in guesses if line["mark"] == "almost"),
        no=tuple(line["text"] for line in guesses if line["mark"] == "no"),
    )
    best = best_guesses(bot.lang, heard, 1, tried, bot.part)
    return bot.says(_when(bot, clues, guesses, news), "guess", best[0]) if best else None


def _when(bot: Bot, clues: list[View], guesses: list[View], news: int) -> int:
    """Counted from its own last guess, or the first clue since: later lines do not hold it back."""
    mine = [line for line in guesses if line["seat"] == bot.seat]
    if not mine:
        return bot.after(clues[0]["at"], bot.level.guess_ms)
    since = next((line for line in clues if line["id"] > mine[-1]["id"]), mine[-1])
    # Each further try on the same clues takes longer to think of.
    tries = sum(line["id"] > news for line in mine)
    return bot.after(since["at"], bot.level.guess_ms * (1 + tries / 2))


def _scrolled_away(view: View, bot: Bot, clues: list[View], oldest: int) -> list[str]:
    """The guesses that the view has dropped, as the bot would have made them.

    Lines are numbered, so the gap after a clue tells how many guesses it drew.
    """
    early = [line for line in clues if line["id"] < oldest]
    tried: list[str] = []
    for count, line in enumerate(early, 1):
        gap = (early[count]["id"] if count < len(early) else oldest) - line["id"] - 1
        heard = Heard(tuple(line["text"] for line in early[:count]))
        tried += best_guesses(bot.lang, heard, min(gap, 2 * TRIES), tried, bot.part)
    return tried
