"""Time the referee: `python bench/referee.py`. Exits 1 if verdicts take 1 ms or more.

Every pair is new to the cache. Times are the thread's CPU time, so a busy machine changes them little, and
are also given as a ratio to folding the same two words in the same run.
"""

import random
import resource
import statistics
import sys
import time
from collections.abc import Callable

from topchrono import content
from topchrono.content import deck
from topchrono.words import lexicon
from topchrono.words.folding import tidy, tokens
from topchrono.words.referee import LONGEST, referee

PAIRS = 4000
LIMIT_US = 1000


def timed(
    call: Callable[[str, str], object], pairs: list[tuple[str, str]], forget: Callable[[], None]
) -> list[float]:
    times = []
    for pair in pairs:
        forget()
        start = time.thread_time_ns()
        call(*pair)
        times.append((time.thread_time_ns() - start) / 1000)
    return sorted(times)


def measure(lang: str) -> bool:
    start = time.process_time()
    judge = referee(lang)
    print(f"{lang}: loaded in {time.process_time() - start:.2f} s")
    chance = random.Random(0)
    words = deck.words(lang)
    # Derived words are long and rich in affixes, so they cost more than the clues that people give.
    clues = [clue for entry in lexicon.entries(lang) for clue in entry.family]
    pairs = [(chance.choice(words), chance.choice(clues)) for _ in range(PAIRS)]
    floor = statistics.median(timed(lambda *pair: [tokens(tidy(text)) for text in pair], pairs, judge.forget))
    held = True
    for name, call in (("judge", judge.judge), ("match", judge.match)):
        times = timed(call, pairs, judge.forget)
        median, slow = statistics.median(times), times[PAIRS * 99 // 100]
        print(
            f"  {name}: median {median:.0f} µs ({median / floor:.0f}× folding), 99th percentile {slow:.0f} µs"
        )
        held &= slow < LIMIT_US
    longest = [(word, " ".join(chance.sample(clues, 30))[:LONGEST]) for word in words[:200]]
    median = statistics.median(timed(judge.match, longest, judge.forget))
    print(f"  match, {LONGEST} characters: median {median:.0f} µs")
    return held


if __name__ == "__main__":
    results = [measure(lang) for lang in content.languages()]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"peak memory of the process: {peak:.0f} MB")
    sys.exit(not all(results))
