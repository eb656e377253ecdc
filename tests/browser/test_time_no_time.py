from playwright.sync_api import expect

from tests.support.client import Client
from tests.support.pages import playing
from tests.support.pages.phone import TV
from topchrono.content.forfeits import extra_set
from topchrono.games.time_no_time.state import FORFEITS

NAMES = ["North", "East", "South", "West"]


def play_to_the_end(party, host, phones):
    """Two forfeits a round. Returns how many were done."""
    done, playing_on = 0, True
    while playing_on:
        host.tap("tnt.start")
        for _ in range(2):
            if player := playing.whose_turn(phones):
                assert host.texts(".forfeit h2")
                assert sum(phone.has(".holder .huge") for phone in phones) == 1
                playing.do_forfeit(player, [host, *phones])
                done += 1
        party.server.skip(80)
        playing_on = playing.go_on(host)
    return done


def test_four_phones_and_a_table_screen_play_to_the_end_each_in_its_language(party):
    tv = party.phone("fr", TV).create("time-no-time")
    phones = [party.join(tv, name, lang) for name, lang in zip(NAMES, ["en", "fr"] * 2, strict=True)]
    with tv.options():
        tv.field("tnt.limit").select_option(index=1)
    playing.start_forfeits(tv)
    assert play_to_the_end(party, tv, phones) >= 2
    loser = tv.texts(".ranking bdi")[-1]
    assert tv.texts(".ranking .tokens")[-1] == "2"
    for device in [tv, *phones]:
        device.sees("tnt.loses", names=loser, count=1)


def test_one_phone_plays_a_whole_game_with_a_blank_written_in_the_lobby(party):
    phone = party.phone("en").create("time-no-time").sit(*NAMES[:2])
    with phone.options():
        phone.unfold("tnt.blanks")
        phone.field("blank.text").fill("<b>Hop</b>, twice")
        phone.field("blank.text").press("Enter")
        phone.field("tnt.blanks-only").check()
    playing.start_forfeits(phone, cards_at_hand=False)
    assert play_to_the_end(party, phone, [phone]) >= 3
    assert any('"text":"<b>Hop</b>, twice"' in frame and '"id":"blank"' in frame for frame in phone.frames)
    phone.tap("rematch")
    phone.tap("tnt.start")
    while phone.page.locator(".forfeit").element_handle().query_selector(".trap-mark"):
        playing.do_forfeit(phone)
    phone.sees_text("<b>Hop</b>, twice")


def test_the_table_moves_the_token_when_the_wrong_player_was_caught(party):
    host, guest = party.gather("time-no-time", NAMES[:2])
    with host.options():
        host.field("tnt.limit").select_option(index=0)
    playing.start_forfeits(host)
    host.field("tnt.first").select_option(label="North")
    guest.sees("tnt.starts", name="North")
    host.tap("tnt.start")
    host.shows("main.racing")
    party.server.skip(80)
    guest.sees("tnt.caught.alarm", name="North")
    guest.unfold("tnt.mend")
    guest.field("tnt.who-caught").select_option(label="East")
    host.sees("tnt.caught.alarm", name="East")
    playing.go_on(host)
    guest.sees("tnt.wins", names="North", count=1)


def test_a_false_alarm_shows_on_every_screen_and_breaks_no_glass(party):
    phone = party.phone(reduced_motion="no-preference").create("time-no-time").sit(*NAMES[:2])
    with phone.options():
        phone.field("tnt.limit").select_option(index=8)
    playing.start_forfeits(phone)
    phone.page.evaluate("""() => {
        window.seen = [];
        new MutationObserver((changes) => {
            for (const node of changes.flatMap((change) => [...change.addedNodes])) {
                const look = node.className ?? '';
                if (/ring|shard/.test(look) && seen.at(-1) !== look) seen.push(look);
            }
        }).observe(document.body, { subtree: true, childList: true });
    }""")
    fooled = False
    while not fooled:
        phone.tap("tnt.start")
        phone.shows("main.racing")
        party.server.skip(12)  # short of the shortest alarm
        phone.tap("pause")
        phone.tap("resume")
        fooled = phone.view["match"]["false_alarms"] > 0
        if fooled:
            expect(phone.page.locator("#announcer")).to_contain_text(phone.t("tnt.false-alarm"))
            assert "effect shard" not in phone.page.evaluate("seen")
            assert phone.page.evaluate("seen")[0] == "ring"
        party.server.skip(80)
        phone.shows("main.summary")
        phone.page.wait_for_function("() => seen.includes('effect shard')")
        assert playing.go_on(phone)
        phone.page.evaluate("seen.length = 0")


def test_the_lobby_counts_the_forfeits_and_offers_the_extra_set_when_they_are_few(party):
    host = party.phone().create("time-no-time").open_options()
    host.sees("tnt.in-play", count=26)
    assert not host.has(".in-play button")
    host.unfold("tnt.by-need")
    for need in ("tnt.seated", "tnt.no-cards", "tnt.no_reading"):
        host.field(need).check()
    host.sees("tnt.few-in-play", count=11)
    host.tap("tnt.add-extra", count=49)
    host.sees("tnt.in-play", count=60)
    expect(host.field("tnt.extra")).to_be_checked()


def test_each_phone_shows_the_same_variant_of_a_forfeit_in_its_own_language(party):
    with Client.create(party.server, game="time-no-time") as host:
        phones = [party.join(host, name, lang) for name, lang in (("North", "en"), ("East", "fr"))]
        options = {"extra": True, "limit": "all", "left_out": list(FORFEITS.keys() - {"job"})}
        host.play("options", game="time-no-time", options=options)
        host.play("deal")
        host.play("start")
        while (player := playing.whose_turn(phones)).has(".trap-mark"):
            playing.do_forfeit(player, phones)
        host.until(lambda view: not view["match"]["card"]["trap"])
        for phone in phones:
            phone.sees_text(extra_set(phone.lang)["cards"]["job"]["variants"][host.match["card"]["variant"]])
