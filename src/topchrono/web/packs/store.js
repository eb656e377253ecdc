// This browser's packs, as the server last listed them.
import { api } from "../lib/api.js";
import { unload, whenLoaded } from "../lib/files.js";

/** @typedef {{ id: string, name: string, kind: string, count: number, hidden: boolean, share: string, error?: string }} Label */

/** @type {Label[] | undefined} */
let last;

export function myPacks() {
  last = whenLoaded("packs", () => api("packs"))?.packs ?? last;
  return last;
}

/** A request that changes the packs. @param {string} path @param {import("../lib/api.js").Ask} ask @returns {Promise<Label>} */
export async function changePacks(path, ask) {
  const label = await api(path, ask);
  unload("packs");
  return label;
}
