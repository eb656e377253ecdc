// The seats: their order, and all that can be done with one.
import {
  art,
  button,
  choice,
  copyable,
  field,
  form,
  iconButton,
  select,
  submit,
  toggle,
} from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { qr } from "../lib/qr.js";
import { closeSheet, openSheet } from "../lib/sheet.js";
import { t } from "../lib/text.js";
import { publicBase } from "./invite.js";

/** @typedef {import("./table.js").Table} Table */
/** @typedef {import("./types.js").Seat} Seat */

const TINTS = 8;
const LEVELS = ["easy", "medium", "hard"];

/** @param {string} name */
function initial(name) {
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), (one) => one.segment)
    : [...name];
  return letters[0].toUpperCase();
}

/** @param {Seat | undefined} seat */
export const avatar = (seat) =>
  seat &&
  h(
    `span.avatar.tint-${seat.id % TINTS}`,
    {
      "aria-hidden": true,
      "data-initial": seat.bot ? null : initial(seat.name),
      classes: { away: seat.away },
    },
    seat.bot && art("bot"),
  );

/** @param {Seat | undefined} seat */
export const nameTag = (seat) => seat && h("span.name-tag", null, avatar(seat), h("bdi", null, seat.name));

/** @param {Table} table @param {Seat} seat */
function handOver(table, seat) {
  const ticket = table.you.tickets.find((one) => one.seat === seat.id);
  const link = `${publicBase()}${table.code}#seat=${ticket?.secret}`;
  const give = (/** @type {number} */ device) =>
    button("", device === table.you.device ? t("this-device") : table.deviceName(device), async () => {
      if (await table.play({ type: "give-seat", seat: seat.id, device })) closeSheet();
    });
  return [
    h("h3", null, t("hand-seat")),
    h("div.wrap", null, table.room.present.filter((device) => device !== seat.device).map(give)),
    table.isHost && button("", t("hand-seat-qr"), () => table.play({ type: "offer-seat", seat: seat.id })),
    ticket && [
      qr(link, t("hand-seat-qr"), { reveal: true }),
      copyable(t("hand-seat-link", { name: seat.name }), link),
    ],
  ];
}

/** @param {Table} table @param {number} id */
function seatSheet(table, id) {
  const seat = table.players.find((one) => one.id === id);
  if (!seat) return null;
  const mayChange = table.isHost || table.owns(id);
  const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
  const rename = form(
    ".naming",
    async ({ player }) =>
      (await table.play({ type: "rename", seat: id, name: player.value })) && closeSheet(),
    field(t("name"), { name: "player", value: seat.name }),
    submit("", t("rename")),
  );
  const another = table.isHost && seat.device !== null && seat.device !== table.you.device;
  const body = [
    mayChange && rename,
    seat.bot &&
      choice(t("level"), levels, seat.bot, (level) => table.play({ type: "set-bot", seat: id, level })),
    mayChange && !seat.bot && handOver(table, seat),
    another &&
      !seat.away &&
      button("", t("make-host"), () => table.play({ type: "make-host", device: seat.device })),
    button(".danger", t("remove-seat"), () => table.play({ type: "leave", seat: id })),
    another && button(".danger", t("kick"), () => table.play({ type: "kick", device: seat.device })),
  ];
  return { title: seat.name, body };
}

/** @param {Table} table @param {Seat} seat @param {number} at */
function seatRow(table, seat, at) {
  const ids = table.players.map(({ id }) => id);
  const earlier = () => {
    const to = (at + ids.length - 1) % ids.length;
    const seats = at
      ? ids.map((id, place) => (place === to ? seat.id : place === at ? ids[to] : id))
      : [...ids.slice(1), seat.id];
    table.play({ type: "order", seats });
  };
  const tags = [
    seat.device === table.room.host && t("tag.host"),
    table.owns(seat.id) && t("tag.here"),
    seat.bot && t("tag.bot", { level: t(`level.${seat.bot}`) }),
    seat.away && t("tag.away"),
    table.match && !table.match.seats.includes(seat.id) && t("tag.watching"),
  ];
  const mayOpen = table.isHost || table.owns(seat.id) || (table.hasSay && seat.away);
  return h(
    "li.seat",
    { key: seat.id },
    avatar(seat),
    h("span.seat-name", null, h("bdi", null, seat.name), h("small", null, tags.filter(Boolean).join(" · "))),
    table.isHost && ids.length > 2 && iconButton("up", t("move-up", { name: seat.name }), earlier),
    mayOpen &&
      iconButton("more", t("seat-options", { name: seat.name }), () =>
        openSheet(() => seatSheet(table, seat.id)),
      ),
  );
}

/** @param {Table} table */
export const seatList = (table) =>
  table.players.length > 0 &&
  h(
    "ol.seats",
    null,
    table.players.map((seat, at) => seatRow(table, seat, at)),
  );

/** @param {Table} table */
export function speakerChoice(table) {
  const devices = table.room.present.map(
    (device) =>
      /** @type {[number | null, string]} */ ([
        device,
        device === table.you.device ? t("this-device") : table.deviceName(device),
      ]),
  );
  return select(t("speaker"), devices, table.room.speaker, (device) =>
    table.play({ type: "speaker", device }),
  );
}

/** The host's say over devices without a seat, and over the door. @param {Table} table */
export function doorKeeping(table) {
  const seated = table.players.map((seat) => seat.device);
  const screens = table.room.present.filter(
    (device) => !seated.includes(device) && device !== table.you.device,
  );
  const row = (/** @type {number} */ device) =>
    h(
      "div.wrap.screen-row",
      { key: device },
      h("span", null, table.deviceName(device)),
      button("", t("make-host"), () => table.play({ type: "make-host", device })),
      button(".danger", t("kick"), () => table.play({ type: "kick", device })),
    );
  return [
    toggle(t("lock"), table.settings.locked, (locked) => table.set({ locked })),
    h("div.stack", null, screens.map(row)),
  ];
}
