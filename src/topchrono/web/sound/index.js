// What the pages use. See docs/sound.md.
import { JOKES, ringFalsely, ringForGood, windUp } from "./alarm.js";
import { BUZZES, EFFECTS } from "./effects.js";
import { emit, live, watchers } from "./output.js";

export { armAudio, audioReady, isMuted, setMuted } from "./output.js";

/** @param {string} name */
export function play(name) {
  if (Object.keys(EFFECTS).includes(name)) emit(EFFECTS[name]);
}

/** @param {string} name */
export function buzz(name) {
  // Before the first tap, Chrome refuses and logs an error.
  if (Object.keys(BUZZES).includes(name) && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(BUZZES[name]);
  }
}

let wanted = false;
let lastJoke = 0;
/** @type {import("./alarm.js").Clock | undefined} */
let clock;
/** @type {AudioContext | undefined} */
let clockContext;

function syncAlarm() {
  const output = live();
  if (clock && clockContext && !(wanted && output?.context === clockContext)) {
    clock.hush(clockContext.currentTime);
    clock = undefined;
  }
  if (wanted && output && !clock) {
    clockContext = output.context;
    clock = windUp(output.ticking, clockContext.currentTime);
  }
}
watchers.add(syncAlarm);

export const isAlarmOn = () => wanted;

export function startAlarm() {
  wanted = true;
  syncAlarm();
}

export function stopAlarm() {
  wanted = false;
  syncAlarm();
}

/** Rings, then owns up with a joke, never the same twice running. */
export function falseAlarm() {
  const jokes = Object.values(JOKES);
  lastJoke = (lastJoke + 1 + Math.floor(Math.random() * (jokes.length - 1))) % jokes.length;
  emit((out, at) => ringFalsely(out, at, clock, jokes[lastJoke]));
}

/** Rings, then breaks the glass. */
export function finalAlarm() {
  emit((out, at) => ringForGood(out, at, clock));
  stopAlarm();
}
