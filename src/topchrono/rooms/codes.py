"""Room codes, and device tokens."""

import hashlib
import random
import re

from topchrono import content

# No I, L, O, Q or U: they are taken for 1, 0 or V, or for each other.
ALPHABET = "ABCDEFGHJKMNPRSTVWXYZ"
_CODE = re.compile(f"[{ALPHABET}]{{4}}")


def new_code(rng: random.Random) -> str:
    rude = [word for lang in content.languages() for word in content.facts(lang)["avoid_in_codes"]]
    while True:
        code = "".join(rng.choices(ALPHABET, k=4))
        if not any(word in code for word in rude):
            return code


def read_code(typed: str) -> str | None:
    code = typed.strip().upper()
    return code if typed.isascii() and _CODE.fullmatch(code) else None


def new_secret(rng: random.Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode("utf-8", "replace")).hexdigest()[:32]
