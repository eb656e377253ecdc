// Starting a game, from the lobby or from a final screen.
import { GAMES } from "../games/index.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/text.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table @param {string} game */
export function hasEnoughPlayers(table, game) {
  const people = table.players.filter((seat) => !seat.bot).length;
  return people > 0 && (GAMES[game].bots ? table.players.length : people) >= 2;
}

/** @param {Table} table @param {string} game */
export function startGame(table, game) {
  if (table.settings.game !== game || table.settings.daily) table.set({ game, daily: "" });
  const deal = () => void table.play({ type: "deal" });
  const { beforeDeal } = GAMES[game];
  if (beforeDeal) beforeDeal(table, deal);
  else deal();
}

/** What follows a game. @param {Table} table @param {import("./types.js").Match} match */
export function whatNext(table, match) {
  if (!table.isHost) return h("p.waiting", null, t("host-decides", { name: table.hostName }));
  const others = Object.keys(GAMES).filter((game) => game !== match.game && hasEnoughPlayers(table, game));
  const main = { ...table.guarded, "data-focus": true };
  return h(
    "div.actions",
    null,
    button(".go.big", t(match.daily ? "play-again" : "rematch"), () => startGame(table, match.game), main),
    others.map((game) => button("", t(`game.${game}`), () => startGame(table, game), table.guarded)),
    button("", t("to-lobby"), () => table.play({ type: "lobby" }), table.guarded),
  );
}
