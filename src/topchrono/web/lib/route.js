// Which page is shown: the last segment of the address, so that it works under any sub-path.
import { redraw } from "./draw.js";

export const here = () => location.pathname.slice(location.pathname.lastIndexOf("/") + 1);

/** @param {string} name @param {{ replace?: boolean }} [how] */
export function go(name, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", `./${name}`);
  redraw();
}

/** The attributes of a link that changes page without a load. @param {string} name */
export const linkTo = (name) => ({
  href: `./${name}`,
  onclick(/** @type {MouseEvent} */ event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(name);
  },
});

/** Takes a secret out of the address, where it travels as #name=value. @param {string} name */
export function takeFragment(name) {
  const value = new URLSearchParams(location.hash.slice(1)).get(name) ?? "";
  if (value) history.replaceState(null, "", location.pathname);
  return value;
}

addEventListener("popstate", redraw);
