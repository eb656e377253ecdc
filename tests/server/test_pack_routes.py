import contextlib
import itertools
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from tests.support.client import Client
from topchrono.runtime.limits import PACKS_PER_OWNER
from topchrono.server import limits

ENTRIES = [["pêche", ""], ["=1+1", ""], ["<b>chat</b>", ""]]
_numbers = itertools.count(1)


class Browser:
    def __init__(self, server):
        number = next(_numbers)
        self.server, self.key = server, f"a key of twenty characters {number}"
        self.headers = {"authorization": f"Bearer {self.key}", "x-forwarded-for": f"192.0.2.{number}"}

    def ask(self, method, path, body=None):
        return self.server.ask(f"api/{path}", body, method=method, headers=self.headers)

    def save(self, name="Ours", **more):
        status, label = self.ask("POST", "packs", {"name": name, "kind": "words", "entries": ENTRIES} | more)
        assert status == 201, label
        return label["id"]

    def download(self, path):
        request = Request(f"{self.server.url}api/{path}", headers=self.headers)
        with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
            return response.headers, response.read()


@pytest.fixture
def ana(server):
    return Browser(server)


@pytest.fixture
def ben(server):
    return Browser(server)


def test_a_pack_is_saved_changed_played_and_deleted(server, ana):
    pack = ana.save()
    assert ana.ask("GET", f"packs/{pack}")[1]["entries"] == ENTRIES
    ana.ask("PUT", f"packs/{pack}", {"name": "New", "kind": "words", "entries": [["a"], ["b"], ["A"]]})
    label = {"id": pack, "name": "New", "kind": "words", "count": 2, "hidden": False, "share": ""}
    assert ana.ask("GET", "packs") == (200, {"packs": [label | {"paper_cards": 0}]})
    with Client.create(server) as host:
        assert host.play("use-pack", pack=pack, key=ana.key)["room"]["packs"]["words"]["count"] == 2
    assert ana.ask("DELETE", f"packs/{pack}") == (200, {})
    assert ana.ask("GET", "packs") == (200, {"packs": []})


def test_a_pack_is_closed_to_every_other_key(server, ana, ben):
    pack = ana.save()
    draft = {"name": "Mine", "kind": "words", "entries": [["x"]]}
    tries = [
        ("GET", f"packs/{pack}", None),
        ("PUT", f"packs/{pack}", draft),
        ("DELETE", f"packs/{pack}", None),
        ("GET", f"packs/{pack}/file", None),
        ("POST", f"packs/{pack}/link", {}),
        ("POST", "print", {"game": "chrono-mots", "lang": "en", "pack": pack}),
        *[
            ("POST", f"links/{verb}", {"link": pack + end})
            for verb in ("preview", "copy")
            for end in ("", ".")
        ],
    ]
    assert {ben.ask(*one)[1]["error"] for one in tries} == {"pack-gone"}
    assert ben.ask("GET", "packs") == (200, {"packs": []})
    assert server.ask("api/packs", headers={"authorization": "Bearer short"})[0] == 401
    assert ana.ask("GET", f"packs/{pack}")[1]["entries"] == ENTRIES


def test_a_link_gives_a_copy_and_no_key_until_it_is_withdrawn(ana, ben):
    pack = ana.save()
    link = ana.ask("POST", f"packs/{pack}/link", {})[1]["share"]
    assert ana.key not in link
    assert (
        ana.ask("PUT", f"packs/{pack}", {"name": "Ours", "kind": "words", "entries": ENTRIES})[1]["share"]
        == link
    )
    assert ben.ask("POST", "links/preview", {"link": link})[1] == {
        "name": "Ours",
        "kind": "words",
        "count": 3,
    }
    copy = ben.ask("POST", "links/copy", {"link": link})[1]
    assert (copy["id"] != pack, copy["share"]) == (True, "")
    ana.ask("DELETE", f"packs/{pack}/link")
    assert ben.ask("POST", "links/copy", {"link": link})[0] == 404
    ana.ask("DELETE", f"packs/{pack}")
    assert ben.ask("GET", f"packs/{copy['id']}")[1]["entries"] == ENTRIES


