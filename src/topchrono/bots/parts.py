"""The part of the book that one bot knows.

Each link between two words falls in one of 60 lots, and a part is a bit mask of lots.
"""

from functools import lru_cache
from zlib import crc32

from topchrono.games.protocol import chance

LOTS = 60
WHOLE = (1 << LOTS) - 1


def lot(one: str, other: str) -> int:
    """The bit of a link between two squashed words. It is the same in both directions."""
    return _BITS[crc32(" ".join(sorted((one, other))).encode()) % LOTS]


_BITS = [1 << index for index in range(LOTS)]


@lru_cache(maxsize=1024)
def part(share: float, salt: str, seat: int) -> int:
    return sum(chance(seat, salt, "part").sample(_BITS, round(share * LOTS)))
