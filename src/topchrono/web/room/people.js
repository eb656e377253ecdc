// The seats: their order, and all that can be done with one.
import { POCKET } from "../facts.js";
import { cached } from "../lib/cached.js";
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
import { SCREENS } from "./screens.js";

/** @typedef {import("./client.js").RoomClient} RoomClient */
/** @typedef {import("./types.js").Seat} Seat */

const TINTS = 8;
const FEW_SEATS = 8;
const LEVELS = ["easy", "medium", "hard"];

/** @param {RoomClient} client */
const screensOf = (client) => SCREENS[client.match?.game ?? client.settings.game];

const initial = cached((name) => {
  const letters = Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(name), (one) => one.segment)
    : [...name];
  return letters[0].toUpperCase();
});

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

/** @param {RoomClient} client @param {Seat} seat */
function handOver(client, seat) {
  const ticket = client.you.tickets.find((one) => one.seat === seat.id);
  const link = `${publicBase()}${client.code}#seat=${ticket?.secret}`;
  const give = (/** @type {number} */ device) =>
    button("", device === client.you.device ? t("this-device") : client.deviceName(device), async () => {
      if (await client.play({ type: "give-seat", seat: seat.id, device })) closeSheet();
    });
  return [
    h("h3", null, t("hand-seat")),
    h("div.wrap", null, client.room.present.filter((device) => device !== seat.device).map(give)),
    client.isHost
      ? button("", t("hand-seat-qr"), () => client.play({ type: "offer-seat", seat: seat.id }))
      : h("p.small", null, t("hand-seat-how")),
    ticket && [
      qr(link, t("hand-seat-qr"), { reveal: true }),
      copyable(t("hand-seat-link", { name: seat.name }), link),
    ],
  ];
}

/**
 * A button that asks before it acts.
 * @param {string} title @param {() => string | false} question false once it has lost its subject @param {() => unknown} act
 */
export const askFirst = (title, question, act) =>
  button(".danger", title, () =>
    openSheet(() => {
      const text = question();
      if (!text) return null;
      return {
        title,
        body: [h("p", null, text), button(".danger", title, act), button("", t("never-mind"), closeSheet)],
      };
    }),
  );

/** @param {RoomClient} client @param {number} id */
const isSeated = (client, id) => client.players.some((seat) => seat.id === id);

/** @param {RoomClient} client @param {Seat} seat */
const sharesDevice = (client, seat) =>
  !seat.bot && client.players.some((other) => other.id !== seat.id && other.device === seat.device);

/** @param {RoomClient} client @param {number} device */
function kickButton(client, device) {
  const question = () => {
    const seats = client.players.filter((seat) => seat.device === device);
    const own = seats.filter((seat) => seat.lent_by === null).map((seat) => seat.id);
    if (own.length) return t("kick.sure", { names: client.names(...own), count: own.length });
    const isThere = seats.length > 0 || client.room.present.includes(device);
    return isThere && t("kick.sure-screen", { name: t("screen-number", { number: device }) });
  };
  return askFirst(t("kick"), question, () => client.play({ type: "kick", device }));
}

/** @param {RoomClient} client @param {number} id */
export const openSeat = (client, id) => openSheet(() => seatSheet(client, id));

/** @param {RoomClient} client @param {number} id */
function seatSheet(client, id) {
  const seat = client.players.find((one) => one.id === id);
  if (!seat) return null;
  const mayChange = client.isHost || client.owns(id);
  const levels = LEVELS.map((level) => /** @type {[string, string]} */ ([level, t(`level.${level}`)]));
  const rename = form(
    ".naming",
    async ({ player }) =>
      (await client.play({ type: "rename", seat: id, name: player.value })) && closeSheet(),
    field(t("name"), { name: "player", value: seat.name }),
    submit("", t("rename")),
  );
  const another = client.isHost && seat.device !== null && seat.device !== client.you.device;
  const shared = sharesDevice(client, seat);
  const removal = t("remove-seat", { name: seat.name });
  const remove = () => client.play({ type: "leave", seat: id });
  const body = [
    mayChange && rename,
    screensOf(client).seatOptions?.(client, seat),
    seat.bot &&
      choice(t("level"), levels, seat.bot, (level) => client.play({ type: "set-bot", seat: id, level })),
    mayChange && !seat.bot && !POCKET && handOver(client, seat),
    another &&
      !seat.away &&
      button("", t(shared ? "make-device-host" : "make-host"), () =>
        client.play({ type: "make-host", device: seat.device }),
      ),
    client.match?.seats.includes(id) && client.match.phase !== "over"
      ? askFirst(removal, () => isSeated(client, id) && t("remove-seat.sure", { name: seat.name }), remove)
      : button(".danger", removal, remove),
    !seat.bot && !POCKET && h("p.small", null, t(shared ? "remove-seat.shared" : "remove-seat.alone")),
    another && kickButton(client, Number(seat.device)),
  ];
  return { title: seat.name, body };
}

