import json
import re

from playwright.sync_api import expect

from tests.support.pages import playing
from tests.support.pages.phone import TV

NAMES = ["North", "East", "South", "West"]


def words_heard(phone, since):
    """Every string in the messages that it has received."""
    quoted = re.findall(r'"(?:[^"\\]|\\.)*"', " ".join(phone.frames[since:]))
    return set(map(json.loads, quoted))


def test_four_phones_and_a_table_screen_play_to_the_end_and_only_the_team_gets_the_card(party):
    tv = party.phone("en", TV).create("chrono-mots")
    phones = [party.join(tv, name, lang) for name, lang in zip(NAMES, ["fr", "en"] * 2, strict=True)]
    with tv.options():
        tv.field("cm.colour.green").check()
        tv.page.get_by_label("Français").check()
    tv.tap("start")
    teams, playing_on = [], True
    while playing_on:
        team, guessers = playing.team_of(phones)
        teams.append({phones.index(phone) for phone in team})
        marks = {phone: len(phone.frames) for phone in [*guessers, tv]}
        team[0].tap("cm.show-card")
        playing.everyone_shows(team, ".word-card.green [lang=fr]")
        card = set(team[0].texts(".word"))
        assert card == set(team[1].texts(".word"))
        assert card <= words_heard(team[1], 0)
        if len(teams) < 3:
            playing.find_word(team[0])
            for _ in range(3):
                playing.pass_card(team[1])
        playing.everyone_shows(marks, "main.guessing")
        for phone, mark in marks.items():
            assert not card & words_heard(phone, mark)
        party.server.skip(60)
        playing_on = playing.go_on(guessers[0])

    assert len(teams) == 5
    assert teams[0] == teams[2] == {0, 1, 2, 3} - teams[1]
    for device in [tv, *phones]:
        device.sees("cm.points", count=2)
        device.sees("cm.band.0")
    tv.tap("rematch")
    phones[0].sees("cm.to-beat", count=2)
    assert {phones.index(phone) for phone in playing.team_of(phones)[0]} == teams[1]


def test_one_phone_is_handed_round_for_a_whole_game_and_then_switches_game(party):
    phone = party.phone("fr").create("chrono-mots").sit(*NAMES[:3])
    phone.tap("start")
    playing_on = True
    while playing_on:
        expect(phone.page.locator("h1")).to_contain_text("Passez le téléphone à")
        assert not phone.has(".word")
        phone.tap("cm.show-card")
        phone.shows(".word-card")
        playing.find_word(phone)
        for _ in range(3):
            playing.pass_card(phone)
        phone.tap("cm.pass")
        playing.letter(phone, "used").click()
        phone.sees("cm.ending.letters")
        playing_on = playing.go_on(phone)
    phone.sees("cm.points", count=5)
    phone.tap("game.time-no-time")
    phone.tap("cm.answer.no")
    phone.button("tnt.start").wait_for()


def test_a_shared_phone_hides_the_card_when_the_teammate_starts_the_round(party):
    shared = party.phone().create("chrono-mots").sit("North", "East")
    single = party.join(shared, "South")
    shared.tap("start")
    single.shows("main.ready")
    while not single.button("cm.show-card").count():
        team = single.texts(".team")
        single.tap("cm.skip")
        expect(single.page.locator(".team")).not_to_have_text(team)
    single.tap("cm.show-card")
    shared.shows(".hourglass")
    expect(shared.page.locator("h1")).to_contain_text("Hand the phone to")
    assert not shared.has(".word")
    shared.tap("cm.show-card")
    expect(shared.page.locator(".word")).to_have_text(single.texts(".word"))


def in_a_round(party, names=NAMES[:2]):
    phones = party.gather("chrono-mots", names)
    phones[0].tap("start")
    team, guessers = playing.team_of(phones)
    team[0].tap("cm.show-card")
    playing.everyone_shows(team, ".word-card")
    return team, guessers


def test_slips_are_taken_back_in_the_round_and_put_right_after_it(party):
    (giver,), (guesser,) = in_a_round(party)
    first_card = giver.texts(".word")
    playing.letter(giver).click()
    guesser.shows(".letter.used")
    giver.tap("cm.undo")
    expect(guesser.page.locator(".letter.used")).to_have_count(0)

    giver.tap("cm.found")
    giver.sees("cm.which.found")
    playing.letter(giver).click()
    playing.score_is(guesser, 1)
    guesser.sees("cm.cost", count=1)
    giver.tap("cm.undo")
    playing.score_is(guesser, 0)
    expect(giver.page.locator(".word")).to_have_text(first_card)

    party.server.skip(60)
    guesser.sees("cm.costed", count=4)
    guesser.page.locator("button.played").click()
    guesser.page.locator("dialog button.letter").first.click()
    playing.score_is(giver, 1)
    giver.sees("cm.costed", count=1)
    playing.letter(giver).click()
    guesser.sees("cm.costed", count=2)
    playing.go_on(giver)
    guesser.sees("cm.pile", count=14)


def test_a_double_tap_and_both_teammates_at_once_score_one_word(party):
    team, (guesser,) = in_a_round(party, NAMES[:3])
    playing.letter(team[0]).click()
    for phone in team:
        phone.shows(".letter.used")
        expect(phone.button("cm.found")).to_be_enabled()
        phone.page.evaluate("tapsWait = true")
    # The teammate's finger lands the moment that the next card is on their screen.
    team[1].page.evaluate("""() => new MutationObserver((_, observer) => {
        if (document.querySelector('.score strong').textContent !== '1') return;
        observer.disconnect();
        document.querySelector('.team-buttons .go').click();
    }).observe(document.body, { subtree: true, childList: true })""")
    team[0].button("cm.found").evaluate("(button) => { button.click(); button.click(); }")
    playing.score_is(team[1], 1)
    playing.pass_card(team[1])
    playing.pass_card(team[0])
    expect(guesser.page.locator(".letter.flipped")).to_have_count(2)
    assert playing.score_of(guesser) == 1


def test_a_pause_hides_the_card_and_holds_the_sand(party):
    (giver,), (guesser,) = in_a_round(party)
    guesser.tap("pause")
    giver.sees("paused.asked")
    assert not giver.has(".word")
    party.server.skip(600)
    giver.tap("resume")
    giver.shows(".word-card")
    view = giver.view
    assert view["match"]["origin"] + view["match"]["ends"] - view["now"] > 55_000
