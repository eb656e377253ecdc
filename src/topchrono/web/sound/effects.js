// The short sounds, in C major and above 400 Hz or rich in overtones: a phone's speaker has no bass.
import { glass } from "./glass.js";
import { brass, mallet, note, swish, tone } from "./synth.js";

/** @type {(out: AudioNode, at: number, step: number, pitches: number[], length?: number) => void} */
const run = (out, at, step, pitches, length) =>
  pitches.forEach((pitch, i) => {
    mallet(out, at + i * step, note(pitch), length);
  });

/** @type {(hertz: number, depth: number) => number[]} */
const vibrato = (hertz, depth) =>
  Array.from({ length: 13 }, (_, i) => hertz * (1 + (i % 2 ? depth : -depth)));

/** @type {Record<string, import("./synth.js").Sound>} */
export const EFFECTS = {
  tap: (out, at) => tone(out, at, 0.07, [700, 1100], { gain: 0.3 }),
  slide(out, at) {
    swish(out, at, 0.16, [900, 3200]);
    mallet(out, at + 0.11, note(7), 0.12, 0.35);
  },
  found(out, at) {
    run(out, at, 0.065, [0, 4, 7]);
    for (const pitch of [12, 16]) mallet(out, at + 0.2, note(pitch), 0.6, 0.3);
  },
  pass(out, at) {
    swish(out, at, 0.2, [3000, 700]);
    tone(out, at + 0.03, 0.28, [note(7), note(-3)], { hold: 0.5 });
  },
  undo(out, at) {
    for (const i of [0, 1]) tone(out, at + i * 0.11, 0.11, [1300 - i * 300, 650 - i * 100], { attack: 0.07 });
  },
  turn: (out, at) => run(out, at, 0.11, [7, 7, 14], 0.4),
  tick(out, at) {
    tone(out, at, 0.13, [1320], { gain: 0.55 });
    tone(out, at, 0.04, [3100], { gain: 0.2, type: "sine" });
  },
  "time-up"(out, at) {
    for (const hertz of [311, 370, 440]) {
      brass(out, at, 0.16, [hertz], 0.22);
      brass(out, at + 0.2, 0.85, [hertz, hertz, hertz, hertz * 0.8], 0.22);
    }
  },
  token(out, at) {
    [0, 0.13, 0.22, 0.28, 0.32, 0.345].forEach((delay, i) => {
      for (const hertz of [990, 2350])
        tone(out, at + delay, 0.1, [hertz], { gain: 0.35 * 0.78 ** i, type: "sine" });
    });
  },
  trap(out, at) {
    brass(out, at, 0.15, [note(-2)], 0.35);
    brass(out, at + 0.18, 0.15, [note(-5)], 0.35);
    for (const pitch of [-5, 1]) brass(out, at + 0.36, 0.6, vibrato(note(pitch), 0.015), 0.25);
  },
  shuffle(out, at) {
    for (let i = 0; i < 13; i++) swish(out, at + 0.4 * (i / 13) ** 0.8, 0.03, [1700 + i * 130], 1.3);
    swish(out, at + 0.42, 0.16, [2600, 1000]);
  },
  join(out, at) {
    tone(out, at, 0.09, [400, 1000], { type: "sine", hold: 0.5 });
    run(out, at + 0.09, 0.08, [9, 12]);
  },
  almost: (out, at) => tone(out, at, 0.42, [660, 740, 660, 740, 700, 880], { hold: 0.7, gain: 0.35 }),
  clue: (out, at) => run(out, at, 0.07, [12, 19], 0.25),
  win(out, at) {
    [-5, 0, 4, 7, 7, 4, 7].forEach((pitch, i) => {
      brass(out, at + i * 0.125, 0.12, [note(pitch)], 0.35);
    });
    for (const pitch of [0, 4, 7, 12]) brass(out, at + 0.9, 1.1, vibrato(note(pitch), 0.005), 0.16);
    swish(out, at + 0.8, 0.9, [5000, 7000], 0.25);
    [12, 16, 19, 24, 19, 24].forEach((pitch, i) => {
      mallet(out, at + 1 + i * 0.09, note(pitch), 0.4, 0.16);
    });
  },
  lose(out, at) {
    [-5, -6, -7].forEach((pitch, i) => {
      brass(out, at + i * 0.33, 0.31, [note(pitch), note(pitch - 0.4)], 0.35);
    });
    brass(out, at + 1, 1, vibrato(note(-8), 0.025), 0.35);
  },
  glass,
  check(out, at) {
    run(out, at, 0.15, [0, 7, 4, 9]);
    for (const pitch of [7, 12]) mallet(out, at + 0.68, note(pitch), 0.7, 0.35);
  },
};

/** Milliseconds on, off, on… @type {Record<string, number[]>} */
export const BUZZES = {
  tap: [8],
  slide: [15],
  found: [30, 40, 60],
  pass: [50],
  undo: [15, 40, 15],
  turn: [90, 60, 90],
  tick: [20],
  "time-up": [150, 50, 500],
  token: [60, 60, 30],
  trap: [100, 70, 100, 70, 250],
  shuffle: [15, 30, 15, 30, 15, 30, 15],
  join: [20],
  almost: [25, 50, 25],
  clue: [25],
  win: [70, 50, 70, 50, 70, 50, 400],
  lose: [200, 120, 200, 120, 500],
  glass: [400, 40, 60, 40, 40, 60, 20],
  check: [90, 60, 90],
};
