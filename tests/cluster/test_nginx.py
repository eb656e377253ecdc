"""Behind a real nginx, with TLS, under a sub-path."""

import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.cluster.tables import agree, find, in_a_round
from tests.support.client import Client
from tests.support.nginx import behind_nginx
from topchrono.server import limits

ROOMS = 8


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with behind_nginx(tmp_path_factory.mktemp("nginx"), "--metrics", "--rooms-per-hour", str(ROOMS)) as site:
        yield site


@pytest.fixture
def http(site):
    with site.http() as client:
        yield client


def test_the_page_and_every_file_that_it_names_are_under_the_sub_path(site, http):
    page = http.get("ABCD")
    assert f"wss://127.0.0.1:{site.port}" in page.headers["content-security-policy"]
    links = re.findall(r'(?:href|src)="([^"]+)"', page.text)
    assert len(links) > 5
    for link in links:
        url = page.url.join(link)
        assert str(url).startswith(site.url)
        assert http.get(url).status_code == 200, link


@pytest.mark.parametrize(("typed", "reached"), [("", "/"), ("/ABCD/", "/ABCD")])
def test_a_missing_or_extra_slash_leads_to_the_right_page(site, http, typed, reached):
    base = site.url.removesuffix("/")
    page = http.get(base + typed, follow_redirects=True)
    assert (page.status_code, str(page.url)) == (200, base + reached)


def test_links_and_qr_codes_use_the_public_address(site):
    assert site.ask("api/addresses") == (200, {"urls": [site.public_url], "public": True})


def test_health_is_public_and_metrics_are_not(site, http):
    assert [http.get(path).status_code for path in ("healthz", "metrics")] == [200, 404]
    assert b"topchrono_rooms" not in http.get("metrics/", follow_redirects=True).content
    assert site.servers[0].ask("metrics")[0] == 200


def test_a_round_is_played_over_the_secure_socket(site):
    ana, ben, cleo = in_a_round(site, site, site, ssl=site.tls, origin=f"https://party.test:{site.port}")
    find(ben)
    agree(ana, ben, cleo)
    assert cleo.match["found"] == 1
    assert site.ask(f"api/rooms/{ana.code.lower()}")[1]["phase"] == "playing"


@pytest.mark.parametrize("origin", ["https://other.test", "https://party.test", "null"])
def test_another_origin_gets_neither_a_socket_nor_a_room(site, http, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Client(site, "ABCD", ssl=site.tls, origin=origin)
    assert http.post("api/rooms", json={}, headers={"origin": origin}).status_code == 403


def test_limits_count_the_callers_own_address_whatever_it_claims(site):
    with site.http("127.0.0.2") as greedy, site.http("127.0.0.3") as neighbour:
        claims = [{"x-forwarded-for": f"192.0.2.{n}"} for n in range(ROOMS + 1)]
        statuses = [greedy.post("api/rooms", json={}, headers=claim).status_code for claim in claims]
        assert statuses == [201] * ROOMS + [429]
        assert neighbour.post("api/rooms", json={}).status_code == 201


def test_the_biggest_list_gets_through_and_a_bigger_one_is_refused_by_topchrono(http):
    line = b"word%05d" + b" " * 500 + b"\n"
    words = b"".join(line % n for n in range(10_000)).ljust(limits.LIST_BYTES)
    reading = http.post("api/lists?filename=words.txt", content=words)
    assert (reading.status_code, len(reading.json()["entries"])) == (200, 10_000)
    refusal = http.post("api/lists", content=words + b" ")
    assert (refusal.status_code, refusal.json()["error"]) == (413, "too-big")


def test_the_biggest_pack_gets_through(http):
    pack = b'{"name": "Big", "kind": "words", "entries": [["one", ""]]}'.ljust(limits.PACK_BYTES)
    saved = http.post("api/packs", content=pack, headers={"authorization": "Bearer " + "k" * 24})
    assert saved.status_code == 201


def test_two_processes_need_no_sticky_sessions_and_either_can_go(redis, tmp_path):
    with behind_nginx(tmp_path, "--redis", redis.url, "--metrics", processes=2) as site:
        ana, ben, cleo = in_a_round(site, site, site, ssl=site.tls)
        for server in site.servers:
            assert re.search(rb"topchrono_devices [12]", server.ask("metrics")[1])
        find(ana)
        site.servers[0].kill()
        for player in (ana, ben, cleo):
            player.connect()
        if ben.match.get("pause"):
            ben.play("resume")
        find(ben)
        assert ben.match["found"] == 2
