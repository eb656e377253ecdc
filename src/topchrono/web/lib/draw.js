// Redraws the page from its state, and keeps the keyboard's focus somewhere useful.
// A screen only describes itself. What it needs done, it declares with `afterDraw`.
import { h, patch } from "./dom.js";

/** @type {() => import("./dom.js").Child} */
let describe = () => null;
/** @type {import("./dom.js").Shape[]} */
let drawn = [];
let queued = false;
/** What the screen being described has declared. @type {(() => void)[] | null} */
let declared = null;
/** @type {Element | null} */
let lastScreen = null;
/** @type {number | undefined} */
let timer;
let timerAt = Number.POSITIVE_INFINITY;

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

const SECOND_TAP_MS = 400;
let tappedAt = Number.NEGATIVE_INFINITY;
/** @type {Element | null} */
let lastSheet = null;

/** A sheet that a tap opens or closes puts other buttons under the finger, which a double tap must miss. */
function missSecondTap() {
  const [sheet, left] = [root.querySelector("dialog"), tappedAt + SECOND_TAP_MS - performance.now()];
  if (sheet !== lastSheet) document.body.classList.toggle("settling", left > 0);
  else if (left <= 0) document.body.classList.remove("settling");
  if (document.body.classList.contains("settling")) redrawIn(left);
  lastSheet = sheet;
}

/** For a screen's needs. Every draw declares them again, so `work` must be harmless to repeat. @param {() => void} work */
export function afterDraw(work) {
  if (declared) declared.push(work);
  else work();
}

/** The page as it should be now, and its needs. Nothing is changed or started. */
export function describePage() {
  /** @type {(() => void)[]} */
  const needs = [];
  declared = needs;
  try {
    return { shapes: h("div", null, describe()).children, needs };
  } finally {
    declared = null;
  }
}

function draw() {
  queued = false;
  const focused = document.activeElement;
  const { shapes, needs } = describePage();
  patch(root, drawn, shapes);
  drawn = shapes;
  missSecondTap();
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
  for (const work of needs) work();
}

/** A click that is on its way through the handlers: one draw follows them all. @type {Event | null} */
let click = null;

export function redraw() {
  if (click?.eventPhase) return;
  if (!queued) queueMicrotask(draw);
  queued = true;
}

/** For a screen that changes with time: it asks again each time it is drawn. @param {number} delay */
export function redrawIn(delay) {
  const at = performance.now() + delay;
  afterDraw(() => redrawAt(at));
}

/** The same, for what only the eye needs. A hidden page is drawn when it comes back. @param {number} delay */
export function redrawIfSeenIn(delay) {
  if (!document.hidden) redrawIn(delay);
}

/** @param {number} at */
function redrawAt(at) {
  if (at >= timerAt) return;
  clearTimeout(timer);
  timerAt = at;
  timer = setTimeout(
    () => {
      timerAt = Number.POSITIVE_INFINITY;
      redraw();
    },
    Math.ceil(at - performance.now()) + 1,
  );
}

/** @param {() => import("./dom.js").Child} page */
export function startDrawing(page) {
  describe = page;
  root.replaceChildren();
  // A handler only has to change the state.
  for (const type of ["change", "submit"]) root.addEventListener(type, redraw);
  root.addEventListener("pointerup", () => {
    tappedAt = performance.now();
  });
  // A box is ticked before its change is reported: drawing in between would untick it.
  const ticks = (/** @type {Event} */ { target }) => target instanceof HTMLInputElement;
  const begin = (/** @type {Event} */ event) => {
    click = ticks(event) ? null : event;
  };
  root.addEventListener("click", begin, { capture: true });
  root.addEventListener("click", (event) => {
    click = null;
    if (!ticks(event)) redraw();
  });
  document.addEventListener("visibilitychange", () => document.hidden || redraw());
  redraw();
}
