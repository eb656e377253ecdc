"""What every store must do."""

import asyncio
import time

import pytest

from tests.support.browser_storage import DictBrowser
from tests.support.world import World
from topchrono.pocket.store import BrowserStore
from topchrono.rooms import format
from topchrono.stores.memory import Contents, MemoryStore
from topchrono.stores.protocol import GONE_AFTER_MS, ROOM_LIFETIME_S, StoredPack, StoreError
from topchrono.stores.redis import RedisStore
from topchrono.stores.sqlite import SqliteStore

pytestmark = pytest.mark.anyio
ALL_BYTES = bytes(range(256))
PACK = StoredPack("p1", "ana", b"label", b"entries")


class OnDisk:
    def __init__(self, folder):
        self.folder, self.later = folder, 0

    def new(self):
        return SqliteStore(self.folder, lambda: time.time() + self.later)

    def age(self, seconds):
        self.later += seconds


class InMemory(OnDisk):
    def new(self):
        return MemoryStore(self.folder, lambda: time.time() + self.later)


class InABrowser(OnDisk):
    def new(self):
        return BrowserStore(self.folder, lambda: time.time() + self.later)


class InRedis:
    def __init__(self, server):
        self.server = server

    def new(self):
        return RedisStore(self.server.url, patience_s=60)

    def age(self, seconds):
        client = self.server.client
        for key in list(client.scan_iter()):
            if client.ttl(key) >= 0:
                client.expire(key, client.ttl(key) - seconds)


@pytest.fixture(params=["memory", "browser", "sqlite", "redis"])
def place(request, tmp_path):
    if request.param == "browser":
        return InABrowser(DictBrowser())
    if request.param == "memory":
        return InMemory(Contents())
    return OnDisk(tmp_path) if request.param == "sqlite" else InRedis(request.getfixturevalue("redis"))


async def opened(place):
    store = place.new()
    store.heard = []
    await store.open(lambda *change: store.heard.append(change))
    return store


@pytest.fixture
async def store(place):
    store = await opened(place)
    yield store
    await store.close()


async def test_a_room_comes_back_byte_for_byte(store):
    assert await store.load_room("ABCD") is None
    assert await store.save_room("ABCD", 1, ALL_BYTES) is True
    assert await store.load_room("ABCD") == ALL_BYTES
    assert await store.load_room("ABCE") is None


@pytest.mark.parametrize("version", [1, 2, 4])
async def test_only_the_next_version_is_stored(store, version):
    await store.save_room("ABCD", 1, b"one")
    await store.save_room("ABCD", 2, b"two")
    assert await store.save_room("ABCD", version, b"other") is False
    assert await store.load_room("ABCD") == b"two"
    assert await store.save_room("ABCD", 3, b"three")


async def test_changes_follow_their_room_until_it_is_saved_whole(place):
    store, takes_them = await opened(place), not isinstance(place, InABrowser)
    await store.save_room("ABCD", 1, b"one")
    assert [await store.add_change("ABCD", n, b"+%d" % n) for n in (2, 3)] == [takes_them] * 2
    expected, version = (b"one\n+2\n+3", 3) if takes_them else (b"one", 1)
    assert await store.load_room("ABCD") == expected
    await store.close()
    store = await opened(place)
    assert await store.load_room("ABCD") == expected
    assert await store.save_room("ABCD", version + 1, b"whole")
    assert await store.load_room("ABCD") == b"whole"
    await store.close()


@pytest.mark.parametrize("write", ["save_room", "add_change"])
@pytest.mark.parametrize("step", [-1, 0, 2])
async def test_after_a_change_too_only_the_next_version_is_stored(store, write, step):
    await store.save_room("ABCD", 1, b"one")
    await store.save_room("ABCD", 2, b"two")
    version = 2 + await store.add_change("ABCD", 3, b"+3")
    before = await store.load_room("ABCD")
    assert await getattr(store, write)("ABCD", version + step, b"other") is False
    assert await store.load_room("ABCD") == before
    assert await store.save_room("ABCD", version + 1, b"next")


async def test_of_a_save_and_a_change_of_one_version_one_wins(store):
    await store.save_room("ABCD", 1, b"one")
    won = await asyncio.gather(store.save_room("ABCD", 2, b"two"), store.add_change("ABCD", 2, b"+2"))
    assert (won, await store.load_room("ABCD")) == ([True, False], b"two")


async def test_a_rooms_changes_expire_with_it(store, place):
    await store.save_room("ABCD", 1, b"one")
    await store.add_change("ABCD", 2, b"+2")
    place.age(ROOM_LIFETIME_S + 1)
    await store.expire_rooms()
    assert not await store.add_change("ABCD", 3, b"late")
    assert await store.save_room("ABCD", 1, b"new")
    assert await store.load_room("ABCD") == b"new"


async def test_a_room_that_is_gone_is_not_brought_back_by_a_late_move(store):
    assert not await store.save_room("ABCD", 7, b"late")
    assert await store.load_room("ABCD") is None


async def test_of_many_saves_of_one_version_one_wins(store):
    won = await asyncio.gather(*(store.save_room("ABCD", 1, b"%d" % n) for n in range(50)))
    assert won.count(True) == 1
    assert await store.load_room("ABCD") == b"%d" % won.index(True)


async def test_calls_made_together_each_get_their_own_answer(store):
    codes = [f"R{n}" for n in range(500)]
    assert all(await asyncio.gather(*(store.save_room(code, 1, code.encode()) for code in codes)))
    assert await asyncio.gather(*map(store.load_room, codes)) == [code.encode() for code in codes]


