import pytest

from tests.support.play import guessers, letter, match_time, run_out, started, team, to_the_end, up
from topchrono.games import GAMES

both_games = pytest.mark.parametrize("game", GAMES)


def quick(phones):
    phones[0].play("options", game="chrono-mots", options={"seconds": 20})
    phones[0].play("options", game="time-no-time", options={"limit": 1})
    return phones


@both_games
def test_a_game_needs_two_players(world, game):
    (host,) = world.table(game, players=1)
    assert host.move("deal") == "too-few-players"
    host.play("sit", name="Ben")
    host.play("deal")
    host.play("leave", seat=host.seat)
    assert host.move("start") == "too-few-players"
    host.play("sit", name="Cleo")
    host.play("start")


@both_games
def test_a_newcomer_watches_the_round_and_plays_the_next(world, game):
    phones = started(world.table(game))
    late = world.join(phones[0].code)
    late.play("sit", name="Late")
    assert late.match["phase"] == "playing"
    assert late.seat not in late.match["seats"]
    assert late.move("found" if game == "chrono-mots" else "done") in ("not-on-team", "not-your-turn")
    run_out(late)
    late.play("confirm")
    assert late.match["seats"] == [1, 2, 3, late.seat]


def test_the_team_follows_the_number_of_players(world):
    host, _, cleo = world.table()
    host.play("deal")
    assert len(host.match["team"]) == 2
    cleo.play("leave", seat=cleo.seat)
    assert len(host.match["team"]) == 1
    cleo.play("sit", name="Cleo")
    assert len(host.match["team"]) == 2


def test_a_leavers_tokens_go_back_and_a_newcomer_has_as_many_as_the_best(world):
    phones = started(world.table("time-no-time"))
    host = phones[0]
    run_out(host)
    for seat, count in ((1, 0), (2, 0), (3, 0), (1, 1), (2, 2), (3, 1)):
        host.play("mend-tokens", seat=seat, count=count)
    host.play("confirm")
    host.play("leave", seat=2)
    assert (host.match["tokens"], host.match["supply"]) == ([1, 1], 15)
    host.play("sit", name="Late")
    assert (host.match["tokens"], host.match["supply"]) == ([1, 1, 1], 14)


@both_games
def test_nobody_absent_blocks_a_start(world, game):
    host, *others = world.table(game, players=4)
    for phone in others:
        phone.close()
    host.play("deal")
    while host.seat not in host.match.get("team", [host.seat]):
        host.play("skip")
    host.play("start")
    assert "pause" not in host.match


def test_the_table_skips_a_team_that_has_vanished_at_no_cost(world):
    phones = started(world.table())
    (guesser,) = guessers(phones)
    assert guesser.move("skip") == "team-is-here"
    guesser.play("pause")
    assert guesser.move("skip") == "team-is-here"
    guesser.play("resume")
    for phone in team(phones):
        phone.close()
    assert guesser.match["pause"]["reason"] == "away"
    guesser.play("skip")
    assert (guesser.match["ending"], guesser.match["cost"], "pause" in guesser.match) == ("skipped", 0, False)


@both_games
def test_a_pause_stops_the_clock_and_the_game(world, game):
    phones = started(world.table(game))
    host, player = phones[0], up(phones)
    world.wait(3000)
    phones[2].play("pause")
    stopped = match_time(host)
    world.wait(200_000)
    assert (player.move("found", letter="A") if game == "chrono-mots" else player.move("done")) == "paused"
    phones[1].play("pause")
    phones[1].play("resume")
    phones[2].play("resume")
    assert (host.match["phase"], match_time(host) - stopped) == ("playing", 80)


def test_the_hourglass_runs_out_on_the_millisecond_whatever_pauses_came_before(world):
    host = started(world.table())[0]
    for length in (70_000, 10, 5000):
        world.wait(1234)
        host.play("pause")
        world.wait(length)
        host.play("resume")
    world.wait(host.match["ends"] - match_time(host) - 1)
    assert host.match["phase"] == "playing"
    world.wait(1)
    assert host.match["ending"] == "time"


def test_no_timer_of_a_game_that_was_left_fires_in_the_next(world):
    phones = started(world.table())
    world.wait(50_000)
    phones[0].play("lobby")
    started(phones)
    version = phones[0].view["v"]
    world.wait(59_000)
    assert phones[0].view["v"] == version


def test_no_timer_of_a_round_that_ended_early_fires_in_its_summary_or_after(world):
    phones = started(world.table())
    giver = up(phones)
    for _ in range(4):
        giver.play("pass", letter=letter(giver))
    world.wait(30_000)
    giver.play("mend-letter", letter=giver.match["table"][0], face="fresh")
    giver.play("confirm")
    started(phones)
    world.wait(59_000)
    assert giver.match["phase"] == "playing"


def test_a_rematch_has_the_unseen_word_cards_on_top(world):
    phones = quick(world.table())
    phones[0].play("deal")
    to_the_end(phones, found=3)
    first = phones[0].stored.match.state
    phones[0].play("deal")
    cards = phones[0].stored.match.state.cards
    assert first.drawn > 10
    assert set(cards[-first.drawn :]) == set(first.cards[: first.drawn])


def test_a_rematch_has_the_unseen_forfeits_on_top_even_by_way_of_the_other_game(world):
    phones = started(world.table("time-no-time"))
    host = phones[0]
    for _ in range(10):
        up(phones).play("done")
    seen = host.stored.match.state.seen
    for game in ("chrono-mots", "time-no-time"):
        host.play("lobby")
        host.play("set", game=game)
        host.play("deal")
    assert sorted(host.stored.match.state.holder[-11:]) == sorted(seen)


def test_the_daily_challenge_is_the_same_for_all(world):
    def dealt(phones):
        phones[0].play("deal")
        state = phones[0].stored.match.state
        return state.cards, state.table, state.pile, state.options

    veterans = quick(started(world.table(players=5)))
    veterans[0].play("lobby")
    veterans[0].play("write", kind="word", text="Zorblax")
    veterans[0].play("set", daily="2027-01-31")
    today = dealt(world.table(players=2, daily="2027-01-31"))
    assert dealt(veterans) == today
    assert veterans[1].match["daily"] == "2027-01-31"
    assert dealt(world.table(daily="2027-02-01"))[0] != today[0]


def test_a_record_belongs_to_the_same_names_in_any_room_and_order(world):
    def record(names, found=0):
        phones = quick(world.table(names=names))
        phones[0].play("deal")
        before = phones[0].match.get("record")
        if found:
            to_the_end(phones, found)
        return before, phones[0].match["score"]

    before, best = record(["Ana", "Ben", "Cléo"], found=2)
    assert (before, best > 0) == (None, True)
    world.restart()
    assert record(["cleo", "ANA", "Ben"], found=1)[0] == best
    assert record(["Ben", "Cleo", "Ana"])[0] == best
    assert record(["Ana", "Ben", "Dan"])[0] is None


@both_games
def test_a_rematch_keeps_the_table_and_starts_from_nothing(world, game):
    phones = quick(world.table(game))
    host = phones[0]
    host.play("deal")
    to_the_end(phones, found=game == "chrono-mots")
    over = host.view["about"]
    host.play("deal")
    assert host.move("deal", about=over) == "stale"
    assert (host.match["phase"], host.match["seats"]) == ("ready", [1, 2, 3])
    assert not host.match.get("score")
    assert not any(host.match.get("tokens", []))
