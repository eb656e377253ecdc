"""The 102 printed cards, and what each forfeit asks of a player."""

TOUCH = ("touch-red", "touch-yellow", "touch-blue", "touch-green", "touch-white")
TRAPS = {"move-over": 3, "sponge": 2, "royal-sequence": 3}

# card: a real card. standing: getting up. loud: shouting. letters: reading or spelling.
# room: being seen in the same room, beyond what a camera shows.
NEEDS: dict[str, tuple[str, ...]] = {
    "floppy-knee": ("card", "standing"),
    "in-the-mix": (),
    "to-the-table": ("standing", "room"),
    "finger-skill": ("card", "room"),
    "mood-jump": ("standing", "loud"),
    "sleight-of-hand": ("card",),
    "dancefloor-king": ("standing",),
    "castle": ("card", "room"),
    "fly-fly": ("card",),
    "zoo": ("loud",),
    "alphabet": ("letters",),
    "funny-face": (),
    "tarzan": ("loud",),
    "wall": ("standing", "room"),
    "countdown": (),
    "amnesia": ("letters",),
    "takeoff": ("card", "room"),
    "not-seen": ("card", "standing", "room"),
    "body-dination": (),
    "roller-coaster": ("card", "standing", "room"),
    "card-fingers": ("card",),
    **dict.fromkeys(TOUCH, ()),
}

COPIES = {card: 2 if card in TOUCH else 4 for card in NEEDS} | TRAPS
BLANKS = 10
TOKENS = 17


def blank_id(index: int) -> str:
    return f"blank:{index}"


def blank_index(card: str) -> int | None:
    return int(card[6:]) if card.startswith("blank:") and card[6:].isdecimal() else None
