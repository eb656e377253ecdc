// Short messages: a toast for everyone, and announcements for screen readers.
import { h } from "./dom.js";
import { redraw, redrawIn } from "./draw.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
let current = "";
let count = 0;

/** @param {string} text */
export function announce(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  announcer.append(line);
  setTimeout(() => line.remove(), 8000);
}

/** @param {string} text */
export function toast(text) {
  const mine = ++count;
  current = text;
  redraw();
  setTimeout(
    () => {
      if (count === mine) current = "";
      redraw();
    },
    2500 + 45 * text.length,
  );
}

export const toasts = () =>
  h("div.toasts", { role: "alert" }, current && h("p.toast", { key: count }, current));

/** Runs a request, and shows why if it fails. @param {() => Promise<unknown>} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(error instanceof Error ? error.message : String(error));
  }
  redrawIn(0); // once the caller has finished too
}
