// The page's own files, wherever the server is mounted, and what a screen needs fetched.
import { cached } from "./cached.js";
import { afterDraw, redraw } from "./draw.js";

const STATIC = new URL("..", import.meta.url);
const TRIES = 3;
const PAUSE_MS = 1500;
const PATIENCE_MS = 20_000;

class GaveUp extends Error {}

export const fileUrl = cached((path) => new URL(path, STATIC).href);

/** A few tries, since Wi-Fi comes and goes. @template T @param {() => Promise<T>} load @returns {Promise<T>} */
export async function persist(load) {
  for (let tries = 1; ; tries++) {
    try {
      return await load();
    } catch (cause) {
      if (cause instanceof GaveUp) throw cause;
      if (tries === TRIES) throw new GaveUp(String(cause), { cause });
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * tries));
  }
}

/** @param {string} path */
export async function fetchFile(path) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const response = await fetch(fileUrl(path), { signal: giveUp.signal });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} path @returns {Promise<any>} */
export const loadJson = (path) => persist(async () => (await fetchFile(path)).json());

/** @type {Map<string, any>} */
const known = new Map();
/** What was given up, with the code of the server's refusal if there was one. @type {Map<string, string>} */
const failed = new Map();
/** @type {string | undefined} */
let missed;

/**
 * Undefined until it has come; the page is then drawn again.
 * @template T @param {string} key @param {() => Promise<T>} load @returns {T | undefined}
 */
export function whenLoaded(key, load) {
  afterDraw(() => {
    if (known.has(key)) return;
    known.set(key, undefined);
    persist(load)
      .then(
        (value) => known.set(key, value),
        (error) => failed.set(key, error.cause?.code ?? ""),
      )
      .then(redraw);
  });
  missed = failed.get(key) ?? missed;
  return known.get(key);
}

/** For a screen that reports a failure itself: the refusal's code, if `key` was given up. @param {string} key */
export const failureOf = (key) => failed.get(key);

/** Why the screen being drawn lacks something, if it does. Asked once, after the screen. */
export function takeMissed() {
  const why = missed;
  missed = undefined;
  return why;
}

/** @param {string} key */
export function unload(key) {
  known.delete(key);
  failed.delete(key);
  redraw();
}

export function retryFailed() {
  for (const key of failed.keys()) unload(key);
}

addEventListener("online", retryFailed);

/** @type {Map<string, HTMLImageElement>} */
const held = new Map();

/** Fetches pictures before a round needs them. One that never comes is left to its screen. @param {string[]} names */
export function preloadArt(names) {
  for (const name of names.filter((one) => !held.has(one))) {
    const fetchImage = () =>
      new Promise((onload, onerror) => {
        held.set(name, Object.assign(new Image(), { onload, onerror, src: fileUrl(`art/${name}.svg`) }));
      });
    persist(fetchImage).catch(() => {});
  }
}
