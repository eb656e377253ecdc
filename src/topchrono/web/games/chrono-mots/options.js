// Chrono-Mots in the lobby.

import { languageOptions } from "../../device/preferences.js";
import {
  COLOURS,
  DECKS,
  FULL_PILE,
  LEAST_OWN_WORDS,
  MAX_LENGTH,
  POCKET,
  TYPED_SECONDS,
  USUAL_SECONDS,
} from "../../facts.js";
import { api } from "../../lib/api.js";
import {
  button,
  choice,
  field,
  fold,
  houseMark,
  iconButton,
  select,
  several,
  submit,
  toggle,
} from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { whenLoaded } from "../../lib/files.js";
import { recall } from "../../lib/memory.js";
import { t } from "../../lib/text.js";
import { packsRevision } from "../../packs/keeping.js";
import { packPicker } from "../../packs/picker.js";
import { earlierTurns } from "../../room/classes.js";
import { draftForm } from "../../room/drafts.js";
import { awaitProposal, colourPicked, hasPlayed, nextDeck, proposal } from "./decks.js";
import { HOURGLASSES } from "./hourglass.js";
import { colourTag } from "./pieces.js";
import { sidesOptions } from "./sides.js";

/** @typedef {import("../../room/client.js").RoomClient} RoomClient */

const ID = "chrono-mots";

/** @param {RoomClient} client */
export const optionsOf = (client) => /** @type {import("./types.js").Options} */ (client.options(ID));

/** How many words the room has brought. @param {RoomClient} client */
export const ownWords = ({ room }) => room.secret_words + (room.packs.words?.count ?? 0);

/** Bots type, which takes longer, unless the host has chosen a length. @param {RoomClient} client */
export function botAdded(client) {
  if (optionsOf(client).seconds === USUAL_SECONDS) client.setOptions(ID, { seconds: TYPED_SECONDS });
}

/** @param {RoomClient} client @param {(more: object) => unknown} deal */
export async function beforeDeal(client, deal) {
  const { colour } = optionsOf(client);
  const next = hasPlayed(client) && (await awaitProposal(client, colour));
  if (next && next.colour !== colour) client.setOptions(ID, { colour: next.colour });
  return deal({ ...(next && { seen: next.seen }), ...earlierTurns(client) });
}

/** @param {RoomClient} client */
export function deckOffer(client) {
  const name = client.isHost && proposal(client, optionsOf(client).colour)?.usedUp && nextDeck(client);
  if (!name) return null;
  const add = () => client.set({ decks: [...client.settings.decks, name] });
  return h(
    "p.note.stack",
    null,
    t("decks.nearly-seen"),
    button(".sunny", t("decks.add", { name: t(`deck.${name}`) }), add),
  );
}

/** @param {RoomClient} client */
function deckChoice(client) {
  const { lang, decks } = client.settings;
  const names = DECKS[lang].map(
    (name) =>
      /** @type {[string, any]} */ ([name, [t(`deck.${name}`), h("small", null, t(`deck-about.${name}`))]]),
  );
  return h(
    "div.decks",
    null,
    several(t("decks"), names, decks, (chosen) => client.set({ decks: chosen })),
  );
}

/** @param {RoomClient} client */
export function options(client) {
  const { colour, seconds, free_clues } = optionsOf(client);
  const next = proposal(client, colour);
  const pick = (/** @type {string} */ one) => {
    colourPicked(client);
    return client.setOptions(ID, { colour: one });
  };
  const set = (/** @type {Record<string, unknown>} */ change) => client.setOptions(ID, change);
  const typed = client.settings.typed || client.hasBots;
  const lengths = [...new Set([...HOURGLASSES, seconds])].sort((a, b) => a - b);
  return [
    choice(t("cm.card-language"), languageOptions(), client.settings.lang, (lang) => client.set({ lang })),
    deckChoice(client),
    deckOffer(client),
    choice(
      t("cm.colour"),
      COLOURS.map((one) => [one, colourTag(one)]),
      next?.colour ?? colour,
      pick,
    ),
    next?.proposed && h("p.small", null, t("decks.least-seen")),
    select(
      t("cm.hourglass"),
      lengths.map((count) => [count, t("seconds", { count })]),
      seconds,
      (count) => set({ seconds: count }),
    ),
    toggle([t("option.free-clues"), " ", houseMark()], free_clues, (on) => set({ free_clues: on })),
    sidesOptions(client),
    !POCKET && toggle(t("cm.typed"), typed, (on) => client.set({ typed: on }), { disabled: client.hasBots }),
    typed &&
      seconds < TYPED_SECONDS &&
      button(".sunny", t("cm.longer", { count: TYPED_SECONDS }), () => set({ seconds: TYPED_SECONDS })),
  ];
}

