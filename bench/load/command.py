"""What the commands share: their flags, and how they report."""

import argparse
import json
import os
import platform
import sys
import sysconfig
from collections.abc import Callable, Coroutine
from typing import Any

import uvloop

from bench.load.measure import Load, say
from bench.load.table import Fault

Report = dict[str, Any]


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < float("inf"):
            raise argparse.ArgumentTypeError("must be above zero")
        return kind(text)

    return number


COUNT, AMOUNT = _positive(int), _positive(float)


def flags(name: str, description: str | None) -> argparse.ArgumentParser:
    usual = Load(300)
    parser = argparse.ArgumentParser(prog=f"bench/{name}", description=description)
    parser.add_argument("--rooms", type=COUNT, default=usual.rooms)
    parser.add_argument("--rate", type=AMOUNT, default=usual.rate, help="moves a second in each room")
    parser.add_argument("--seconds", type=AMOUNT, default=usual.seconds, help="how long to measure")
    parser.add_argument("--warm-up", type=AMOUNT, default=usual.warm_up, help="seconds before that")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    return parser


def load_of(args: argparse.Namespace) -> Load:
    return Load(args.rooms, args.rate, args.seconds, args.warm_up)


def _print_tree(report: Report, indent: str = "") -> None:
    for name, value in report.items():
        if isinstance(value, dict):
            print(f"{indent}{name}")
            _print_tree(value, indent + "  ")
        else:
            print(f"{indent}{name:<21} {value}")


def run(work: Coroutine[Any, Any, Report], as_json: bool) -> None:
    """Exits 1 if a server lost or garbled an update. A missed target is a figure like any other."""
    machine = {
        "python": platform.python_version(),
        "python_optimized": "--enable-optimizations" in (sysconfig.get_config_var("CONFIG_ARGS") or ""),
        "load_average_before": round(os.getloadavg()[0], 2),
    }
    try:
        report = uvloop.run(work) | {"machine": machine}
    except (Fault, OSError) as error:
        say(f"The benchmark failed: {str(error) or 'a server did not answer'}")
        sys.exit(1)
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        _print_tree(report)
