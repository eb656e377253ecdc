"""An extra: worked cases kept outside the project. The other files hold every rule without them."""

import json
from pathlib import Path

import pytest

from topchrono.games import GAMES

CASES = Path(__file__).parents[3] / "shared" / "games" / "cases.jsonl"

if CASES.is_file():

    @pytest.mark.parametrize(
        "case", [json.loads(line) for line in CASES.read_bytes().splitlines()], ids=lambda case: case["name"]
    )
    def test_a_worked_case_gives_its_result(case):
        result = GAMES[case["game"]].replay(case)
        assert {key: result[key] for key in case["expect"]} == case["expect"]