async def test_a_caller_that_gives_up_harms_no_other(store):
    await store.save_room("ABCD", 1, b"one")
    impatient, patient = (asyncio.ensure_future(store.load_room(code)) for code in ("WXYZ", "ABCD"))
    await asyncio.sleep(0)
    impatient.cancel()
    assert await patient == b"one"


async def test_a_process_is_not_told_of_its_own_changes(store):
    await store.watch("ABCD")
    await store.save_room("ABCD", 1, b"one")
    await store.watch("WXYZ")  # a round trip, behind any notice
    assert store.heard == []


async def test_a_room_expires_after_its_last_change_and_records_and_packs_never(place, store):
    await store.save_room("IDLE", 1, b"idle")
    await store.save_room("USED", 1, b"one")
    await store.raise_record("us", 12)
    await store.save_pack(PACK)
    place.age(ROOM_LIFETIME_S - 60)
    await store.expire_rooms()
    assert await store.load_room("IDLE") == b"idle"
    await store.save_room("USED", 2, b"two")
    place.age(120)
    await store.expire_rooms()
    assert [await store.load_room(code) for code in ("IDLE", "USED")] == [None, b"two"]
    assert await store.save_room("IDLE", 1, b"another party")
    place.age(10 * ROOM_LIFETIME_S)
    await store.expire_rooms()
    assert (await store.record("us"), await store.load_pack("p1")) == (12, PACK)


async def test_a_record_only_goes_up(store):
    assert await store.record("us") is None
    for score, best in [(0, 0), (9, 9), (10, 10), (2, 10)]:
        await store.raise_record("us", score)
        assert await store.record("us") == best
    assert await store.record("them") is None


async def test_a_record_is_taken_back_only_by_the_score_that_holds_it(store):
    await store.raise_record("us", 12)
    for score, before, left in [(11, 3, 12), (12, 20, 12), (12, 0, 0), (0, None, None), (5, 4, None)]:
        await store.take_back_record("us", score, before)
        assert await store.record("us") == left


async def test_packs_are_listed_by_owner_replaced_and_deleted(store):
    await store.save_pack(PACK)
    await store.save_pack(StoredPack("p2", "ana", ALL_BYTES, b""))
    await store.save_pack(StoredPack("p3", "bob", b"his", b""))
    await store.save_pack(PACK._replace(label=b"renamed"))
    assert await store.pack_labels("ana") == {"p1": b"renamed", "p2": ALL_BYTES}
    await store.delete_pack("p1")
    await store.delete_pack("never there")
    assert await store.load_pack("p1") is None
    assert await store.pack_labels("ana") == {"p2": ALL_BYTES}
    assert await store.pack_labels("nobody") == {}


async def test_a_pack_has_one_owner(store):
    await store.save_pack(PACK)
    await store.save_pack(PACK._replace(owner="bob"))
    assert (await store.pack_labels("ana"), await store.pack_labels("bob")) == ({}, {"p1": b"label"})


async def test_the_biggest_pack_fits(store):
    big = PACK._replace(data=ALL_BYTES * 40_960)
    await store.save_pack(big)
    assert await store.load_pack("p1") == big


@pytest.mark.parametrize("pack_id", ["", "*", "p1 ", "p1\r\nFLUSHALL", "' OR 1 --", "é🎲"])
async def test_an_id_from_outside_is_only_text(store, pack_id):
    await store.save_pack(PACK)
    assert await store.load_pack(pack_id) is None
    await store.delete_pack(pack_id)
    assert await store.load_pack("p1") == PACK


async def test_a_silent_process_is_gone_since_its_last_pulse(store):
    now = time.time_ns() // 1_000_000
    await store.pulse("old", now - 1000)
    await store.pulse("old", now)
    await store.pulse("new", now + GONE_AFTER_MS + 1)
    assert await store.gone_since("old") == now
    assert await store.gone_since("unheard of") == 0


async def test_everything_outlives_the_process(place):
    first = await opened(place)
    await first.save_room("ABCD", 1, b"one")
    await first.raise_record("us", 12)
    await first.save_pack(PACK)
    await first.pulse("first", 1234)
    await first.close()
    second = await opened(place)
    await second.check()
    assert await second.load_room("ABCD") == b"one"
    assert (await second.record("us"), await second.load_pack("p1")) == (12, PACK)
    assert await second.gone_since("first") == 1234
    await second.close()


async def test_a_closed_store_says_so(place):
    store = await opened(place)
    await store.close()
    for call in (store.check, lambda: store.save_room("ABCD", 1, b""), lambda: store.load_pack("p1")):
        with pytest.raises(StoreError):
            await call()


@pytest.fixture(scope="module")
def documents():
    world = World()
    code, token = world.create()
    host = world.join(code, token)
    documents = {"NONE": format.dump(host.stored)}
    host.play("sit", name="Ana")
    host.play("leave", seat=host.seat)
    documents["LEFT"] = format.dump(host.stored)
    world.close()
    return documents


async def test_a_room_that_nobody_sat_in_expires_in_a_day(documents, place, store):
    for name, document in documents.items():
        await store.save_room(name, 1, document)
    for seconds, kept in [(24 * 3600 - 60, ["NONE", "LEFT"]), (120, ["LEFT"]), (ROOM_LIFETIME_S, [])]:
        place.age(seconds)
        await store.expire_rooms()
        assert [name for name in documents if await store.load_room(name)] == kept
