// Shortcuts on a laptop, and room for the on-screen keyboard on a phone.
import { h } from "../lib/dom.js";
import { recall } from "../lib/memory.js";

/** A key presses the button that names it in `aria-keyshortcuts`. @param {KeyboardEvent} event */
function press(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.repeat && event.key === "Enter" && !target.closest(".shuffle, textarea")) event.preventDefault();
  if (event.repeat || event.isComposing || !recall("shortcuts", true)) return;
  if (event.key !== "Escape" && target.closest("input, textarea, select")) return;
  if (event.key === "Enter" && target.closest("button, a, summary")) return;
  // On a French keyboard the digits need Shift, so go by the key's place.
  const key = event.code.match(/^Digit(\d)$/)?.[1] ?? event.key;
  const pressed = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (pressed instanceof HTMLElement) {
    event.preventDefault();
    pressed.click();
  }
}

/** Safari slides the page under its keyboard, where others shrink it. */
function fitViewport() {
  const view = window.visualViewport;
  if (!view || view.scale > 1.01) return;
  document.documentElement.style.setProperty("--view-height", `${view.height}px`);
  document.documentElement.style.setProperty("--view-top", `${view.offsetTop}px`);
}

export function watchKeyboard() {
  addEventListener("keydown", press);
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, fitViewport);
  fitViewport();
}

/** Shown only where there is a keyboard. @param {string} label */
export const keycap = (label) => h("span.keycap", { "aria-hidden": true, "data-key": label });

/** On a button beside a text field: tapping it leaves the keyboard open. */
export const keepsKeyboard = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };
