// A pane breaks: a blow, a burst of cracks, then shards that ring and bounce on the floor.
import { dice, playback, RATE, recorded, strike } from "./synth.js";

/** @param {Float32Array} samples */
function shatter(samples) {
  const roll = dice(7);

  /** @type {(at: number, length: number, gain: number) => void} */
  const crack = (at, length, gain) => {
    const [first, count] = [Math.round(at * RATE), length * RATE];
    let low = 0;
    for (let i = 0; i < count; i++) {
      const white = roll() * 2 - 1;
      low += (white - low) * 0.25;
      samples[first + i] += (white - low) * gain * Math.exp((-6 * i) / count);
    }
  };

  /** A plate's modes are not in tune with each other. @type {(at: number, hertz: number, gain: number) => void} */
  const shard = (at, hertz, gain) => {
    const modes = [1, 1.35 + roll() * 0.4, 2.1 + roll() * 0.6, 3 + roll()].map((ratio) => ratio * hertz);
    const length = (0.08 + roll() * 0.25) * Math.sqrt(3000 / hertz);
    for (let gap = 0.07 + roll() * 0.13, bounce = 0; bounce < 3; bounce++) {
      crack(at, 0.006, gain * 1.5);
      for (const mode of modes)
        if (mode < 15000) strike(samples, at, length, mode, gain * (0.3 + roll() * 0.7));
      at += gap;
      gap *= 0.62;
      gain *= 0.45;
    }
  };

  for (const hertz of [190, 430, 760, 1240]) strike(samples, 0, 0.13, hertz, 0.5);
  crack(0, 0.55, 1.5);
  for (let i = 0; i < 24; i++) crack(roll() ** 2 * 0.4, 0.02 + roll() * 0.05, 0.4 + roll() * 0.7);
  for (let i = 0; i < 22; i++) shard(roll() ** 2 * 0.2, 1500 + roll() * 4000, 0.28);
  for (let i = 0; i < 42; i++) {
    const late = roll() ** 1.8;
    shard(0.2 + late * 1.15, 2600 + roll() * 4600, (0.15 + roll() * 0.3) * (1 - late * 0.8));
  }
  // Rounding off the first peaks leaves room for the tinkling to be heard.
  for (let i = 0; i < samples.length; i++) samples[i] = Math.tanh(samples[i] * 0.8);
}

export const pane = recorded(2.1, shatter);

/** @type {import("./synth.js").Sound} */
export function glass(out, at) {
  playback(out, at, pane());
}
