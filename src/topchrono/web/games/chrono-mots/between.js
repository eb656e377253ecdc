// Before a round, and after the last one.
import { MIN_PLAYERS } from "../../facts.js";
import { art, button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/text.js";
import { whatNext } from "../../room/dealing.js";
import { eveningButton, honours } from "../../room/evening.js";
import { hint, leading, reopenButton, stage, tooFew } from "../../room/stage.js";
import { afterDaily, announcement, dailyResult, isDaily } from "./daily.js";
import { lessonWords } from "./lesson.js";
import { deckOffer } from "./options.js";
import { letters, roundPill, score, teamTags } from "./pieces.js";
import { ownSides, scoreboard, shortSide, sideBanner, verdict } from "./sides.js";
import { handedOver, handOverScene, isShared, ownTeam, skipNotice } from "./team.js";

/** @typedef {import("./types.js").Ready} Ready */
/** @typedef {import("./types.js").Over} Over */
/** @typedef {import("../../room/client.js").RoomClient} RoomClient */

/** @param {RoomClient} client @param {Ready} game */
function readyActions(client, game) {
  if (game.seats.length < MIN_PLAYERS) return tooFew(client);
  if (game.sides && game.team.length === 0) return shortSide(client, game);
  const onTeam = ownTeam(client, game).length > 0;
  const mayStart = onTeam || (client.hasSay && game.team.every((seat) => client.seat(seat)?.bot));
  const start = () => {
    handedOver(client, game);
    return client.play({ type: "start" });
  };
  const waiting = t("cm.waiting-for", { names: client.names(...game.team) });
  return h(
    "div.actions",
    null,
    mayStart
      ? button(".go.big", [t(onTeam ? "cm.show-card" : "cm.ready"), icon("play")], start, leading(client))
      : h("p.waiting", null, waiting),
    reopenButton(client, game),
    client.hasSay &&
      !game.daily &&
      button(".quiet", t("cm.skip"), () => client.play({ type: "skip" }), client.guarded),
  );
}

/** @param {RoomClient} client @param {Ready} game */
export function readyScreen(client, game) {
  const onTeam = ownTeam(client, game).length > 0;
  const away = game.team.filter((seat) => client.seat(seat)?.away);
  const title = h("h1", null, onTeam ? t("cm.you-give") : t("cm.giving"));
  const notice = announcement(client, game);
  const record =
    game.record && !game.sides && !game.daily ? ` · ${t("cm.to-beat", { count: game.record })}` : "";
  return stage(
    client,
    game,
    ".between.ready",
    [score(game), roundPill(game)],
    h(
      "div.scene",
      null,
      scoreboard(client, game),
      sideBanner(game),
      ownSides(client, game),
      isShared(client, game)
        ? handOverScene(client, game)
        : [notice ?? art("chrono-mots", ".hero"), game.team.length > 0 && title, teamTags(client, game)],
      game.skipped &&
        h(
          "p.note.skipped",
          null,
          skipNotice(client, game.skipped),
          client.hasSay && button("", t("cm.unskip"), () => client.play({ type: "unskip" }), client.guarded),
        ),
      away.length > 0 &&
        h("p.note", null, t("is-away", { names: client.names(...away), count: away.length })),
      onTeam
        ? [
            hint(game.free_clues ? "free-clue" : "team"),
            h("p.small.clue-rules", null, t(game.free_clues ? "cm.free-rules" : "cm.clue-rules")),
          ]
        : game.of_rounds || game.sides
          ? !game.sides && !notice && h("p.small", null, t("cm.goal-in-rounds", { count: game.goal }))
          : hint("goal", { count: game.goal }),
      !game.free_clues &&
        h(
          "div.letter-row",
          null,
          letters(game.table, game.faces),
          h("p.cost", null, t("cm.pile", { count: game.pile }), record),
        ),
    ),
    readyActions(client, game),
  );
}

/** @param {Over} game */
function recordLine(game) {
  if (game.sides || (!game.score && !game.record)) return null;
  if (game.record === undefined || game.score <= game.record) {
    return h("p.pill", null, t("cm.to-beat", { count: game.record ?? game.score }));
  }
  return h("p.pill.sunny", null, t("cm.new-record", { count: game.record }));
}

/** @param {Over} game */
const jointResult = (game) => [
  h("h1.logo", null, t("cm.points", { count: game.score })),
  h("div.meter", { vars: { share: Math.min(game.score / game.goal, 1) }, "aria-hidden": true }),
  // The second band's advice is about letters.
  h("p.lead", null, t(game.band === 1 && game.of_rounds ? "cm.band-no-letters" : `cm.band.${game.band}`)),
];

/** @param {RoomClient} client @param {Over} game */
export const finalScreen = (client, game) =>
  stage(
    client,
    game,
    ".between.final",
    [h("span.brand", null, t("game.chrono-mots")), eveningButton(client, game)],
    h(
      "div.scene.scrolls",
      { tabindex: 0, role: "region", "aria-label": t("result") },
      !game.daily &&
        art(game.won || game.sides ? "champion" : game.band < 2 ? "thinking" : "chrono-mots", ".hero"),
      game.sides ? [h("h1", null, verdict(game)), scoreboard(client, game)] : jointResult(game),
      game.daily ? dailyResult(client, game) : recordLine(game),
      lessonWords(client, game),
      !game.daily && honours(client, game),
      !game.daily && deckOffer(client),
      reopenButton(client, game),
    ),
    isDaily(game) ? afterDaily(client, game) : whatNext(client, game),
  );
