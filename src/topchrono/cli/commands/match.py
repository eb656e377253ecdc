import typer

from topchrono.cli.common import Lang, answer_lines
from topchrono.words.referee import referee

app = typer.Typer()


@app.command()
def match(lang: Lang) -> None:
    """Read `word<TAB>guess` lines, and answer each with yes, almost or no."""
    answer_lines(lambda fields: [referee(lang).match(fields[0], " ".join(fields[1:]))])
