// The page's one audio context: unlocking it, keeping it running, muting it.
import { fader, speaker } from "./synth.js";

/** @typedef {{context: AudioContext, main: GainNode, ticking: GainNode}} Output */

/** @type {Output | undefined} */
let output;
let muted = false;
let wasReady = false;
/** @type {Set<() => void>} */
export const watchers = new Set();

export const isMuted = () => muted;

/** Whether a sound would be heard now: unlocked, not interrupted and not muted. */
export const audioReady = () => !muted && output?.context.state === "running";

/** The output, if sound can be heard now. */
export const live = () => (audioReady() ? output : undefined);

function announce() {
  if (wasReady === audioReady()) return;
  wasReady = !wasReady;
  for (const watcher of watchers) watcher();
}

/** "playback" sounds through an iPhone's silent switch, but stops its music: a muted page gives it back. */
function claimSession() {
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = muted ? "auto" : "playback";
}

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  claimSession();
  if (output) output.main.gain.value = muted ? 0 : 1;
  if (muted) globalThis.speechSynthesis?.cancel();
  announce();
}

function resume() {
  // Any state but "running": iOS also has "interrupted".
  if (output && output.context.state !== "running") output.context.resume().catch(() => {});
}

function unlock() {
  if (!output || output.context.state === "closed") {
    try {
      const context = new AudioContext();
      const main = fader(speaker(context), muted ? 0 : 1);
      output = { context, main, ticking: fader(main, 1) };
      context.addEventListener("statechange", announce);
    } catch {
      return; // No Web Audio here: audioReady() stays false and the game goes on.
    }
  }
  resume();
  announce();
}

/** Back from a locked screen, iOS may say "running" of a context whose clock stands still. */
function revive() {
  if (document.hidden || !output) return;
  const { context } = output;
  const time = context.currentTime;
  resume();
  setTimeout(() => {
    if (context.state === "running" && context.currentTime === time) context.suspend().then(resume, () => {});
  }, 400);
}

/**
 * Call once, at the start.
 * @param {() => void} onChange called whenever audioReady() changes
 */
export function armAudio(onChange) {
  watchers.add(onChange);
  claimSession();
  // Browsers differ on which of these counts as a gesture. Capturing puts us before the page's handlers.
  for (const type of ["pointerup", "touchend", "click", "keydown"]) addEventListener(type, unlock, true);
  document.addEventListener("visibilitychange", revive);
  addEventListener("pageshow", revive);
}

/**
 * Acts now or not at all, as a late sound misleads. Only the tap that unlocks the audio is waited for.
 * @param {(out: AudioNode, at: number) => void} sound
 */
export function emit(sound, asked = performance.now()) {
  const attempt = () => {
    const now = live();
    try {
      if (now && performance.now() - asked < 500) sound(now.main, now.context.currentTime + 0.02);
    } catch (error) {
      console.warn(error); // A sound must never cost a move.
    }
  };
  if (audioReady()) attempt();
  else if (!muted) output?.context.resume().then(attempt, () => {});
}

/**
 * Lowers the ticking for a while; 0 restores it. It ends on the audio clock, as speech may never report its end.
 * @param {number} seconds
 */
export function duck(seconds) {
  if (!output) return;
  const [{ gain }, now] = [output.ticking, output.context.currentTime];
  gain.cancelScheduledValues(now);
  if (seconds) gain.setTargetAtTime(0.3, now, 0.03);
  gain.setTargetAtTime(1, now + seconds, 0.1);
}
