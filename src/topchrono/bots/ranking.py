"""Which words fit the clues best."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from heapq import nlargest
from math import log1p
from typing import NamedTuple

from topchrono.bots.network import network
from topchrono.bots.parts import WHOLE

KIN = 0.4
FIRST_HOP = 30
SECOND_HOP = 40
INDIRECT = 0.5
HUB = 0.5
GAIN = 50
COMMON = 0.5
KEPT = 300


class Heard(NamedTuple):
    clues: tuple[str, ...]
    almost: tuple[str, ...] = ()
    no: tuple[str, ...] = ()


@lru_cache(maxsize=256)
def evidence(lang: str, clue: str, part: int) -> dict[int, float]:
    net = network(lang)
    node = net.vocabulary.find(clue)
    starts = [(kin, KIN) for kin in net.vocabulary.kin(clue)] + ([] if node is None else [(node, 1.0)])
    direct: defaultdict[int, float] = defaultdict(float)
    for start, share in starts:
        for other, strength, lot in net.links[start]:
            if lot & part:
                direct[other] += share * strength
    total = direct.copy()
    mass = sum(direct.values())
    for middle in nlargest(FIRST_HOP, direct, key=direct.__getitem__):
        share = INDIRECT * direct[middle] / (net.weight[middle] * mass) ** HUB
        for other, strength, lot in net.links[middle][:SECOND_HOP]:
            if lot & part:
                total[other] += share * strength
    gain = GAIN / (1 + mass) ** COMMON
    return {other: log1p(gain * strength) for other, strength in total.items() if other in net.prior}


def best_guesses(
    lang: str, heard: Heard, count: int, tried: Iterable[str] = (), part: int = WHOLE
) -> list[str]:
    net = network(lang)
    scores: dict[int, float] = {}
    for clue in dict.fromkeys((*heard.clues, *heard.almost)):
        for node, weight in evidence(lang, clue, part).items():
            scores[node] = scores.get(node, net.prior[node]) + weight
    for text in (*heard.clues, *heard.almost, *heard.no, *tried):
        scores.pop(net.vocabulary.find(text), None)  # type: ignore[arg-type]
    return [net.vocabulary.words[node] for node in nlargest(count, scores, key=scores.__getitem__)]