@pytest.mark.parametrize(
    ("draft", "code"),
    [
        ({"name": " "}, "pack-unnamed"),
        ({"name": "x" * 61}, "text-too-long"),
        ({"entries": [[" "]]}, "pack-empty"),
        ({"entries": [["x" * 61]]}, "lists.long-word"),
        ({"entries": [[f"w{n}"] for n in range(20_001)]}, "lists.too-many"),
        ({"kind": "songs"}, "bad-message"),
    ],
)
def test_a_bad_draft_is_refused_and_the_pack_stays_as_it_was(ana, draft, code):
    pack = ana.save()
    answer = ana.ask("PUT", f"packs/{pack}", {"name": "Ours", "kind": "words", "entries": ENTRIES} | draft)[1]
    assert answer["error"] == code
    assert ana.ask("GET", f"packs/{pack}")[1]["entries"] == ENTRIES


def test_a_key_and_an_address_have_their_share_of_packs(server, ana):
    link = {"link": ana.ask("POST", f"packs/{ana.save()}/link", {})[1]["share"]}

    def fill():
        browser = Browser(server)
        browser.headers["x-forwarded-for"] = "198.51.100.1"
        answers = (browser.ask("POST", "links/copy", link)[1] for _ in range(2 * PACKS_PER_OWNER))
        return next((count, answer["error"]) for count, answer in enumerate(answers) if "error" in answer)

    full = limits.NEW_PACKS_PER_HOUR // PACKS_PER_OWNER
    assert [fill() for _ in range(full)] == [(PACKS_PER_OWNER, "too-many-packs")] * full
    assert fill()[1] == "too-fast"


def test_a_packs_name_stays_text_in_the_header_of_its_file(ana):
    headers, data = ana.download("packs/{}/file".format(ana.save('Été "1";\r\nX-Bad: ../🦊')))
    kind, plain, full = headers["content-disposition"].split("; ")
    assert (kind, plain, headers["x-bad"]) == ("attachment", 'filename="_t_1_X-Bad_.._.txt"', None)
    assert unquote(full) == "filename*=UTF-8''Été \"1\"; X-Bad: ../🦊.txt"
    assert "pêche" in data.decode()


@pytest.mark.parametrize("extension", ["txt", "csv", "xlsx", "json"])
def test_an_exported_pack_reads_back_the_same(ana, extension):
    _, data = ana.download(f"packs/{ana.save()}/file?format={extension}")
    status, reading = ana.ask("POST", f"lists?filename=ours.{extension}", data)
    assert (status, reading["entries"]) == (200, ENTRIES)


def test_ones_own_pack_can_be_printed(ana):
    status, pdf = ana.ask(
        "POST", "print", {"game": "chrono-mots", "lang": "fr", "pack": ana.save(), "fill": True}
    )
    assert (status, pdf[:5]) == (200, b"%PDF-")
    assert ana.ask("POST", "print", {"game": "chess", "lang": "fr"})[1]["error"] == "bad-option"


def workers(server, ana):
    """The processes that this server has started to read files."""
    assert ana.ask("POST", "lists", b"cat")[0] == 200
    # On Windows, a virtual environment's Python is a launcher, whose child does the work.
    found = []
    for one in psutil.Process(server.process.pid).children(recursive=True):
        with contextlib.suppress(psutil.NoSuchProcess):  # an earlier test's, which was ending
            found += [] if one.children() else [one]
    return found


def test_a_game_goes_on_however_long_a_big_list_takes_to_read(server, ana):
    big = "\n".join(f"Do thing number {number} {'again ' * 10}" for number in range(20_000)).encode()
    held = workers(server, ana)
    with Client.create(server) as host, ThreadPoolExecutor() as pool:
        try:
            for worker in held:
                worker.suspend()
            reading = pool.submit(ana.ask, "POST", "lists?kind=forfeits", big)
            for number in range(40):
                host.play("set", blanks_only=bool(number % 2))
            assert held
            assert not reading.done()
        finally:
            for worker in held:
                worker.resume()
        assert len(reading.result()[1]["entries"]) == 20_000


def test_a_reader_that_dies_costs_one_request_at_most(server, ana):
    (worker,) = workers(server, ana)
    worker.kill()
    first, second = (ana.ask("POST", "lists", b"cat") for _ in range(2))
    assert first[0] == 200 or first[1]["error"] == "too-slow"
    assert second[0] == 200


def test_only_a_rooms_devices_learn_how_many_of_its_words_the_bots_lack(server):
    with Client.create(server, lang="en") as host:
        for word in ("Zorblax", "cat"):
            host.play("write", kind="word", text=word)
        path = f"api/rooms/{host.code}/unknown-words"
        assert server.ask(path)[0] == 401
        assert server.ask(path, headers={"authorization": f"Bearer {host.token}"})[1] == {
            "unknown": 1,
            "words": 2,
        }
