// Reads a forfeit aloud with the browser's own voices.
import { duck, isMuted } from "./output.js";

/** @type {SpeechSynthesisUtterance | undefined} */
let current;

export const canSpeak = () => Boolean(globalThis.speechSynthesis && globalThis.SpeechSynthesisUtterance);

/**
 * A local voice first: it needs no internet, and the text stays on the phone.
 * @param {string} lang
 */
function voiceFor(lang) {
  /** @param {string} tag */
  const base = (tag) => tag.toLowerCase().split(/[-_]/)[0];
  /** @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * +voice.localService + 2 * +voice.default + +(voice.lang === navigator.language);
  const voices = speechSynthesis.getVoices().filter((voice) => base(voice.lang) === base(lang));
  return voices.sort((a, b) => merit(b) - merit(a))[0];
}

/**
 * Cancels what was being said. An empty text, or a muted page, says nothing more.
 * @param {string} text
 * @param {string} lang
 */
export function speak(text, lang) {
  if (!canSpeak()) return;
  current = undefined;
  speechSynthesis.cancel();
  if (!text || isMuted()) return duck(0);
  const utterance = new SpeechSynthesisUtterance(text);
  current = utterance;
  const voice = voiceFor(lang);
  if (voice) utterance.voice = voice;
  utterance.lang = voice?.lang.replace("_", "-") ?? lang;
  utterance.onend = utterance.onerror = () => current === utterance && duck(0);
  duck(2 + text.length / 10);
  speechSynthesis.speak(utterance);
}

if (canSpeak()) {
  speechSynthesis.getVoices(); // Chrome loads its voices when first asked.
  // iOS speaks unprompted only once the page has spoken during a tap.
  addEventListener("click", () => current || speechSynthesis.speak(new SpeechSynthesisUtterance("")), {
    once: true,
    capture: true,
  });
}
