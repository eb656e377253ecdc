"""The `topchrono` command: gathers the subcommands, and turns a user's mistake into one message."""

import importlib
import io
import pkgutil
import sys

import typer

from topchrono.cli import commands
from topchrono.cli.common import say
from topchrono.errors import UserError


def build(wanted: str = "") -> typer.Typer:
    """The application, with the `wanted` command's module alone if there is one, to start faster."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

    @app.callback()
    def topchrono() -> None:
        """Two party games against the clock. With no command: serve, and open the browser."""

    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        app.add_typer(importlib.import_module(f"{commands.__name__}.{name}").app)
    return app


def _speak_utf8() -> None:
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, "utf-8"), (sys.stderr, "utf-8")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")


def main() -> None:
    _speak_utf8()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments = ["serve", "--open", *arguments]
    try:
        build(arguments[0])(arguments, prog_name="topchrono")
    except UserError as error:
        print(say(error.key, **error.values), file=sys.stderr)
        sys.exit(2)
