"""The Letter cards as a clue-giver weighs them: which to speak with, and which to give up."""

from collections.abc import Iterator

from topchrono.bots.bot import Bot, lines_of
from topchrono.bots.clues import Clue, clues_for, is_fair, letter_worth
from topchrono.games.protocol import View
from topchrono.words.folding import squash

# A word is judged on its best three clues, the first of which counts most.
_TURNS = (1.0, 0.6, 0.4)


class Table:
    def __init__(self, view: View, bot: Bot) -> None:
        self._bot = bot
        cards = list(zip(view["table"], view["faces"], strict=True))
        self.up = [letter for letter, face in cards if face != "flipped"]
        self.used = {letter for letter, face in cards if face == "used"}
        self._said = {squash(line["text"]) for line in view["lines"] if line["kind"] != "whisper"}
        # Once the pile cannot pay for the round, the game ends with it, and saving is pointless.
        self.is_last = sum(face != "fresh" for _, face in cards) > view["pile"]
        self._fresh = 1 if self.is_last else max(1 - bot.level.thrift, 0.01)
        self.clues = lines_of(view, "clue")

    def _ranked(self, word: str) -> list[tuple[float, Clue]]:
        """A fresh letter's clues count for less, until one of them has paid for the letter."""
        part = self._bot.part
        left = [
            clue
            for clue in clues_for(self._bot.lang, word)
            if clue.letter in self.up and clue.lot & part and clue.key not in self._said
        ]
        paid, ranked = set(self.used), []
        while left:
            value, best = max((c.worth * (1 if c.letter in paid else self._fresh), c) for c in left)
            ranked.append((value, best))
            paid.add(best.letter)
            left.remove(best)
        return ranked

    def clues_for(self, word: str) -> Iterator[Clue]:
        """What is left to say about a word, best first."""
        return (clue for _, clue in self._ranked(word) if is_fair(self._bot.lang, word, clue.text))

    def best_word(self, card: list[str]) -> int | None:
        def promise(index: int) -> float:
            return sum(
                turn * value for turn, (value, _) in zip(_TURNS, self._ranked(card[index]), strict=False)
            )

        order = sorted(range(len(card)), key=promise, reverse=True)
        return next((index for index in order if any(self.clues_for(card[index]))), None)

    def cheapest(self) -> str:
        """A used letter is lost already. Among equals, the one that starts the fewest clues goes."""
        counts = letter_worth(self._bot.lang)
        return str(
            min(self.up, key=lambda letter: (not self.is_last and letter not in self.used, counts[letter]))
        )
