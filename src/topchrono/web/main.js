// Starts the page, and enters the page that the address names.
import { watchKeyboard } from "./device/keyboard.js";
import { applyPreferences } from "./device/preferences.js";
import { GAMES, PAGE_MODULES } from "./facts.js";
import { importModules, NeedsReload } from "./lib/code.js";
import { afterDraw, redraw, startDrawing } from "./lib/draw.js";
import { isCode } from "./lib/invitation.js";
import { clearError, tryAgain } from "./lib/notices.js";
import { go, here, reload, watchAddress } from "./lib/route.js";
import { closeSheets, overlays } from "./lib/sheet.js";
import { preferredLanguage, t, useLanguage } from "./lib/text.js";
import { page as home } from "./pages/home.js";
import { page as notFound } from "./pages/not-found.js";
import { waiting } from "./pages/waiting.js";
import { loadRoom, prefetchRoom } from "./room/load.js";
import { armAudio } from "./sound/index.js";

/** @typedef {import("./pages/page.js").Page} Page */

/** The module of each page that is loaded on demand, by the end of its address. */
const MODULES = new Map(Object.entries(PAGE_MODULES));
for (const game of GAMES) MODULES.set(`rules-${game}`, PAGE_MODULES.rules);

/** `page` is missing until its code has come. @type {{ name: string, page?: Page, failure?: unknown } | undefined} */
let current;

/** Forgives capitals, and the punctuation that a message leaves on the end of a link. @param {string} name */
function meant(name) {
  const plain = name.replace(/(%[\da-f]{2}|[^a-z\d%])+$/i, "").toLowerCase();
  if (isCode(plain)) return isCode(name) ? name : plain.toUpperCase();
  if (plain === "index.html" || !plain) return "";
  return MODULES.has(plain) ? plain : name;
}

/** The pages whose code has come, by module. @type {Map<string, Page>} */
const loaded = new Map([
  ["home", home],
  ["not-found", notFound],
]);

/** @param {string} name */
async function enter(name) {
  const module = isCode(name) ? "room" : name ? (MODULES.get(name) ?? "not-found") : "home";
  /** @type {NonNullable<typeof current>} */
  const visit = { name };
  current = visit;
  redraw();
  try {
    if (!loaded.has(module))
      loaded.set(module, module === "room" ? await loadRoom() : (await importModules([module]))[0].page);
  } catch (failure) {
    visit.failure = failure;
  }
  if (current !== visit) return;
  visit.page = loaded.get(module);
  visit.page?.enter?.(name);
  redraw();
}

function followAddress() {
  const address = meant(here());
  if (address !== here()) go(address, { replace: true });
  const name = isCode(address) ? address.toUpperCase() : address;
  if (name === current?.name) return;
  current?.page?.leave?.();
  closeSheets();
  clearError();
  enter(name);
}

/** @param {string} name @param {Page} [page] */
function titleOf(name, page) {
  if (isCode(name)) return t("room-code", { code: name });
  return page?.title?.(name) ?? t(`page.${name.startsWith("rules-") ? "rules" : name}`);
}

/** In place of a page whose code has not come. @param {string} name @param {unknown} failure */
function loadingScreen(name, failure) {
  if (!failure) return waiting(titleOf(name), t("connecting"), null, ".loading");
  const retry = failure instanceof NeedsReload ? reload : () => enter(name);
  return waiting(titleOf(name), t("load.never"), tryAgain(retry));
}

function describe() {
  if (!current) return null;
  const { name, page, failure } = current;
  const [title, game] = [titleOf(name, page), page?.game?.() ?? ""];
  afterDraw(() => {
    const [{ dataset }, whole] = [document.documentElement, title ? `${title} · Topchrono` : "Topchrono"];
    if (dataset.game !== game) dataset.game = game;
    if (document.title !== whole) document.title = whole;
  });
  return [page ? page.show(name) : loadingScreen(name, failure), overlays()];
}

// A page that was left open, or had no network, may be out of date.
for (const type of ["visibilitychange", "online", "hashchange"]) {
  addEventListener(type, () => {
    if (document.hidden) return;
    if (current?.failure) enter(current.name);
    else current?.page?.refresh?.();
  });
}

applyPreferences();
armAudio(redraw);
watchKeyboard();
if (isCode(meant(here()))) prefetchRoom();
useLanguage(preferredLanguage()).then(() => {
  startDrawing(describe);
  watchAddress(followAddress);
  followAddress();
});
