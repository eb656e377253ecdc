"""What only a shared store must do: tell the others, and get over losing Redis."""

import asyncio
import traceback

import pytest

from tests.support.hosting import eventually, free_port
from tests.support.redis import PASSWORD, RedisServer, frozen, hurried
from topchrono.errors import UserError
from topchrono.stores.protocol import StoredPack, StoreError
from topchrono.stores.redis import RedisStore

pytestmark = pytest.mark.anyio


async def heard(store):
    await store.watch("SYNC")  # a round trip, behind any notice
    return store.heard


async def test_a_change_reaches_those_who_watch_that_room(join):
    writer, watcher, other = await join(), await join(), await join()
    await watcher.watch("ABCD")
    await other.watch("WXYZ")
    await writer.save_room("ABCD", 1, b"one")
    await writer.save_room("ABCD", 1, b"refused")
    await writer.save_room("ABCD", 2, b"two")
    assert await heard(watcher) == [("ABCD", 1), ("ABCD", 2)]
    assert await heard(other) == []


async def test_a_room_can_be_dropped_and_watched_again_at_once(join, redis):
    writer, watcher = await join(), await join()
    await watcher.watch("ABCD")
    watcher.unwatch("ABCD")
    await watcher.watch("ABCD")
    await writer.save_room("ABCD", 1, b"one")
    assert await heard(watcher) == [("ABCD", 1)]
    watcher.unwatch("ABCD")
    await heard(watcher)
    assert redis.client.pubsub_channels("*ABCD") == []


async def test_two_sites_on_two_databases_do_not_meet(join, redis):
    one, two = await join(), await join(redis.url.removesuffix("0") + "1")
    await two.watch("ABCD")
    await one.save_room("ABCD", 1, b"one")
    assert (await heard(two), await two.load_room("ABCD")) == ([], None)


async def test_processes_racing_on_a_room_lose_no_change(join):
    async def count(store):
        for _ in range(20):
            while True:
                version = int(await store.load_room("ABCD") or 0) + 1
                if await store.save_room("ABCD", version, b"%d" % version):
                    break

    stores = [await join() for _ in range(3)]
    await asyncio.gather(*map(count, stores))
    assert await stores[0].load_room("ABCD") == b"60"


async def test_a_lost_subscription_comes_back_and_owns_up_to_the_gap(join, redis):
    writer, watcher = await join(), await join()
    await watcher.watch("ABCD")
    redis.client.client_kill_filter(_type="pubsub")
    await watcher.watch("WXYZ")
    await eventually(lambda: watcher.heard)
    await writer.save_room("ABCD", 1, b"one")
    await writer.save_room("WXYZ", 1, b"one")
    assert await heard(watcher) == [(None, 0), ("ABCD", 1), ("WXYZ", 1)]


async def test_a_process_that_cannot_hear_the_others_is_not_healthy(join, redis):
    store = await join()
    redis.client.execute_command("ACL", "SETUSER", "default", "resetchannels")
    try:
        await store.watch("ABCD")
        with pytest.raises(StoreError):
            await store.check()
    finally:
        redis.client.execute_command("ACL", "SETUSER", "default", "allchannels")
    await eventually(lambda: store.heard)
    await store.check()


async def test_every_call_fails_while_redis_is_down_and_nothing_stored_is_lost(join, redis):
    store = await join()
    await store.save_room("ABCD", 1, b"one")
    redis.kill()
    failures = await asyncio.gather(
        store.check(),
        store.load_room("ABCD"),
        store.save_room("ABCD", 2, b"two"),
        store.expire_rooms(),
        store.pulse("me", 1),
        store.gone_since("you"),
        store.record("us"),
        store.raise_record("us", 1),
        store.save_pack(StoredPack("p", "ana", b"", b"")),
        store.load_pack("p"),
        store.delete_pack("p"),
        store.pack_labels("ana"),
        return_exceptions=True,
    )
    redis.start()
    assert {type(failure) for failure in failures} == {StoreError}
    await eventually(lambda: (None, 0) in store.heard)
    assert await store.load_room("ABCD") == b"one"


async def test_a_restart_between_two_calls_fails_neither(join, redis):
    store = await join()
    await store.save_room("ABCD", 1, b"one")
    redis.kill()
    redis.start()
    await eventually(lambda: store.heard)
    assert await store.save_room("ABCD", 2, b"two")


async def test_a_save_that_lands_after_its_timeout_is_reported_as_a_change(join, redis):
    store = await join()
    await store.watch("ABCD")
    with frozen(redis.process), hurried(store), pytest.raises(StoreError):
        await store.save_room("ABCD", 1, b"late")
    await eventually(lambda: {("ABCD", 1), (None, 0)} & set(store.heard))
    assert await store.load_room("ABCD") == b"late"


async def test_a_line_that_goes_dead_without_closing_is_noticed(join, redis):
    store = await join()
    with frozen(redis.process), hurried(store):
        await store.watch("ABCD")
    await eventually(lambda: store.heard == [(None, 0)])


