// Redraws the page from its state, and keeps the keyboard's focus somewhere useful.
import { h, patch } from "./dom.js";

/** @type {() => import("./dom.js").Child} */
let describe = () => null;
/** @type {import("./dom.js").Shape[]} */
let drawn = [];
let queued = false;
/** @type {Element | null} */
let lastScreen = null;
/** @type {number | undefined} */
let timer;
let timerAt = Number.POSITIVE_INFINITY;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

function draw() {
  queued = false;
  const focused = document.activeElement;
  const next = h("div", null, describe()).children;
  patch(root, drawn, next);
  drawn = next;
  const screen = root.querySelector("main");
  const lost = focused !== document.body && document.activeElement !== focused;
  if (screen !== lastScreen) scrollTo(0, 0);
  if (lost && focused instanceof HTMLElement && focused.isConnected) focused.focus({ preventScroll: true });
  else if (lost || screen !== lastScreen) {
    const within = root.querySelector("dialog[open]") ?? screen;
    const target = within?.querySelector("[data-focus]") ?? within?.querySelector("h1, h2");
    if (target instanceof HTMLElement) {
      if (target.tabIndex < 0) target.tabIndex = -1;
      target.focus({ preventScroll: true });
    }
  }
  lastScreen = screen;
}

export function redraw() {
  if (!queued) queueMicrotask(draw);
  queued = true;
}

/** For a screen that changes with time: it asks again each time it is drawn. @param {number} delay */
export function redrawIn(delay) {
  const at = performance.now() + delay;
  if (at >= timerAt) return;
  clearTimeout(timer);
  timerAt = at;
  timer = setTimeout(() => {
    timerAt = Number.POSITIVE_INFINITY;
    redraw();
  }, delay + 1);
}

/** @param {() => import("./dom.js").Child} page */
export function startDrawing(page) {
  describe = page;
  root.replaceChildren();
  // A handler only has to change the state.
  for (const type of ["change", "submit"]) root.addEventListener(type, redraw);
  // A box is ticked before its change is reported: drawing in between would untick it.
  root.addEventListener("click", ({ target }) => target instanceof HTMLInputElement || redraw());
  redraw();
}
