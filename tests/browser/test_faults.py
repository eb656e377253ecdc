"""Nothing that happens to a phone, a network or the server costs a game."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import topchrono
from tests.support.client import Client
from tests.support.nginx import behind_nginx
from tests.support.pages import playing
from tests.support.pages.phone import Party
from tests.support.pages.wifi import Wifi
from tests.support.server import Server


def giving_clues(party, giver):
    """`giver` has the card, in a long round, and a second phone guesses."""
    giver.create("chrono-mots").sit("North")
    guesser = party.join(giver, "East")
    with giver.options():
        giver.field("cm.hourglass").select_option(index=7)
    giver.tap("start")
    if playing.team_of([giver, guesser])[0] != [giver]:
        giver.tap("cm.skip")
    giver.tap("cm.show-card")
    giver.shows(".word-card")
    return guesser


def is_online(phone):
    expect(phone.page.locator(".offline")).to_have_count(0)


def test_a_reload_returns_to_the_same_seat_and_card(party):
    giver = party.phone()
    guesser = giving_clues(party, giver)
    card = giver.texts(".word")
    giver.page.reload()
    expect(giver.page.locator(".word")).to_have_text(card)
    guesser.page.reload()
    guesser.shows("main.guessing")
    assert [seat["name"] for seat in guesser.view["room"]["seats"]] == ["North", "East"]


def test_a_dead_socket_is_replaced_and_a_move_sent_again_counts_once(party):
    with Wifi(party.server) as wifi:
        giver = party.phone(base=wifi.base)
        guesser = giving_clues(party, giver)
        playing.letter(giver).click()
        guesser.shows(".letter.used")

        wifi.lose_answers()
        giver.tap("cm.found")
        playing.score_is(guesser, 1)
        giver.sees("reconnecting")
        giver.tap("cm.found")  # still about the first card
        wifi.come_back()
        playing.score_is(giver, 1)
        is_online(giver)

        wifi.vanish()
        giver.tap("cm.found")
        giver.sees("reconnecting")
        assert playing.score_of(guesser) == 1
        wifi.come_back()
        playing.score_is(guesser, 2)
        playing.pass_card(giver)
        assert playing.score_of(giver) == 2
        room = giver.view["room"]
        assert (len(room["seats"]), len(room["present"])) == (2, 2)


def test_the_alarm_moves_to_another_phone_which_can_pass_for_the_one_that_dropped(party):
    sounding = """async () => {
        const sound = await import(new URL('sound/index.js', document.querySelector('script').src));
        return sound.isAlarmOn();
    }"""
    with Wifi(party.server) as wifi:
        host = party.phone(base=wifi.base).create("time-no-time").sit("North")
        guest = party.join(host, "East")
        with host.options():
            host.unfold("tnt.house-options")
            host.field("tnt.slow").check()
            host.field("tnt.limit").select_option(index=8)
        playing.start_forfeits(host)
        host.field("tnt.first").select_option(label="North")
        host.tap("tnt.start")
        playing.everyone_shows([host, guest], "main.racing")
        assert [phone.page.evaluate(sounding) for phone in (host, guest)] == [True, False]

        wifi.cut()
        host.sees("reconnecting")
        card = guest.page.locator(".forfeit").element_handle()
        guest.tap("tnt.pass-for", name="North")
        card.wait_for_element_state("hidden")
        assert [phone.page.evaluate(sounding) for phone in (host, guest)] == [False, True]

        guest.open()  # now nobody is left
        with Client(party.server, host.code) as watcher:
            assert (
                watcher.until(lambda view: view["match"].get("pause"))["match"]["pause"]["reason"] == "away"
            )


def test_the_host_hands_a_seat_to_another_phone_by_a_tap_or_a_link(party):
    host, dying = party.gather("chrono-mots", ["North", "East"])
    dying.page.close()
    host.sees("tag.away")
    spare = party.phone().open(host.code)
    spare.field("your-name").fill("East")
    spare.tap("sit")
    spare.sees("name-is-mine", number=3)
    host.tap("seat-options", name="East")
    host.tap("screen-number", number=3)
    spare.sees("tag.here")

    host.tap("seat-options", name="East")
    host.tap("hand-seat-qr")
    link = host.field("hand-seat-link", name="East").input_value()
    other, too_late = party.phone(), party.phone()
    other.page.goto(link)
    other.sees("tag.here")
    assert "#" not in other.page.url
    spare.sees("welcome")
    too_late.page.goto(link)
    too_late.sees("refused.ticket-spent")


def test_every_screen_shows_the_same_time_whatever_its_own_clock_says(party):
    giver = party.phone()
    guesser = giving_clues(party, giver)
    guesser.context.add_init_script("{ const now = Date.now; Date.now = () => now() + 7 * 60_000; }")
    guesser.page.reload()
    party.server.skip(100)
    for phone in (giver, guesser):
        expect(phone.page.locator(".digits")).to_have_text("200")

    errors = giver.page.evaluate("""async () => {
        const { ServerClock } = await import(new URL('net/clock.js', document.querySelector('script').src));
        let [page, server] = [5000, 9e11];
        const clock = new ServerClock(), errors = [];
        const pass = (time) => { page += time; server += time; };
        const ping = (up, down) => {
            const asked = page;
            pass(up);
            const at = server;
            pass(down);
            clock.measured(asked, at);
        };
        clock.pageTime = () => page;
        for (const [up, down] of [[900, 30], [40, 60], [20, 1500]]) ping(up, down);
        errors.push(clock.now() - server);
        server += 600_000;  // the tab slept, and its clock with it
        clock.heard(server - 80);
        errors.push(clock.now() - server);
        return errors;
    }""")
    assert errors == [-10, -80]


def test_hosting_passes_on_and_a_newcomer_is_seated_at_the_next_round(party):
    host = party.phone()
    guesser = giving_clues(party, host)
    late = party.join(host, "South")
    late.sees("next-round")
    late.shows("main.guessing")
    host.page.close()
    guesser.sees("paused.away")
    party.server.skip(10)
    guesser.tap("players")
    guesser.sees_text(f"{guesser.t('tag.host')} · {guesser.t('tag.here')}")
    guesser.tap("seat-options", name="North")
    guesser.tap("remove-seat", name="North")
    guesser.sees("remove-seat.sure", name="North")
    guesser.tap("remove-seat", name="North")
    expect(guesser.page.locator(".seat")).to_have_count(2)
    guesser.close_sheet()
    guesser.sees("cm.costed", count=0)
    playing.go_on(guesser)
    assert len(playing.team_of([guesser, late])[0]) == 1
    assert late.view["match"]["seats"] == [2, 3]


def test_a_saved_token_for_a_room_that_is_gone_or_reused_leads_to_the_first_page(party):
    phone = party.phone().create("chrono-mots").sit("North")
    code = phone.code
    party.server.kill()
    shutil.rmtree(party.server.data)
    party.server.start()
    phone.sees("refused.no-room")
    phone.shows(".tile")

    with Client.create(party.server) as stranger:
        assert stranger.code == code  # the steered server draws the same codes again
        phone.page.evaluate(f"localStorage.setItem('topchrono.1.token.{code}', '\"an old token\"')")
        phone.open(code).sees("refused.unknown-token")
        phone.shows(".tile")
        phone.open(code).sees("welcome")


def test_a_removed_player_is_told_and_a_locked_room_stays_shut(party):
    host, guest = party.gather("chrono-mots", ["North", "East"])
    with host.options():
        host.unfold("room-access")
        host.field("lock").check()
    host.tap("seat-options", name="East")
    host.tap("kick")
    host.sees("kick.sure", names="East", count=1)
    host.tap("kick")
    guest.sees("refused.removed")
    guest.open(host.code).sees("refused.locked")


def test_after_a_kill_or_a_sleep_pages_come_back_by_themselves_to_a_paused_round(party):
    server, giver = party.server, party.phone()
    guesser = giving_clues(party, giver)
    playing.find_word(giver)
    card = giver.texts(".word")
    server.kill()
    giver.sees("reconnecting")
    server.start()
    for phone in (giver, guesser):
        phone.sees("paused.restart")
        is_online(phone)
    playing.score_is(guesser, 1)
    guesser.tap("resume")
    expect(giver.page.locator(".word")).to_have_text(card)

    server.skip(20)
    expect(giver.page.locator(".digits")).to_have_text("280")
    server.sleep()
    giver.sees("paused.restart")
    expect(giver.page.locator(".digits")).to_have_text("280")


def test_open_pages_load_an_upgrade_and_keep_their_seats(browser, tmp_path):
    package = tmp_path / "release" / "topchrono"
    shutil.copytree(Path(topchrono.__file__).parent, package)
    with (
        Server(tmp_path / "data", env={"PYTHONPATH": str(package.parent)}) as server,
        Party(browser, server) as party,
    ):
        phone = party.phone().create("chrono-mots").sit("North")
        server.stop()
        with (package / "web/main.js").open("a") as script:
            script.write("document.body.dataset.release = 'next';\n")
        server.start()
        phone.shows("body[data-release=next]")
        phone.sees("tag.here")


def test_a_game_is_played_behind_nginx_with_tls_under_a_sub_path(browser, tmp_path):
    with behind_nginx(tmp_path) as site, Party(browser, site.servers[0], site.public_url) as party:
        host, guest = party.gather("chrono-mots", ["North", "East"], ignore_https_errors=True)
        host.sees_text(site.public_url + host.code)
        assert host.page.url == site.public_url + host.code
        host.tap("start")
        (giver,), (guesser,) = playing.team_of([host, guest])
        giver.tap("cm.show-card")
        playing.find_word(giver)
        playing.score_is(guesser, 1)
        assert giver.page.evaluate("[...document.images].every((image) => image.naturalWidth)")