/** @param {RoomClient} client @param {number} own how many words the room has brought */
function unknownToBots(client, own) {
  const key = recall(`token.${client.code}`, "");
  const { settings, packs } = client.room;
  const name = `unknown ${client.code} ${settings.lang} ${own} ${packs.words?.name} ${packsRevision()}`;
  const count = whenLoaded(name, () => api(`rooms/${client.code}/unknown-words`, { key }))?.unknown;
  return count > 0 && h("p.warning", null, t("cm.unknown-to-bots", { count }));
}

/** @type {WeakMap<RoomClient, number | null>} */
const authors = new WeakMap();

/** @param {RoomClient} client */
const author = (client) => client.you.seats.find((seat) => seat === authors.get(client)) ?? null;

/** On a shared device, whose the next word is: it goes with them if they leave. @param {RoomClient} client */
function authorChoice(client) {
  /** @type {[number | null, string][]} */
  const seats = client.you.seats.map((seat) => [seat, client.names(seat)]);
  return (
    seats.length > 1 &&
    select(t("word-author"), [[null, t("word-author.all")], ...seats], author(client), (seat) =>
      authors.set(client, seat),
    )
  );
}

/** @param {RoomClient} client */
function dealt({ room, isHost }) {
  const short = room.blend_dealt === "alone" && room.cards < FULL_PILE;
  return h(
    "p.note",
    null,
    t(`keep.dealt.${room.blend_dealt}`, { count: room.cards }),
    short && isHost && ` ${t("cm.short-deck")}`,
  );
}

/** @param {RoomClient} client */
export function writing(client) {
  const own = ownWords(client);
  const blends = /** @type {const} */ (["mix", "fill", "alone"]).map(
    (blend) => /** @type {[typeof blend, string]} */ ([blend, t(`cm.blend.${blend}`)]),
  );
  const add = async (/** @type {Record<string, HTMLInputElement>} */ { secret }) => {
    const added = await client.play({
      type: "write",
      kind: "word",
      text: secret.value,
      seat: author(client),
    });
    if (added) secret.value = "";
    return added;
  };
  const mine = client.you.words.map(({ id, text }) =>
    h(
      "li.written",
      { key: id },
      h("bdi", null, text),
      iconButton("close", t("erase", { text }), () => client.play({ type: "erase", id })),
    ),
  );
  // Outside the fold, since it is not what the host asked for.
  const toppedUp = own > 0 && client.room.blend_dealt !== client.room.settings.blend;
  return [
    fold(
      [t("cm.own-words"), own > 0 && ` (${own})`],
      draftForm(
        ".naming",
        add,
        field(t("cm.secret-word"), { name: "secret", maxlength: MAX_LENGTH.word, autocapitalize: "none" }),
        submit("", t("add")),
      ),
      authorChoice(client),
      mine.length > 0 && h("ul", null, mine),
      packPicker(client, "words"),
      own > 0 &&
        client.isHost &&
        h(
          "div.ways",
          null,
          choice(t("cm.blend"), blends, client.settings.blend, (blend) => client.set({ blend })),
        ),
      own > 0 && !toppedUp && dealt(client),
    ),
    toppedUp &&
      h("p.warning", null, t("keep.topped-up", { least: LEAST_OWN_WORDS, count: client.room.cards })),
    own > 0 && client.hasBots && unknownToBots(client, own),
  ];
}
