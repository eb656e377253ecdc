import { api } from "./api.js";
import { h } from "./dom.js";
import { whenLoaded } from "./files.js";

const MARGIN = 3;

/** @param {string} text @param {string} label */
export function qr(text, label) {
  /** @type {string[]} */
  const rows = whenLoaded(`qr ${text}`, () => api("qr", { body: { text } }))?.rows ?? [];
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1h-${run[0].length}z`),
  );
  const side = rows.length + 2 * MARGIN;
  const viewBox = `${-MARGIN} ${-MARGIN} ${side} ${side}`;
  return h("svg.qr", { viewBox, role: "img", "aria-label": label }, h("path", { d: runs.join("") }));
}