/** @param {RoomClient} client @param {Seat} seat @param {boolean} [sayHere] */
const tags = (client, seat, sayHere = true) => [
  !POCKET && seat.device === client.room.host && !sharesDevice(client, seat) && t("tag.host"),
  !POCKET && sayHere && client.owns(seat.id) && t("tag.here"),
  seat.bot && t("tag.bot", { level: t(`level.${seat.bot}`) }),
  seat.away && t("tag.away"),
  client.match && !client.match.seats.includes(seat.id) && t("tag.watching"),
  ...(screensOf(client).seatTags?.(client, seat) ?? []),
];

/** @param {Seat} seat @param {unknown[]} shown its tags @param {boolean} [said] a screen reader has just had the name */
const seatName = (seat, shown, said = false) =>
  h(
    "span.seat-name",
    null,
    h("bdi", { "aria-hidden": said || null }, seat.name),
    h("small", null, shown.filter(Boolean).join(" · ")),
  );

/** @param {RoomClient} client @param {Seat} seat */
const mayOpen = (client, seat) => client.isHost || client.owns(seat.id) || (client.hasSay && seat.away);

/** @param {RoomClient} client @param {Seat} seat @param {number} at */
function seatRow(client, seat, at) {
  const ids = client.players.map(({ id }) => id);
  const earlier = () => {
    const to = (at + ids.length - 1) % ids.length;
    const seats = at
      ? ids.map((id, place) => (place === to ? seat.id : place === at ? ids[to] : id))
      : [...ids.slice(1), seat.id];
    client.play({ type: "order", seats });
  };
  return h(
    "li.seat",
    { key: seat.id },
    avatar(seat),
    seatName(seat, tags(client, seat)),
    client.isHost && ids.length > 2 && iconButton("up", t("move-up", { name: seat.name }), earlier),
    mayOpen(client, seat) &&
      iconButton("more", t("seat-options", { name: seat.name }), () => openSeat(client, seat.id)),
  );
}

/** A shared device hosts as a whole: none of its seats does. @param {RoomClient} client */
function hostingDevice(client) {
  const { host } = client.room;
  if (!client.players.some((seat) => seat.device === host && sharesDevice(client, seat))) return null;
  return h(
    "p.small",
    null,
    client.isHost ? t("hosting.here") : t("hosting.there", { names: client.deviceName(host) }),
  );
}

/** @param {RoomClient} client */
export const seatList = (client) =>
  client.players.length > 0 &&
  h(
    "div.seat-list",
    null,
    h(
      "ol.seats",
      null,
      client.players.map((seat, at) => seatRow(client, seat, at)),
    ),
    !POCKET && hostingDevice(client),
  );

/** The players in little room. A crowd's names are too small to tap, and are changed in the full list. @param {RoomClient} client */
export function seatChips(client) {
  const crowd = client.players.length > FEW_SEATS;
  const sayHere = !crowd && client.you.seats.length < Math.max(2, client.players.length);
  const chip = (/** @type {Seat} */ seat) => {
    const opens = !crowd && mayOpen(client, seat);
    const label = [avatar(seat), seatName(seat, tags(client, seat, sayHere), opens)];
    const spoken = h("span.unseen", null, t("seat-options", { name: seat.name }));
    return h(
      `li.seat.tint-${seat.id % TINTS}`,
      { key: seat.id, classes: { away: seat.away } },
      opens ? button(".chip", [spoken, label], () => openSeat(client, seat.id)) : h("span.chip", null, label),
    );
  };
  const props = { classes: { crowd }, tabindex: 0, "aria-label": t("players") };
  return client.players.length > 0 && h("ol.seat-chips", props, client.players.map(chip));
}

/** @param {RoomClient} client */
export function speakerChoice(client) {
  const devices = client.room.present.map(
    (device) =>
      /** @type {[number | null, string]} */ ([
        device,
        device === client.you.device ? t("this-device") : client.deviceName(device),
      ]),
  );
  return select(t("speaker"), devices, client.room.speaker, (device) =>
    client.play({ type: "speaker", device }),
  );
}

/** The host's say over devices without a seat, and over who may come in. @param {RoomClient} client */
export function accessControls(client) {
  const seated = client.players.map((seat) => seat.device);
  const screens = client.room.present.filter(
    (device) => !seated.includes(device) && device !== client.you.device,
  );
  const row = (/** @type {number} */ device) =>
    h(
      "div.wrap.screen-row",
      { key: device },
      h("span", null, client.deviceName(device)),
      button("", t("make-host"), () => client.play({ type: "make-host", device })),
      kickButton(client, device),
    );
  return [
    toggle(t("lock"), client.settings.locked, (locked) => client.set({ locked })),
    h("div.stack", null, screens.map(row)),
  ];
}