@pytest.mark.parametrize(("setting", "bad", "good"), [("maxmemory", 1, 0), ("min-replicas-to-write", 1, 0)])
async def test_a_redis_that_refuses_writes_is_unhealthy_and_can_still_be_read(
    join, redis, setting, bad, good
):
    store = await join()
    await store.save_room("ABCD", 1, b"one")
    redis.client.config_set(setting, bad)
    try:
        for write in (store.check, lambda: store.save_room("ABCD", 2, b"two")):
            with pytest.raises(StoreError):
                await write()
        assert await store.load_room("ABCD") == b"one"
    finally:
        redis.client.config_set(setting, good)
    assert await store.save_room("ABCD", 2, b"two")


async def test_one_damaged_key_fails_no_other_room(join, redis):
    store = await join()
    redis.client.set("topchrono:room:ABCD", "not a hash")
    bad, good = await asyncio.gather(
        store.load_room("ABCD"), store.save_room("WXYZ", 1, b"one"), return_exceptions=True
    )
    assert (type(bad), good) == (StoreError, True)


async def test_format_1_is_taken_over_and_rooms_stay_whole_while_an_older_process_runs(join, redis):
    redis.client.set("topchrono:format", 1)
    redis.client.hset("topchrono:room:ABCD", mapping={"version": 7, "data": b"seven"})
    with redis.client.pubsub() as older:
        older.subscribe("topchrono:0")
        older.get_message(timeout=60)
        store = await join()
        assert (redis.client.get("topchrono:format"), await store.load_room("ABCD")) == (b"2", b"seven")
        assert not await store.add_change("ABCD", 8, b"+8")
        older.unsubscribe()
        older.get_message(timeout=60)
    assert await store.add_change("ABCD", 8, b"+8")
    assert await store.save_room("ABCD", 9, b"nine")
    assert redis.client.hgetall("topchrono:room:ABCD") == {b"version": b"9", b"data": b"nine"}


async def test_a_newer_format_is_refused_and_left_alone(join, redis):
    redis.client.set("topchrono:format", 3)
    with pytest.raises(UserError, match=r"cli\.data-newer"):
        await join()
    assert {key: redis.client.get(key) for key in redis.client.scan_iter()} == {b"topchrono:format": b"3"}


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:1",
        "http://:hunter2@127.0.0.1:1",
        "redis://",
        "redis://:hunter2@127.0.0.1:port",
        "redis://:hunter2@127.0.0.1:1/first",
        "redis://:hunter2@127.0.0.1:1?colour=blue",
        "redis://:hunter2@127.0.0.1:1?db=x",
        "redis://:hunter2/x@127.0.0.1:1",
        "redis://user:1?hunter2@127.0.0.1:1",
        "redis://user:1#hunter2@127.0.0.1:1",
        "redis://:hunter2@[::1",
        "unix://",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(UserError, match=r"cli\.redis-bad-url") as caught:
        RedisStore(url)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value)) + str(caught.value.values)


@pytest.mark.parametrize(
    "url",
    [
        "redis://:hunter2@127.0.0.1:{closed}",
        "redis://127.0.0.1:{closed}?password=hunter2",
        "redis://:hunter2@127.0.0.1:{port}",
        "redis://127.0.0.1:{port}",
        f"redis://:{PASSWORD}@127.0.0.1:{{port}}/99",
        f"rediss://:{PASSWORD}@127.0.0.1:{{port}}",
        "unix://:hunter2@{folder}/none.sock",
    ],
)
async def test_a_redis_that_cannot_be_used_is_named_without_its_password(join, redis, url):
    with pytest.raises(UserError, match=r"cli\.redis-unusable") as caught:
        await join(url.format(port=redis.port, closed=free_port(), folder=redis.folder), patience_s=0.3)
    said = str(caught.value.values)
    assert "127.0.0.1" in said or "none.sock" in said
    assert "hunter2" not in said
    assert PASSWORD not in said


async def test_a_unix_socket_will_do(join, tmp_path_factory):
    folder = tmp_path_factory.mktemp("unix")
    with RedisServer(folder, "--unixsocket", "redis.sock"):
        store = await join(f"unix://:{PASSWORD}@{folder}/redis.sock")
        assert await store.save_room("ABCD", 1, b"one")


async def test_settings_that_can_lose_moves_get_a_warning_and_the_manuals_none(join, redis, caplog):
    await join()
    assert caplog.messages == []
    redis.client.config_set("appendfsync", "everysec")
    await join()
    redis.client.config_set("appendfsync", "always")
    assert caplog.messages == ["Redis can lose acknowledged moves: set its appendfsync to always"]


async def test_not_syncing_during_a_rewrite_gets_a_warning(join, redis, caplog):
    redis.client.config_set("no-appendfsync-on-rewrite", "yes")
    await join()
    redis.client.config_set("no-appendfsync-on-rewrite", "no")
    assert caplog.messages == ["Redis can lose acknowledged moves: set its no-appendfsync-on-rewrite to no"]
