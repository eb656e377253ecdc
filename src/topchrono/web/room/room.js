// The room page: entering and leaving, and choosing the screen.
import { stayAwake } from "../device/awake.js";
import { GAMES } from "../games/index.js";
import { art, button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/draw.js";
import { preloadArt } from "../lib/files.js";
import { recall, remember } from "../lib/memory.js";
import { announce } from "../lib/notices.js";
import { go, linkTo, takeFragment } from "../lib/route.js";
import { closeSheets } from "../lib/sheet.js";
import { t } from "../lib/text.js";
import { play } from "../sound/index.js";
import { lobby } from "./lobby.js";
import { namePage } from "./naming.js";
import { Table } from "./table.js";

/** @type {Table | null} */
let table = null;
let elsewhere = false;
let seatCount = 0;
let wasHost = false;
/** @type {((table: Table) => unknown) | null} */
let onEntry = null;

/** Why this device was last sent back to the first page. */
export const turnedAway = { code: "", room: "" };

/** @param {string} code @param {string} token @param {typeof onEntry} [then] what to do once inside */
export function enterOwnRoom(code, token, then = null) {
  remember(`token.${code}`, token);
  remember(`watching.${code}`, null);
  onEntry = then;
  go(code);
}

/** @param {Table | null} at */
function syncSounds(at) {
  for (const game of Object.values(GAMES)) game.sync?.(game.id === at?.match?.game ? at : null);
}

export function leaveRoom() {
  if (!table) return;
  table.link.close();
  table = null;
  elsewhere = false;
  syncSounds(null);
  stayAwake(false);
  closeSheets();
}

/** @param {string} room @param {string} code */
function ended(room, code) {
  elsewhere = code === "replaced";
  if (elsewhere) {
    syncSounds(null);
    return closeSheets();
  }
  if (code === "protocol") return table?.link.upgrade(code);
  if (["no-room", "unknown-token", "removed"].includes(code)) {
    for (const key of [`token.${room}`, `watching.${room}`, "last-room"]) remember(key, null);
  }
  Object.assign(turnedAway, { code, room });
  go("", { replace: true });
}

/** @param {Table} at @param {import("./types.js").Match | null} before @param {boolean} first */
function changed(at, before, first) {
  const match = at.match;
  if (first) {
    remember("last-room", at.code);
    turnedAway.code = "";
    preloadArt(["asleep", "hand-over", "thinking", "champion", "bot", "token"]);
    if (at.link.ticket) at.play({ type: "claim", ticket: at.link.ticket });
    onEntry?.(at);
    onEntry = null;
  } else if (at.players.length > seatCount) {
    play("join");
    announce(t("joined", { name: at.players[at.players.length - 1].name }));
  }
  if (at.isHost && !wasHost && !first) announce(t("you-host"));
  [seatCount, wasHost] = [at.players.length, at.isHost];
  if (match?.phase !== before?.phase && (match?.phase === "playing" || !before)) closeSheets();
  if (match && !first && match !== before)
    GAMES[match.game].react(at, before?.game === match.game ? before : null, match);
  if (match?.pause && !before?.pause) announce(t(`paused.${match.pause.reason}`));
  syncSounds(at);
  stayAwake(match?.phase !== "over");
}

/** @param {string} code */
function enter(code) {
  leaveRoom();
  const entered = new Table(code, takeFragment("seat"), {
    changed: (before, first) => changed(entered, before, first),
    status() {
      syncSounds(entered);
      redraw();
    },
    ended: (why) => ended(code, why),
  });
  table = entered;
  return entered;
}

addEventListener("hashchange", () => {
  const ticket = table?.ready && takeFragment("seat");
  if (ticket) table?.play({ type: "claim", ticket });
});

/** @param {string} title @param {string} text @param {import("./types.js").Child} [action] */
const waiting = (title, text, action) =>
  h(
    "main.splash",
    { key: title },
    art("asleep"),
    h("h1", null, title),
    h("p", { role: "status" }, text),
    action,
    h("a.button", linkTo(""), t("first-page")),
  );

/** @param {string} code @returns {{ game: string, body: import("./types.js").Child }} */
export function roomPage(code) {
  const at = table?.code === code ? table : enter(code);
  if (elsewhere) {
    const takeBack = button(".go", t("play-here"), () => enter(code) && redraw());
    return { game: "", body: waiting(t("room-code", { code }), t("refused.replaced"), takeBack) };
  }
  const trouble = ["storage", "too-many-codes"].includes(at.link.trouble) && t(`refused.${at.link.trouble}`);
  if (!at.ready) return { game: "", body: waiting(t("room-code", { code }), trouble || t("connecting")) };
  const game = GAMES[at.match?.game ?? at.settings.game];
  const asksName = !at.hasSay && !recall(`watching.${code}`, false) && !at.sending("claim").length;
  const screen = asksName ? namePage(at) : at.match ? game.screen(at, at.match) : lobby(at);
  const away = h(
    "div",
    { role: "status" },
    !at.link.online && h("p.offline", null, trouble || t("reconnecting")),
  );
  return { game: game.id, body: [screen, away] };
}
