// Time No Time's alarm clock. Nothing here is told how long is left, so nothing can give it away.
import { glass, pane } from "./glass.js";
import { brass, fader, note, playback, recorded, strike, tone } from "./synth.js";

/** @typedef {import("./synth.js").Sound} Sound */

const STEP = 0.2;
/** A tiptoeing tune under the tick-tock, in semitones above C5. */
const TUNE = [
  -3,
  null,
  0,
  null,
  4,
  3,
  4,
  null,
  -3,
  null,
  0,
  null,
  3,
  2,
  0,
  null,
  -3,
  null,
  0,
  null,
  4,
  3,
  4,
  7,
  5,
  null,
  4,
  null,
  -1,
  null,
  -4,
  null,
];
/** Seconds for which a false alarm and the real one are the same sound. */
const SUSPENSE = 0.6;
/** Seconds for which a false alarm holds the ticking back. */
const FALSE_LENGTH = 1.5;

/** @param {Float32Array} samples */
function clockwork(samples) {
  TUNE.forEach((pitch, step) => {
    const [at, wood] = [step * STEP, step % 2 ? 1150 : 1560];
    strike(samples, at, 0.09, wood, 1);
    strike(samples, at, 0.04, wood * 2.37, 0.5);
    if (pitch === null) return;
    for (const overtone of [1, 2, 3])
      strike(samples, at, 0.6 / overtone, note(pitch) * overtone, 0.55 / overtone);
  });
}

/** A hammer between two bells. They stay low, to leave the treble to the glass. @param {Float32Array} samples */
function hammer(samples) {
  for (let blow = 0; blow < SUSPENSE * 24; blow++) {
    const bell = blow % 2 ? 1180 : 1410;
    strike(samples, blow / 24, 0.35, bell, 1);
    strike(samples, blow / 24, 0.2, bell * 2.09, 0.7);
    strike(samples, blow / 24, 0.15, bell * 0.56, 0.4);
  }
}

const ticking = recorded(TUNE.length * STEP, clockwork);
const ringing = recorded(SUSPENSE + 0.4, hammer);
export const RECORDINGS = [ticking, ringing, pane];

/** @type {Sound} */
const ring = (out, at) => {
  playback(out, at, ringing());
};

/** How a false alarm owns up. @type {Record<string, Sound>} */
export const JOKES = {
  cuckoo(out, at) {
    [7, 3, 7, 3].forEach((pitch, i) => {
      tone(out, at + i * 0.17 + (i > 1 ? 0.1 : 0), 0.17, [note(pitch)], {
        gain: 0.5,
        hold: 0.5,
        attack: 0.02,
      });
    });
  },
  spring(out, at) {
    const wobble = Array.from({ length: 22 }, (_, i) => (420 + i * 18) * (1 + (i % 2 ? 0.5 : 0) * 0.88 ** i));
    tone(out, at, 0.8, wobble, { gain: 0.55, hold: 0.5 });
  },
  whistle(out, at) {
    tone(out, at, 0.75, [1900, 1500, 950, 520, 560, 1300], { gain: 0.45, type: "sine", hold: 0.85 });
  },
  horn(out, at) {
    for (const delay of [0.05, 0.35])
      for (const hertz of [370, 466]) brass(out, at + delay, 0.24, [hertz * 0.9, hertz, hertz], 0.25);
  },
};

/**
 * Starts the ticking. It is one looped buffer: it needs no timer, and a throttled tab cannot make it stumble.
 * @param {AudioNode} out
 * @param {number} at
 */
export function windUp(out, at) {
  const gate = fader(fader(out, 0.7), 1);
  const loop = playback(gate, at, ticking(), true);
  return {
    /** Falls silent from `when`, to the end or for `length` seconds. @type {(when: number, length?: number) => void} */
    hush(when, length) {
      gate.gain.cancelScheduledValues(when);
      gate.gain.setTargetAtTime(0, when, 0.005);
      if (length) gate.gain.setTargetAtTime(1, when + length, 0.02);
      else loop.stop(when + 0.1);
    },
  };
}

/** @typedef {ReturnType<typeof windUp>} Clock */

/** @type {(out: AudioNode, at: number, clock: Clock | undefined, joke: Sound) => void} */
export function ringFalsely(out, at, clock, joke) {
  clock?.hush(at, FALSE_LENGTH);
  ring(out, at);
  joke(out, at + SUSPENSE + 0.08);
}

/** @type {(out: AudioNode, at: number, clock: Clock | undefined) => void} */
export function ringForGood(out, at, clock) {
  clock?.hush(at);
  ring(out, at);
  glass(out, at + SUSPENSE);
}
