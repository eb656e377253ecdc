import json
from pathlib import Path
from statistics import fmean

import topchrono
from topchrono.bots.levels import LEVELS
from topchrono.bots.simulation import chrono_mots, lengths, time_no_time
from topchrono.bots.simulation.time_no_time import Result, Setup

SHIPPED = json.loads((Path(topchrono.__file__).parent / "web/data/lengths.json").read_bytes())


def means(level, games=5):
    results = [chrono_mots.play(chrono_mots.Setup("en", level, players=2), seed) for seed in range(games)]
    return chrono_mots.Result(*map(fmean, zip(*results, strict=True)))


def test_each_level_clearly_beats_the_one_below():
    easy, medium, hard = (means(level).score for level in LEVELS.values())
    assert medium > 1.4 * easy
    assert hard > 1.4 * medium


def test_saving_letters_makes_a_game_last_longer():
    assert (
        means(LEVELS["medium"]._replace(thrift=0.9)).rounds
        > means(LEVELS["medium"]._replace(thrift=0)).rounds + 2
    )


def test_time_no_time_ends_in_one_round_at_a_limit_of_one():
    results = [time_no_time.play(Setup(5, 1), seed) for seed in range(50)]
    assert {(result.rounds, len(result.losers)) for result in results} == {(1, 1)}
    assert all(result.minutes <= (80 + 20) / 60 for result in results)


def test_a_seat_is_called_unlucky_only_beyond_chance():
    def games(*losses):
        return [Result(1, 1, (seat,)) for seat, count in enumerate(losses) for _ in range(count)]

    assert time_no_time.unlucky(games(260, 240, 255, 245), 4) == []
    assert time_no_time.unlucky(games(230, 220, 330, 220), 4) == [2]
    assert time_no_time.unlucky(games(0, 0, 1, 0), 4) == []


def test_a_shared_loss_is_split():
    assert time_no_time.loss_shares([Result(1, 1, (0, 2)), Result(1, 1, (0,))], 3) == [0.75, 0, 0.25]


def test_the_lobby_has_a_length_for_every_setting():
    assert list(SHIPPED["chrono-mots"]) == ["20", "30", "45", "60", "90", "120", "180", "300"]
    assert list(SHIPPED["time-no-time"]) == [*"123456789", "all"]
    assert all(list(row) == [str(n) for n in range(2, 17)] for row in SHIPPED["time-no-time"].values())


def test_the_lobbys_lengths_are_what_the_simulation_gives():
    table = lengths.table({Setup(4, 3): [time_no_time.play(Setup(4, 3), seed) for seed in range(200)]})
    assert abs(table["3"]["4"] - SHIPPED["time-no-time"]["3"]["4"]) <= 1
    assert abs(means(LEVELS["medium"]).minutes - SHIPPED["chrono-mots"]["60"]) <= 2
