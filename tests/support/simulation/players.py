"""What a player might tap, going by what their device shows."""

NEEDS = ("seated", "quiet", "no_reading")


def marked(prefix, rng):
    """A made-up word that occurs nowhere else."""
    return prefix + "".join(rng.choices("bcdfghjklmnpvwxz", k=9))


def _chrono_mots(view, rng):
    match, mine = view["match"], view["you"]["seats"]
    if match["phase"] == "ready":
        on_team = is_up(view) and match["team"]
        if "sides" in match and (not match["team"] or rng.random() < 0.1):
            change = {"type": "change-side", "seat": rng.choice(match["seats"]), "side": match["side"]}
            return rng.choice([change, {"type": "skip"}])
        return {"type": "start" if on_team or rng.random() < 0.85 else "skip"}
    if match["phase"] == "summary":
        mend = {"type": "mend-card", "card": 0, "found": rng.random() < 0.5}
        return mend if rng.random() < 0.2 else {"type": "confirm"}
    up = [letter for letter, face in zip(match["table"], match["faces"], strict=True) if face != "flipped"]
    letter, seat = (
        rng.choice(up or [""]),
        next((s for s in mine if s in match["team"]), mine[0] if mine else 0),
    )
    if "card" not in match:
        guess = {"type": "guess", "seat": seat, "text": marked("guess", rng)}
        return guess if match["typed"] and rng.random() < 0.8 else {"type": rng.choice(["skip", "found"])}
    rare = [{"type": "pass", "letter": letter}, {"type": "undo"}]
    if not match["typed"]:
        return rng.choice(
            [*rare, {"type": "slide", "letter": letter}, *[{"type": "found", "letter": letter}] * 3]
        )
    if match["choice"] is None:
        return {"type": "choose", "word": rng.randrange(3)}
    clue = {"type": "clue", "seat": seat, "text": marked(letter, rng), "insist": True}
    whisper = {"type": "whisper", "seat": seat, "text": marked("whisper", rng)}
    return rng.choice([*rare, clue, clue, whisper, {"type": "found"}, {"type": "found"}])


def _time_no_time(view, rng):
    match = view["match"]
    if match["phase"] == "summary":
        mend = {"type": "mend-caught", "seat": rng.choice([None, *match["seats"]])}
        return mend if rng.random() < 0.2 else {"type": "confirm"}
    return {"type": "start" if match["phase"] == "ready" else "done"}


def change_a_need(view, rng):
    """Of any seat, so that some are refused."""
    seat = rng.choice([seat["id"] for seat in view["room"]["seats"]] or [0])
    return {"type": "set-need", "seat": seat, "need": rng.choice(NEEDS), "on": rng.random() < 0.7}


def _of_the_room(view, rng):
    room = view["room"]
    seat = rng.choice([seat["id"] for seat in room["seats"]] or [0])
    device = rng.choice(room["present"] or [0])
    return rng.choice(
        [
            {"type": "pause"},
            {"type": "sit", "name": marked("N", rng)},
            {"type": "leave", "seat": seat},
            {"type": "give-seat", "seat": seat, "device": device},
            {"type": "take-over"},
            {"type": "offer-seat", "seat": seat},
            {"type": "make-host", "device": device},
            {"type": "write", "kind": "word", "text": marked("secret", rng)},
            *[{"type": "write", "kind": "blank", "text": marked("blank", rng)}] * 4,
        ]
    )


def next_move(view, rng):
    match = view["match"]
    if rng.random() < 0.15:
        return _of_the_room(view, rng)
    least = 2 * (view["room"]["options"]["chrono-mots"]["sides"] or 1)
    if sum(not seat["leaving"] and not seat["bot"] for seat in view["room"]["seats"]) < least:
        return {"type": "sit", "name": marked("N", rng)}
    if match is None or match["phase"] == "over":
        return {"type": "deal"}
    if "pause" in match:
        return {"type": "resume"}
    return (_chrono_mots if match["game"] == "chrono-mots" else _time_no_time)(view, rng)


def is_up(view):
    """Whether the game is waiting for this device in particular."""
    match, mine = view["match"], view["you"]["seats"]
    if match is None or match["phase"] == "over":
        return view["room"]["host"] == view["you"]["device"]
    if "backs" in match or match.get("team") == []:
        return view["room"]["host"] == view["you"]["device"]
    return not set(mine).isdisjoint(match.get("team") or [match.get("turn")])


def someone_moves(phones, rng):
    """Most often the one who is waited for. The seats stay as they are."""
    phone = rng.choice([one for one in phones if is_up(one.view) or rng.random() < 0.3] or phones)
    move = next_move(phone.view, rng)
    if move["type"] not in ("sit", "leave", "give-seat", "make-host"):
        phone.move(move.pop("type"), **move)
    return phone
