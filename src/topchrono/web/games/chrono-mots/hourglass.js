// The hourglass, drawn from the time left: it never counts ticks.
import { h } from "../../lib/dom.js";
import { redrawIfSeenIn } from "../../lib/draw.js";
import { announce } from "../../lib/notices.js";
import { t } from "../../lib/text.js";
import { buzz, play } from "../../sound/index.js";

export const HOURGLASSES = [20, 30, 45, 60, 90, 120, 180, 300];
const HURRY_S = 10;
const GLASS = "M9 8h30c0 14-3 18-13 24 10 6 13 10 13 24H9c0-14 3-18 13-24C12 26 9 22 9 8z";

let lastSecond = 0;
/** @type {number | undefined} */
let timer;

/** Sounds the last seconds, once each. @param {number} left */
function tickDown(left) {
  const second = Math.ceil(left / 1000);
  if (second === lastSecond) return;
  lastSecond = second;
  if (second === HURRY_S) announce(t("cm.seconds-left", { count: second }));
  if (second > 0 && second <= HURRY_S) play("tick");
  if (second > 0 && second <= 3) buzz("tick");
}

export const stopCountdown = () => clearTimeout(timer);

/** Until the digit changes, which it then does on every screen together. @param {number} left */
const nextSecondIn = (left) => left % 1000 || 1000;

/** Follows the time left until it is stopped. @param {() => number} timeLeft */
export function startCountdown(timeLeft) {
  stopCountdown();
  const left = timeLeft();
  tickDown(left);
  if (left > 0) timer = setTimeout(startCountdown, nextSecondIn(left) + 1, timeLeft);
}

/** @param {number} left @param {number} full @param {boolean} running */
export function hourglass(left, full, running) {
  const clamped = Math.min(Math.max(left, 0), full);
  const [seconds, share] = [Math.ceil(clamped / 1000), clamped / full];
  if (running && left > 0) redrawIfSeenIn(nextSecondIn(left));
  const [top, heap] = [32 - 20 * Math.sqrt(share), 56 - 19 * (1 - share)];
  return h(
    "div.hourglass",
    {
      role: "timer",
      "aria-label": t("cm.seconds-left", { count: seconds }),
      classes: { hurry: running && seconds <= HURRY_S },
    },
    // What moves is HTML, which a browser animates without painting it again.
    h(
      "span.timepiece",
      null,
      h(
        "svg",
        { viewBox: "0 0 48 64", "aria-hidden": true },
        h("clipPath", { id: "glass" }, h("path", { d: GLASS })),
        h("path.glass", { d: GLASS }),
        h("path.sand", {
          d: `M0 ${top}H48V32H0zM0 57V${heap + 3}L24 ${heap - 3 * (1 - share)}L48 ${heap + 3}V57z`,
          "clip-path": "url(#glass)",
        }),
        h("path.outline", { d: GLASS }),
        h("path.frame", { d: "M7 2h34a3 3 0 010 6H7a3 3 0 010-6zM7 56h34a3 3 0 010 6H7a3 3 0 010-6z" }),
      ),
      running && left > 0 && h("span.stream", { vars: { fall: (heap - 32).toFixed(1) } }),
    ),
    h("span.digits", null, seconds),
  );
}
