"""The game that every room plays, and what its devices must see after each move."""

from typing import NamedTuple

DEVICES = 6
ROUNDS = 5  # each costs four of the twenty letters
WORDS_A_ROUND = 8
HOURGLASS_S = 300  # so that only the script's moves change a room, at any rate


class Step(NamedTuple):
    move: str
    target: int | None  # which word, or which of the four letters
    phase: str
    score: int
    faces: tuple[str, ...]


def _round(score: int, last: bool) -> list[Step]:
    faces = ["fresh"] * 4
    steps = [Step("start", None, "playing", score, tuple(faces))]
    for word in range(WORDS_A_ROUND):
        steps.append(Step("choose", word % 3, "playing", score, tuple(faces)))
        faces[word % 3] = "used"
        steps.append(Step("slide", word % 3, "playing", score, tuple(faces)))
        score += 1
        steps.append(Step("found", None, "playing", score, tuple(faces)))
    for letter in range(4):
        faces[letter] = "flipped"
        steps.append(Step("pass", letter, "playing" if letter < 3 else "summary", score, tuple(faces)))
    return [*steps, Step("confirm", None, "over" if last else "ready", score, ("fresh",) * 4)]


GAME = [step for number in range(ROUNDS) for step in _round(number * WORDS_A_ROUND, number == ROUNDS - 1)]
MOVES_A_ROUND = len(GAME) // ROUNDS
