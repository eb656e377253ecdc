import typer

from topchrono import content
from topchrono.cli.common import Lang, answer_lines
from topchrono.words.referee import referee

app = typer.Typer()


@app.command()
def judge(lang: Lang) -> None:
    """Read `word<TAB>clue` lines, and answer each with ok, doubt or refused, and the reason."""

    def answer(fields: list[str]) -> list[str]:
        ruling, reason = referee(lang).judge(fields[0], " ".join(fields[1:]))
        return [ruling, content.text(lang, reason) if reason else ""]

    answer_lines(answer)
