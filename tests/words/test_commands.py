import os
import subprocess
import sys

from topchrono import content


def answers(command, lang, data):
    done = subprocess.run(
        [sys.executable, "-m", "topchrono", command, "--lang", lang],
        input=data,
        capture_output=True,
        env=os.environ | {"LC_ALL": "C"},
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().splitlines()


ODD_LINES = b"\n\t\ncat\n\xff\xfe\t\x00\ncat\t" + b"x" * 1_000_000


def test_judge_gives_the_verdict_and_the_reason_in_the_games_language():
    assert answers("judge", "fr", "table\tmeuble\r\nfourchette\tfourche\n".encode("utf-8-sig")) == [
        "ok\t",
        f"refused\t{content.text('fr', 'referee.family')}",
    ]


def test_judge_answers_each_odd_line_with_one_refusal():
    assert [line.split("\t")[0] for line in answers("judge", "en", ODD_LINES)] == ["refused"] * 5


def test_match_answers_each_line_with_one_word():
    assert answers("match", "en", b"cat\tcats\ncat\tcta\n" + ODD_LINES) == ["yes", "almost"] + ["no"] * 5
