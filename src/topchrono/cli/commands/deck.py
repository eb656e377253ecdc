import typer

from topchrono.cli.common import Lang
from topchrono.content.deck import cards

app = typer.Typer()


@app.command()
def deck(lang: Lang) -> None:
    """Print the Word cards, one a line: three purple words, three green, three blue."""
    for card in cards(lang):
        print(*card, sep="\t")
