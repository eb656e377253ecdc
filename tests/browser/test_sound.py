import runpy
from pathlib import Path

import numpy as np
import pytest

from tests.support.pages.phone import PATIENCE_MS

studio = runpy.run_path(str(Path(__file__).parents[2] / "scripts/spectrograms"))
open_page, render, RATE = studio["open_page"], studio["render"], studio["RATE"]

EFFECTS = ["tap", "slide", "found", "pass", "undo", "turn", "tick", "time-up", "token"]
EFFECTS += ["trap", "shuffle", "join", "almost", "clue", "win", "lose", "glass", "check"]
FALSE_ALARMS = ["false-cuckoo", "false-spring", "false-whistle", "false-horn"]

# Starts as the product does, with a meter on whatever reaches the speaker.
START = """
import * as sound from "/sound/index.js";
import * as speech from "/sound/speech.js";
import { stayAwake } from "/device/awake.js";
import { live } from "/sound/output.js";
Object.assign(window, sound, speech, { stayAwake, live, changes: [], loops: 0 });
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  if (to === this.context.destination) connect.call(this, (window.meter = new AnalyserNode(this.context)));
  if (this.loop) loops++;
  return connect.call(this, to);
};
window.level = () => {
  const samples = new Float32Array(2048);
  window.meter?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
navigator.audioSession = { type: "auto" };
armAudio(() => changes.push(audioReady()));
"""
FILM = "document.querySelector('video')"


@pytest.fixture(scope="module")
def booth(browser):
    page = open_page(browser)
    yield page
    page.close()


@pytest.fixture
def page(browser):
    page = open_page(browser, script=START)
    problems = []
    page.on("pageerror", lambda error: problems.append(error))
    page.on("console", lambda line: line.type in ("error", "warning") and problems.append(line.text))
    yield page
    page.close()
    assert not problems


def until(page, condition):
    page.wait_for_function(f"() => {condition}", timeout=PATIENCE_MS)


def cut(samples, start, end):
    return samples[round(start * RATE) : round(end * RATE)]


def band(samples, low, high=RATE):
    spectrum, hertz = np.fft.rfft(samples), np.fft.rfftfreq(len(samples), 1 / RATE)
    return np.fft.irfft(spectrum * ((hertz >= low) & (hertz < high)))


def rms(samples):
    return np.sqrt(np.mean(samples**2))


def share(samples, low, high=RATE):
    return (rms(band(samples, low, high)) / rms(samples)) ** 2


def test_the_sounds_are_those_that_the_pages_ask_for(booth):
    assert booth.evaluate(studio["NAMES"]) == [*EFFECTS, *FALSE_ALARMS, "final", "alarm"]


@pytest.mark.parametrize("name", [*EFFECTS, *FALSE_ALARMS, "final", "alarm"])
def test_a_sound_carries_on_a_speaker_without_bass_and_does_not_clip(booth, name):
    samples = render(booth, name)
    assert max(rms(part) for part in np.array_split(band(samples, 500, 10_000), 60)) > 0.08
    assert abs(samples).max() < 0.95


def test_all_the_sounds_at_once_do_not_clip(booth):
    assert abs(render(booth, *EFFECTS, "final")).max() < 1


def test_glass_is_high_and_broadband_then_tinkles(booth):
    glass = render(booth, "glass")
    assert share(glass, 4000) > 0.5
    assert all(share(cut(glass, 0, 0.3), low, low + 2000) > 0.03 for low in range(1000, 13_000, 2000))
    assert 0.01 < rms(cut(glass, 0.8, 1.3)) < rms(cut(glass, 0, 0.3)) / 3


@pytest.mark.parametrize("name", FALSE_ALARMS)
def test_a_false_alarm_begins_as_the_real_one_but_has_no_glass_and_ticks_on(booth, name):
    false, final = render(booth, name, seconds=4), render(booth, "final", seconds=4)
    assert np.allclose(cut(false, 0, 0.59), cut(final, 0, 0.59), atol=1e-4)
    assert share(cut(false, 0.6, 2), 4000) < 0.02
    assert share(cut(final, 0.6, 2), 4000) > 0.5
    assert rms(cut(false, 3, 4)) > 0.05
    assert rms(cut(final, 3, 4)) < 1e-4


def test_the_alarm_keeps_its_beat_loudness_and_pitch_to_the_end(booth):
    bars = np.split(render(booth, "alarm", seconds=128), 20)
    assert all(rms(bar - bars[1]) < rms(bars[1]) / 50 for bar in bars)
    assert min(rms(beat) for beat in np.split(bars[1], 32)) > 0.03


def test_an_alarm_started_before_the_first_tap_sounds_after_it_and_only_once(page):
    assert page.evaluate("startAlarm(), play('found'), falseAlarm(), audioReady()") is False
    page.click("button")
    until(page, "level() > 0.1")
    assert page.evaluate("startAlarm(), [loops, changes]") == [1, [True]]
    assert page.evaluate("navigator.audioSession.type") == "playback"
    page.evaluate("stopAlarm(), stopAlarm(), (window.since = live().context.currentTime)")
    until(
        page,
        "(level() > 0.001 && (since = live().context.currentTime), live().context.currentTime > since + 0.5)",
    )


def test_the_tap_that_unlocks_the_audio_is_heard(page):
    page.evaluate("() => { document.querySelector('button').onclick = () => play('win') }")
    page.click("button")
    until(page, "level() > 0.1")


def test_the_alarm_comes_back_with_the_tab_after_an_interruption(page):
    page.keyboard.press("a")
    until(page, "changes.length === 1")
    page.evaluate("startAlarm(), live().context.suspend()")
    until(page, "changes.length === 2")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    until(page, "loops === 2 && level() > 0.1")
    assert page.evaluate("changes") == [True, False, True]


