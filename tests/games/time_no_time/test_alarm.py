from collections import Counter
from dataclasses import replace

import pytest

from tests.games.time_no_time.table import Table
from topchrono.games.moves import Confirm, Start, Time
from topchrono.games.time_no_time import GAME
from topchrono.games.time_no_time.moves import Done


def listen(table):
    """Start a round and let the clock play it: the moments of its false alarms, and its length."""
    began, moments = table.now, []
    table.play(Start())
    while due := GAME.due(table.state):
        table.now, move = due
        moments.append(table.now - began)
        table.play(move, by=[])
    return moments[:-1], moments[-1]


@pytest.fixture(scope="module")
def rounds():
    return [listen(Table(seed=seed)) for seed in range(3000)]


def distance_from_uniform(values, low, high):
    """Kolmogorov and Smirnov's statistic, scaled: by chance it passes 1.95 once in a thousand."""
    gaps = (abs((value - low) / (high - low) - at / len(values)) for at, value in enumerate(sorted(values)))
    return max(gaps) * len(values) ** 0.5


def test_the_alarm_is_uniform_between_15_and_80_seconds(rounds):
    lengths = [length for _, length in rounds]
    assert 15_000 <= min(lengths) < 15_200
    assert 79_800 < max(lengths) <= 80_000
    assert distance_from_uniform(lengths, 15_000, 80_000) < 1.95


def test_a_round_has_0_to_3_false_alarms_in_order_before_the_real_one(rounds):
    counts = Counter(len(false) for false, _ in rounds)
    assert counts.keys() == {0, 1, 2, 3}
    assert min(counts.values()) > 200
    assert all([*false, length] == sorted([*false, length]) for false, length in rounds)


@pytest.mark.parametrize("now", [15_000, 35_000])
@pytest.mark.parametrize("heard", [0, 1, 2])
def test_the_false_alarms_heard_so_far_tell_nothing_of_the_time_left(rounds, now, heard):
    lengths = [end for false, end in rounds if end > now and sum(at <= now for at in false) == heard]
    assert len(lengths) > 50
    assert distance_from_uniform(lengths, now, 80_000) < 1.95


def test_the_alarm_is_drawn_anew_each_round():
    table, lengths = Table(limit=9), set()
    for _ in range(9):
        lengths.add(listen(table)[1])
        table.play(Confirm())
    assert len(lengths) == 9
    assert all(15_000 <= length <= 80_000 for length in lengths)


def test_the_slow_house_option_gives_30_to_150_seconds():
    lengths = [listen(Table(seed=seed, slow=True))[1] for seed in range(300)]
    assert distance_from_uniform(lengths, 30_000, 150_000) < 1.95


def test_a_false_alarm_is_heard_and_changes_nothing_else():
    tables = (Table(seed=seed).play(Start()) for seed in range(20))
    table = next(table for table in tables if GAME.due(table.state)[1] != Time())
    before, step = table.seen, table.state.step
    assert table.play(GAME.due(table.state)[1], by=[]).seen == before | {"false_alarms": 1}
    assert table.state.step == step


def test_no_view_depends_on_the_alarm_the_seed_or_the_holder_s_order():
    one, other = Table(seed=1), Table(seed=2)
    other.state = replace(other.state, holder=one.state.holder[:2] + one.state.holder[:1:-1])
    assert one.seen == other.seen
    for move in (Start(), Done(), Time()):
        assert one.play(move).seen == other.play(move).seen
        assert one.state.alarm_at != other.state.alarm_at
        assert one.state.step == other.state.step
