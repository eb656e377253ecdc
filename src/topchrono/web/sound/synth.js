// The instruments. They work on any BaseAudioContext, so every sound also renders offline.

/** @typedef {(out: AudioNode, at: number) => void} Sound Plays into `out` from the context's time `at`. */

/** @param {number} semitones above C5 */
export const note = (semitones) => 523.25 * 2 ** (semitones / 12);

/**
 * Repeatable noise in [0, 1): a sound is the same on every phone and in every test.
 * @param {number} seed
 */
export const dice = (seed) => () => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
};

/**
 * @param {AudioNode} out
 * @param {number} gain
 */
export function fader(out, gain) {
  const node = new GainNode(out.context, { gain });
  node.connect(out);
  return node;
}

/**
 * A limiter in front of the speaker, so that sounds can be loud and overlap without clipping.
 * @param {BaseAudioContext} context
 */
export function speaker(context) {
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -6,
    knee: 0,
    ratio: 20,
    attack: 0.001,
    release: 0.1,
  });
  limiter.connect(fader(context.destination, 0.9));
  return fader(limiter, 1);
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 * @param {number} gain
 * @param {number} attack
 * @param {number} hold the share of the length before the decay
 */
function envelope(out, at, length, gain, attack, hold) {
  const node = fader(out, 0);
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime(gain, at + attack);
  node.gain.setValueAtTime(gain, at + attack + (length - attack) * hold);
  node.gain.exponentialRampToValueAtTime(gain / 200, at + length);
  return node;
}

/**
 * @param {AudioParam} pitch
 * @param {number} at
 * @param {number} length
 * @param {number[]} path in hertz, spread evenly over the length
 */
function glide(pitch, at, length, path) {
  path.forEach((hertz, step) => {
    if (step) pitch.exponentialRampToValueAtTime(hertz, at + (length * step) / (path.length - 1));
    else pitch.setValueAtTime(hertz, at);
  });
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 * @param {number[]} path
 * @param {{gain?: number, type?: OscillatorType, hold?: number, attack?: number}} [shape]
 */
export function tone(
  out,
  at,
  length,
  path,
  { gain = 0.4, type = "triangle", hold = 0.1, attack = 0.004 } = {},
) {
  const source = new OscillatorNode(out.context, { type });
  glide(source.frequency, at, length, path);
  source.connect(envelope(out, at, length, gain, attack, hold));
  source.start(at);
  source.stop(at + length);
}

/**
 * A marimba's bar.
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} hertz
 */
export function mallet(out, at, hertz, length = 0.35, gain = 0.45) {
  tone(out, at, length, [hertz], { gain });
  tone(out, at, length / 3, [hertz * 4], { gain: gain / 4, type: "sine" });
}

/**
 * A toy trumpet: its overtones carry notes that are too low for a phone's speaker.
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 * @param {number[]} path
 */
export function brass(out, at, length, path, gain = 0.3) {
  const mouth = new BiquadFilterNode(out.context, { Q: 4 });
  glide(mouth.frequency, at, length, [1300, 3400, 2400, 1200]);
  mouth.connect(out);
  tone(mouth, at, length, path, { gain, type: "sawtooth", hold: 0.65, attack: 0.015 });
}

export const hiss = recorded(1, (samples) => {
  const roll = dice(1);
  for (let i = 0; i < samples.length; i++) samples[i] = roll() * 2 - 1;
});

/**
 * A band of noise: card on card, or air.
 * @param {AudioNode} out
 * @param {number} at
 * @param {number} length
 * @param {number[]} path
 */
export function swish(out, at, length, path, gain = 0.9) {
  const band = new BiquadFilterNode(out.context, { type: "bandpass", Q: 1.5 });
  glide(band.frequency, at, length, path);
  band.connect(envelope(out, at, length, gain, length / 4, 0.2));
  playback(band, at, hiss()).stop(at + length);
}

export const RATE = 44100;

/**
 * A sound computed sample by sample, for those that would need hundreds of oscillators. It peaks at 1.
 * @param {number} seconds
 * @param {(samples: Float32Array) => void} fill
 */
function recording(seconds, fill) {
  const buffer = new AudioBuffer({ length: Math.round(seconds * RATE), sampleRate: RATE });
  const samples = buffer.getChannelData(0);
  fill(samples);
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  for (let i = 0; i < samples.length; i++) samples[i] /= peak;
  return buffer;
}

/** Gives a recording, which is made the first time. @param {number} seconds @param {(samples: Float32Array) => void} fill */
export function recorded(seconds, fill) {
  /** @type {AudioBuffer | undefined} */
  let made;
  return () => (made ??= recording(seconds, fill));
}

/**
 * Adds one mode of a struck object, which dies away in `length`. It wraps round, so a loop has no seam.
 * @param {Float32Array} samples
 * @param {number} at
 * @param {number} length
 * @param {number} hertz
 * @param {number} gain
 */
export function strike(samples, at, length, hertz, gain) {
  const [first, count] = [Math.round(at * RATE), Math.round(length * RATE)];
  const [angle, decay] = [(2 * Math.PI * hertz) / RATE, Math.exp(-7 / count)];
  const pull = 2 * decay * Math.cos(angle);
  let before = 0;
  let now = gain * Math.sin(angle);
  for (let left = count, i = first % samples.length; left > 0; left--, i++) {
    if (i === samples.length) i = 0;
    samples[i] += now;
    const next = pull * now - decay * decay * before;
    before = now;
    now = next;
  }
}

/**
 * @param {AudioNode} out
 * @param {number} at
 * @param {AudioBuffer} buffer
 */
export function playback(out, at, buffer, loop = false) {
  const source = new AudioBufferSourceNode(out.context, { buffer, loop });
  source.connect(out);
  source.start(at);
  return source;
}
