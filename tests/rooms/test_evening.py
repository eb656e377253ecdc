import json

import pytest

from tests.support.play import letter, run_out, started, to_the_end, up
from topchrono.rooms import format, limits

WORDS, FORFEITS = "chrono-mots", "time-no-time"


def table(world, players=3):
    phones = world.table(players=players)
    phones[0].play("options", game=WORDS, options={"seconds": 20, "rounds": 1, "goal": 7})
    phones[0].play("options", game=FORFEITS, options={"limit": 1})
    return phones


def game(phones, found=0, name=WORDS):
    phones[0].play("set", game=name)
    phones[0].play("deal")
    to_the_end(phones, found)
    return phones[0].match["evening"]


def lines(evening):
    return {one["name"]: (one["games"], one["wins"]) for one in evening["players"]}


def names(phones):
    return [seat["name"] for seat in phones[0].room["seats"]]


def test_the_tally_adds_up_both_games_and_outlasts_a_restart(world):
    phones = table(world)
    game(phones, found=7)
    awarded = [seat for award in phones[0].match["awards"] for seat in award["seats"]]
    evening = game(phones, name=FORFEITS)
    awarded += [seat for award in phones[0].match["awards"] for seat in award["seats"]]
    winners = phones[0].match["winners"]
    assert evening["games"] == [
        {"game": WORDS, "won": True, "score": 7, "winners": []},
        {"game": FORFEITS, "won": True, "score": None, "winners": winners},
    ]
    assert [one["wins"] for one in evening["players"]] == [2] * len(winners) + [1] * (3 - len(winners))
    assert awarded
    for one in evening["players"]:
        assert (one["games"], one["awards"]) == (2, awarded.count(one["seat"]))
    world.restart()
    phones[1].connect()
    assert phones[1].match["evening"] == evening


def test_a_reopened_game_counts_once_and_as_corrected(world):
    phones = table(world)
    assert game(phones, found=7)["games"][0]["won"]
    phones[0].play("reopen")
    phones[0].play("mend-card", card=0, found=False)
    phones[0].play("confirm")
    phones[0].play("lobby")
    phones[0].play("lobby")
    evening = game(phones)
    assert [(one["won"], one["score"]) for one in evening["games"]] == [(False, 6), (False, 0)]
    assert set(lines(evening).values()) == {(2, 0)}


def test_a_game_that_is_stopped_and_a_daily_count_for_nothing(world):
    phones = table(world)
    started(phones)[0].play("lobby")
    phones[0].play("set", daily="2027-01-31")
    phones[0].play("deal")
    to_the_end(phones)
    assert "evening" not in phones[0].match
    phones[0].play("set", daily="")
    assert game(phones)["count"] == 1


@pytest.mark.parametrize("from_the_lobby", [False, True])
def test_a_leaver_keeps_their_last_name_and_has_their_line_back_on_returning(world, from_the_lobby):
    phones = table(world)
    game(phones, found=7)
    if from_the_lobby:
        phones[0].play("lobby")
    phones[2].play("rename", seat=phones[2].seat, name="Zoé")
    phones[2].play("leave", seat=phones[2].seat)
    assert lines(game(phones[:2]))["Zoé"] == (1, 1)
    phones[2].play("sit", name="zoe")
    assert lines(game(phones)) == dict.fromkeys(names(phones)[:2], (3, 1)) | {"zoe": (2, 1)}


def test_a_returning_winner_is_still_named_for_that_game(world):
    phones = table(world)
    (seat, *_) = game(phones, name=FORFEITS)["games"][0]["winners"]
    name = next(one["name"] for one in phones[0].room["seats"] if one["id"] == seat)
    phones[0].play("lobby")
    phones[0].play("leave", seat=seat)
    phones[0].play("sit", name=name)
    evening = game(phones)
    assert name in [
        one["name"] for one in evening["players"] if one["seat"] in evening["games"][0]["winners"]
    ]


def test_a_bot_and_someone_who_only_saw_the_result_have_no_line(world):
    phones = table(world)
    people = names(phones)
    phones[0].play("add-bot")
    game(phones, name=FORFEITS)
    phones[0].play("sit", name="Late")
    assert sorted(lines(phones[0].match["evening"])) == sorted(people)


def test_the_tally_is_bounded_and_forgets_the_earliest_leavers(world, monkeypatch):
    monkeypatch.setattr(limits, "EVENING_PLAYERS", 5)
    phones = table(world, 2)
    regulars = names(phones)
    for number in range(limits.EVENING_GAMES + 2):
        phones[0].play("sit", name=f"Guest {number}")
        evening = game(phones)
        phones[0].play("lobby")
        phones[0].play("leave", seat=phones[0].you["seats"][-1])
    assert (evening["count"], len(evening["games"])) == (limits.EVENING_GAMES + 2, limits.EVENING_GAMES)
    assert set(lines(evening)) == {*regulars, "Guest 5", "Guest 6", "Guest 7"}


def test_after_a_long_gap_a_new_evening_starts(world, monkeypatch):
    monkeypatch.setattr(limits, "EVENING_GAP_MS", 60_000)
    phones = table(world)
    assert [game(phones)["count"], game(phones)["count"]] == [1, 2]
    world.wait(60_000)
    assert phones[0].match["evening"]["count"] == 2
    assert game(phones)["count"] == 1


def test_a_round_neither_sends_the_tally_nor_makes_it_again(world, monkeypatch):
    phones = table(world)
    game(phones, found=1)
    phones[0].play("deal")
    heard, before = len(phones[0].raw), phones[0].stored.evening
    monkeypatch.setattr("topchrono.rooms.evening._with_game", None)
    giver = up(started(phones))
    giver.play("found", letter=letter(giver))
    run_out(phones[0])
    assert not [raw for raw in phones[0].raw[heard:] if "evening" in (json.loads(raw).get("match") or ())]
    stored = phones[0].stored
    assert stored.evening == before
    assert format.load(format.dump(stored)).evening.count == 1


@pytest.mark.parametrize(
    ("scores", "proposals"),
    [
        ([0, 0], [(WORDS, "beat"), (FORFEITS, "change")]),
        ([7], [(FORFEITS, "won")]),
        ([6, 6, 6], [(WORDS, "close"), (WORDS, "close"), (FORFEITS, "change")]),
    ],
)
def test_a_rematch_is_proposed_until_the_game_is_won_or_has_been_played_enough(world, scores, proposals):
    phones = table(world)
    assert [tuple(game(phones, found)["next"].values()) for found in scores] == proposals


def test_a_game_with_losers_is_followed_by_one_rematch_and_then_by_the_other_game(world):
    phones = table(world)
    assert [game(phones, name=FORFEITS)["next"]["game"] for _ in range(2)] == [FORFEITS, WORDS]


def test_no_other_game_is_proposed_to_a_class_or_to_someone_left_alone(world):
    phones = table(world, 2)
    assert game(phones, found=7)["next"]["game"] == FORFEITS
    phones[0].play("set", classroom=True)
    assert phones[0].match["evening"]["next"] == {"game": WORDS, "why": "beat"}
    phones[0].play("set", classroom=False)
    phones[1].play("leave", seat=phones[1].seat)
    assert phones[0].match["evening"]["next"]["game"] == WORDS
