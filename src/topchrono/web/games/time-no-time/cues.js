// What a change in the game sounds like, and what a screen reader is told of it.
import { confetti, flyToken } from "../../lib/effects.js";
import { announce } from "../../lib/notices.js";
import { lang, t } from "../../lib/text.js";
import { learnt } from "../../room/stage.js";
import { buzz, play, prepareAlarm, startAlarm, stopAlarm } from "../../sound/index.js";
import { speak } from "../../sound/speech.js";
import { ring, SUSPENSE_MS } from "./alarm.js";
import { verdict } from "./between.js";
import { isNonReader, readsAloud } from "./needs.js";
import { wording } from "./pieces.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("../../room/client.js").RoomClient} RoomClient */

/** @param {RoomClient} client @param {Game} game */
const soundsAlarm = (client, game) => game.call || client.room.speaker === client.you.device;

/** @param {number | null} seat */
const tokensOf = (seat) => document.querySelector(`.standings [data-seat="${seat}"]`);

/** @param {RoomClient | null} client */
export function syncAlarm(client) {
  const game = /** @type {Game | undefined} */ (client?.match);
  if (client && game?.phase === "ready" && soundsAlarm(client, game)) prepareAlarm();
  // A device that has lost the network falls silent, since another has taken over.
  if (client?.link.online && game?.phase === "playing" && !game.pause && soundsAlarm(client, game))
    startAlarm();
  else stopAlarm();
}

/** The card that this device has yet to read aloud. */
let unread = "";

/** The words of an extra forfeit may come after its card. @param {RoomClient} client @param {Game} game */
export function readTheCard(client, game) {
  if (unread !== client.about || game.phase !== "playing" || !game.card) return;
  const { text } = wording(client, game, game.card);
  if (!text) return;
  unread = "";
  speak(`${client.names(game.turn)}. ${text}`, lang);
}

/** @param {RoomClient} client @param {Game} before @param {Game} game @param {import("./types.js").Card} card */
function turnedUp(client, before, game, card) {
  const [mine, name] = [client.owns(game.turn), client.names(game.turn)];
  const { title, text } = wording(client, game, card);
  if (mine || soundsAlarm(client, game))
    play(card.id === "sponge" ? "token" : card.trap ? "trap" : mine ? "turn" : "slide");
  if (mine) buzz(card.trap ? "trap" : "turn");
  announce(mine ? `${t("tnt.turn-of", { name })} ${text}` : `${name}, ${title}`);
  unread = readsAloud(client, game.turn) ? client.about : "";
  if (isNonReader(client, before.turn) || isNonReader(client, game.turn)) speak("", lang); // one voice at a time
  readTheCard(client, game);
  if (before.phase === "playing" && client.owns(before.turn)) learnt("forfeit");
  requestAnimationFrame(() => {
    if (card.id === "sponge") flyToken(document.querySelector(".forfeit"), tokensOf(game.turn));
    if (card.id !== "move-over") return;
    game.seats.forEach((seat, at) => {
      for (let count = 0; count < game.tokens[at]; count++) {
        flyToken(tokensOf(game.seats.at(at - 1) ?? seat), tokensOf(seat), 120 * count);
      }
    });
  });
}

/** @param {RoomClient} client @param {Game | null} before @param {Game} game */
export function react(client, before, game) {
  const aloud = soundsAlarm(client, game);
  const sameRound = before?.phase === "playing" && before.round === game.round;
  if (game.phase === "playing" && game.card && before) {
    if (sameRound && game.false_alarms > before.false_alarms) ring({ final: false, aloud });
    if (client.movedOn) turnedUp(client, before, game, game.card);
  }
  if (game.phase === before?.phase) return;
  if (game.phase === "ready") announce(t("tnt.starts", { name: client.names(game.turn) }));
  else if (game.phase === "summary" && before?.phase === "playing") {
    speak("", lang);
    if (game.ending === "alarm") ring({ final: true, aloud });
    else play("token");
    learnt("alarm");
    setTimeout(() => {
      announce(t(`tnt.caught.${game.ending}`, { name: client.names(game.turn) }));
      flyToken(null, tokensOf(game.caught), 300);
    }, SUSPENSE_MS + 50);
  } else if (game.phase === "over") {
    const lost = client.you.seats.length > 0 && client.you.seats.every((seat) => game.losers.includes(seat));
    play(lost ? "lose" : "win");
    if (!lost) confetti();
    announce(verdict(client, game).join(" "));
  }
}
