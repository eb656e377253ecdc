import { api } from "./api.js";
import { cached } from "./cached.js";
import { h } from "./dom.js";
import { whenLoaded } from "./files.js";

const MARGIN = 3;

const outline = cached((rows) =>
  rows
    .split(",")
    .flatMap((row, y) =>
      [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
    )
    .join(""),
);

/** `reveal` scrolls to a code that a tap has just asked for. @param {string} text @param {string} label */
export function qr(text, label, { reveal = false } = {}) {
  /** @type {string[]} */
  const rows = whenLoaded(`qr ${text}`, () => api("qr", { body: { text } }))?.rows ?? [];
  const side = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  const mounted = reveal && ((/** @type {Element} */ node) => node.scrollIntoView({ block: "nearest" }));
  return h(
    "svg.qr",
    { viewBox, mounted, role: "img", "aria-label": label },
    h("path", { d: outline(rows.join()) }),
  );
}
