// Starts the page, and picks what to show from the address.
import { watchKeyboard } from "./device/keyboard.js";
import { applyPreferences } from "./device/preferences.js";
import { redraw, startDrawing } from "./lib/draw.js";
import { here } from "./lib/route.js";
import { closeSheets, overlays } from "./lib/sheet.js";
import { preferredLanguage, t, useLanguage } from "./lib/text.js";
import { packsPage } from "./packs/shelf.js";
import { alarmPage, stopAlarmPage } from "./pages/alarm.js";
import { homePage } from "./pages/home.js";
import { hourglassPage, stopHourglassPage } from "./pages/hourglass.js";
import { printPage } from "./pages/print.js";
import { rulesPage } from "./pages/rules.js";
import { leaveRoom, roomPage } from "./room/room.js";
import { armAudio } from "./sound/index.js";

/** @type {Map<string, { show: () => import("./lib/dom.js").Child, game?: string, leave?: () => void }>} */
const PAGES = new Map(
  Object.entries({
    rules: { show: rulesPage },
    packs: { show: packsPage },
    print: { show: printPage },
    hourglass: { show: hourglassPage, leave: stopHourglassPage, game: "chrono-mots" },
    alarm: { show: alarmPage, leave: stopAlarmPage, game: "time-no-time" },
  }),
);
let shown = here();

function page() {
  const name = here();
  if (name !== shown) {
    PAGES.get(shown)?.leave?.();
    closeSheets();
    shown = name;
  }
  const known = PAGES.get(name);
  const code = /^[a-z]{4}$/i.test(name) ? name.toUpperCase() : "";
  if (!code) leaveRoom();
  const { game, body } = code ? roomPage(code) : { game: known?.game, body: (known?.show ?? homePage)() };
  document.documentElement.dataset.game = game ?? "";
  const title = code ? t("room-code", { code }) : known && t(`page.${name}`);
  document.title = title ? `${title} · Topchrono` : "Topchrono";
  return [body, overlays()];
}

applyPreferences();
armAudio(redraw);
watchKeyboard();
useLanguage(preferredLanguage()).then(() => startDrawing(page));
