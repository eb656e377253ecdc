// Starting a game, from the lobby or from a final screen.
import { GAMES, GAMES_WITH_BOTS, MIN_PLAYERS, POCKET } from "../facts.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { showError } from "../lib/notices.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/text.js";
import { addDrafts, hasDrafts } from "./drafts.js";
import { rememberPlayers } from "./last-players.js";
import { SCREENS } from "./screens.js";
import { cannotType, sharingWarning } from "./sharing.js";

/** @typedef {import("./client.js").RoomClient} RoomClient */

/** @param {RoomClient} client @param {string} game @param {number} [coming] people about to sit down */
export function hasEnoughPlayers(client, game, coming = 0) {
  const people = client.players.filter((seat) => !seat.bot).length + coming;
  return (
    people > 0 && (GAMES_WITH_BOTS.includes(game) ? client.players.length + coming : people) >= MIN_PLAYERS
  );
}

/** @param {RoomClient} client @param {string} game */
function deal(client, game) {
  if (client.settings.game !== game || client.settings.daily) client.set({ game, daily: "" });
  if (POCKET) rememberPlayers(client);
  const { about } = client;
  const go = (fields = {}) => client.about === about && client.play({ type: "deal", ...fields });
  const { beforeDeal } = SCREENS[game];
  return beforeDeal ? beforeDeal(client, go) : go();
}

/** @param {RoomClient} client @param {string} game */
function askAboutSharing(client, game) {
  const dealIfSettled = () => void (cannotType(client, game) || deal(client, game));
  const anyway = !POCKET && button(".quiet", t("sharing.anyway"), () => deal(client, game));
  const { about } = client;
  openSheet(() =>
    client.about === about && cannotType(client, game)
      ? { title: t("sharing.title"), body: [sharingWarning(client, dealIfSettled), anyway] }
      : null,
  );
}

/** The room whose drafts are on their way, so that a second tap starts nothing. @type {RoomClient | null} */
let adding = null;

/** @param {RoomClient} client @param {string} game */
export async function startGame(client, game) {
  if (adding === client) return;
  if (hasDrafts()) {
    adding = client;
    const added = await addDrafts();
    adding = null;
    if (!added) return;
  }
  if (!hasEnoughPlayers(client, game)) showError(() => t("refused.too-few-players"), "too-few-players");
  else if (cannotType(client, game)) askAboutSharing(client, game);
  else await deal(client, game);
}

/** What follows a game. @param {RoomClient} client @param {import("./types.js").Match} match */
export function whatNext(client, match) {
  if (!client.isHost) return h("p.waiting", null, t("host-decides", { name: client.hostName }));
  const next = match.evening?.next;
  const proposed = next?.game ?? match.game;
  const others = GAMES.filter((game) => game !== proposed && hasEnoughPlayers(client, game));
  const again = t(match.daily ? "play-again" : "rematch");
  const main = { ...client.guarded, "data-focus": true };
  return h(
    "div.actions",
    null,
    next && h("p.proposal", null, t(`evening.next.${next.why}`)),
    button(
      ".go.big",
      proposed === match.game ? again : t("evening.play", { game: t(`game.${proposed}`) }),
      () => startGame(client, proposed),
      main,
    ),
    others.map((game) =>
      button(
        "",
        game === match.game ? again : t(`game.${game}`),
        () => startGame(client, game),
        client.guarded,
      ),
    ),
    button("", t("to-lobby"), () => client.play({ type: "lobby" }), client.guarded),
  );
}
