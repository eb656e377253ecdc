// The page's own files, wherever the server is mounted.
import { redraw } from "./draw.js";

const STATIC = new URL("..", import.meta.url);

/** @param {string} path */
export const fileUrl = (path) => new URL(path, STATIC).href;

/** Keeps trying, since Wi-Fi comes and goes. @param {string} path @returns {Promise<any>} */
export async function loadJson(path) {
  for (;;) {
    try {
      const response = await fetch(fileUrl(path));
      if (response.ok) return await response.json();
    } catch {}
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}

/** @type {Map<string, any>} */
const known = new Map();

/**
 * Undefined until it has come; the page is then drawn again. What fails is asked for again later.
 * @template T @param {string} key @param {() => Promise<T>} load @returns {T | undefined}
 */
export function whenLoaded(key, load) {
  if (!known.has(key)) {
    known.set(key, undefined);
    load().then(
      (value) => {
        known.set(key, value);
        redraw();
      },
      () => setTimeout(() => unload(key), 2000),
    );
  }
  return known.get(key);
}

/** @param {string} key */
export function unload(key) {
  known.delete(key);
  redraw();
}

/** @type {Map<string, HTMLImageElement>} */
const held = new Map();

/** Fetches pictures before a round needs them. @param {string[]} names */
export function preloadArt(names) {
  for (const name of names.filter((one) => !held.has(one))) {
    const image = new Image();
    image.onerror = () => setTimeout(() => held.delete(name), 2000);
    image.src = fileUrl(`art/${name}.svg`);
    held.set(name, image);
  }
}
