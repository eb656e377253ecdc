import typer

from topchrono.cli.common import Lang, answer_lines

app = typer.Typer()
bot = typer.Typer(help="Ask the bots of Chrono-Mots for guesses or clues.")
app.add_typer(bot, name="bot")


@bot.command()
def guess(lang: Lang) -> None:
    """For each line of tab-separated clues, print five guesses, best first."""
    from topchrono.bots.ranking import Heard, best_guesses, commonest

    def five(fields: list[str]) -> list[str]:
        clues = tuple(filter(None, map(str.strip, fields)))
        spare = [word for word in commonest(lang) if word not in clues] if clues else []
        return list(dict.fromkeys(best_guesses(lang, Heard(clues), 5) + spare))[:5]

    answer_lines(five)


@bot.command()
def clue(lang: Lang) -> None:
    """For each line of a word, a tab and letters (CDMP), print up to three clues, best first."""
    from topchrono.bots.clues import best_three

    answer_lines(lambda fields: best_three(lang, fields[0], "".join(fields[1:2])))
