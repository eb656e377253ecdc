// What the pages use. See docs/sound.md.
import { JOKES, RECORDINGS, ringFalsely, ringForGood, windUp } from "./alarm.js";
import { BUZZES, EFFECTS } from "./effects.js";
import { emit, live, watchers } from "./output.js";
import { hiss } from "./synth.js";

export { armAudio, audioReady, isMuted, setMuted } from "./output.js";

/** @param {() => unknown} work */
function afterTheFrame(work) {
  if (document.hidden) work();
  else requestAnimationFrame(() => setTimeout(work));
}

/** What it goes with is shown first. @param {string} name */
export function play(name) {
  const asked = performance.now();
  if (Object.keys(EFFECTS).includes(name)) afterTheFrame(() => emit(EFFECTS[name], asked));
}

const unrecorded = [hiss, ...RECORDINGS];

/** Computes the alarm's sounds, one a frame, so that a round need not wait for them. */
export function prepareAlarm() {
  const record = live() && unrecorded.shift();
  if (record) afterTheFrame(() => [record(), prepareAlarm()]);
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
