"""The clock that processes share, and who counts as gone."""

import pytest

from tests.support.hosting import eventually
from topchrono.stores.protocol import GONE_AFTER_MS, LATE_MS

pytestmark = pytest.mark.anyio
HOUR = 3_600_000
BASE = 5 * HOUR  # nothing like the date


def set_redis_clock(redis, by):
    """To the scripts, this is the same as Redis's clock moving by that much since the last pulse."""
    redis.client.hincrby("topchrono:clock", "wall", -by)


def redis_time(redis):
    seconds, microseconds = redis.client.time()
    return seconds * 1000 + microseconds // 1000


async def hang_up(store, redis):
    """As a killed process does: with no goodbye."""
    before = len(redis.client.pubsub_channels())
    await store._channels.close()
    await eventually(lambda: len(redis.client.pubsub_channels()) < before)


async def test_the_first_process_takes_the_time_from_redis(join, redis):
    before = redis_time(redis)
    assert before <= (await join()).opened_at <= redis_time(redis)


async def test_a_newcomer_takes_the_time_of_the_last_pulse_plus_what_has_passed(join, redis):
    first, before = await join(), redis_time(redis)
    await first.pulse("first", BASE)
    set_redis_clock(redis, 200)
    assert 200 <= (await join()).opened_at - BASE <= 200 + redis_time(redis) - before


@pytest.mark.parametrize("jump", [HOUR, -HOUR])
async def test_setting_the_clock_of_redis_neither_moves_the_time_nor_kills_a_process(join, redis, jump):
    first = await join()
    await first.pulse("first", BASE)
    set_redis_clock(redis, jump)
    second = await join()
    assert second.opened_at == BASE
    assert await second.gone_since("first") is None
    assert await first.pulse("first", BASE + 1000) == BASE


@pytest.mark.parametrize(("jump", "least"), [(HOUR, HOUR), (-HOUR, GONE_AFTER_MS)])
async def test_time_never_goes_back_after_every_process_has_died(join, redis, jump, least):
    first = await join()
    await first.pulse("first", BASE)
    await hang_up(first, redis)
    set_redis_clock(redis, jump)
    assert least <= (await join()).opened_at - BASE < least + 60_000


async def test_a_process_that_is_late_is_waited_for_unless_it_has_hung_up(join, redis):
    late, other = await join(), await join()
    await late.pulse("late", BASE)
    await other.pulse("other", BASE + LATE_MS + 1)
    assert await other.gone_since("late") is None
    await hang_up(late, redis)
    assert await other.gone_since("late") == BASE


async def test_a_process_that_still_pulses_is_not_gone_for_losing_its_subscription(join, redis):
    deaf, other = await join(), await join()
    await hang_up(deaf, redis)
    await deaf.pulse("deaf", BASE)
    assert await other.gone_since("deaf") is None


async def test_a_process_that_stops_cleanly_is_gone_at_once(join):
    leaving, other = await join(), await join()
    await leaving.pulse("leaving", BASE)
    await leaving.close()
    assert await other.gone_since("leaving") == BASE