def test_mute_silences_the_speaker_but_not_the_vibration(page):
    page.click("button")
    page.evaluate("startAlarm()")
    until(page, "level() > 0.1")
    page.evaluate("() => { window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern) }")
    page.evaluate("setMuted(true), play('win'), buzz('turn')")
    until(page, "level() === 0")
    assert page.evaluate("[isMuted(), audioReady(), felt.length]") == [True, False, 1]
    page.evaluate("setMuted(false)")
    until(page, "level() > 0.1")


def test_an_unknown_name_is_ignored(page):
    page.click("button")
    until(page, "audioReady()")
    assert page.evaluate("['nope', '__proto__', undefined].forEach((n) => (play(n), buzz(n))), level()") == 0


def test_speech_cancels_prefers_a_local_voice_and_ducks_the_alarm(page):
    page.click("button")
    until(page, "audioReady()")
    page.evaluate("""() => {
      window.said = [];
      window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
      const voice = (lang, localService) => ({ lang, localService, default: false });
      speechSynthesis.getVoices = () => [voice("en-US", true), voice("fr-FR", false), voice("fr_CA", true)];
      speechSynthesis.cancel = () => (said = []);
      speechSynthesis.speak = (utterance) => said.push(utterance);
      startAlarm(), speak("Un", "fr"), speak("Deux. ".repeat(50), "fr");
    }""")
    assert page.evaluate("said.map((one) => [one.text.slice(0, 4), one.lang])") == [["Deux", "fr-CA"]]
    until(page, "live().ticking.gain.value < 0.35")
    page.evaluate("said[0].onend()")
    until(page, "live().ticking.gain.value > 0.95")


@pytest.mark.parametrize("mp4", [True, False])
def test_on_plain_http_a_film_plays_on_the_terms_that_keep_a_phone_awake(page, mp4):
    assert page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    page.evaluate("(mp4) => { HTMLMediaElement.prototype.canPlayType = () => (mp4 ? 'maybe' : '') }", mp4)
    page.evaluate(
        "() => { window.setInterval = (rewind, every) => void Object.assign(window, { rewind, every }) }"
    )
    page.click("button")
    page.evaluate("stayAwake(true), stayAwake(true), startAlarm()")
    until(page, f"{FILM}.currentTime > 0.1 && {FILM}.webkitAudioDecodedByteCount > 0 && level() > 0.1")
    assert page.locator("video").evaluate("(v) => [v.muted, v.loop, v.videoWidth]") == [False, False, 16]
    assert page.evaluate(f"{FILM}.duration - every / 1000") > 5, "it is rewound well before its end"
    assert page.evaluate(f"{FILM}.currentTime = 30, rewind(), {FILM}.currentTime") == 0
    assert page.evaluate(f"stayAwake(false), {FILM}.paused") is True


def test_a_film_that_the_phone_paused_starts_again_on_a_tap_or_with_the_tab(page):
    page.evaluate("stayAwake(true)")
    for again in (
        lambda: page.click("button"),
        lambda: page.evaluate("document.dispatchEvent(new Event('visibilitychange'))"),
    ):
        until(page, f"{FILM}.currentTime > 0 && !{FILM}.paused")
        page.evaluate(f"{FILM}.pause()")
        again()
        assert page.evaluate(f"{FILM}.paused") is False


def test_a_wake_lock_is_taken_once_retaken_when_lost_and_given_back(page):
    page.evaluate("""() => {
      window.locks = [];
      const lock = () => ({ released: false, async release() { this.released = true } });
      navigator.wakeLock = { request: async () => locks[locks.push(lock()) - 1] };
      stayAwake(true), stayAwake(true);
    }""")
    page.evaluate("locks[0].release()")
    page.click("button")
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, False]
    # The last lock is granted only after it stopped being wanted.
    page.evaluate("stayAwake(false), stayAwake(true), stayAwake(false)")
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, True, True]
    assert page.locator("video").count() == 0


def apple(name, lang, family="voice.compact.xx", address=None):
    uri = f"com.apple.{family}.{address or name}"
    return {"name": name, "lang": lang, "voiceURI": uri, "default": True, "localService": True}


JOKE = apple("Bulles", "en-US", "speech.synthesis.voice", "Bubbles")
ROBOT = apple("Grandma", "fr-FR", "eloquence.fr-FR")
FRENCH = [ROBOT, apple("Amélie", "fr-CA"), apple("Thomas", "fr-FR")]


@pytest.mark.parametrize(
    ("voices", "lang", "spoken", "best"),
    [
        ([JOKE, apple("Karen", "en-AU"), apple("Samantha", "en-US")], "en", ["fr-FR"], "Samantha"),
        ([JOKE | {"name": "Bad News", "voiceURI": "Bad News"}, JOKE], "en", ["en-US"], None),
        (FRENCH, "fr", ["en-GB"], "Thomas"),
        (FRENCH, "fr", ["fr-CA"], "Amélie"),
        ([ROBOT], "fr", ["fr-FR"], "Grandma"),
        ([FRENCH[2] | {"default": False}, FRENCH[1]], "fr", ["fr-FR"], "Amélie"),
    ],
)
def test_the_voice_is_never_a_joke_and_a_default_counts_only_if_it_is_the_only_one(
    booth, voices, lang, spoken, best
):
    choose = "async (given) => (await import('/sound/voices.js')).bestVoice(...given)?.name"
    assert booth.evaluate(choose, [voices, lang, spoken]) == best
