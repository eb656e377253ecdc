// How others get in: the QR code, the address in writing, and help when nobody does.

import { api } from "../lib/api.js";
import { button, field, fold, form, select, submit } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { afterDraw, redraw, redrawIfSeenIn } from "../lib/draw.js";
import { icon } from "../lib/icons.js";
import { qr } from "../lib/qr.js";
import { addressOf, isLoopback } from "../lib/route.js";
import { openSheet } from "../lib/sheet.js";
import { t } from "../lib/text.js";
import { sendButtons } from "./send-link.js";

// A laptop may change network with the lobby open, and a tunnel its address.
const REFRESH_MS = { awaited: 5000, settled: 20_000 };

/** @type {{ urls: string[], public: boolean, tunnel?: { state: string, url: string } } | undefined} */
let reach;
let askedAt = Number.NEGATIVE_INFINITY;
let picked = "";
let wifi = "";
/** The tunnel's address as friends were given it: a retry brings another. */
let given = "";

function refreshAddresses() {
  const awaited =
    !reach || (reach.tunnel ? reach.tunnel.state !== "open" : isLoopback() && !reach.urls.length);
  const every = awaited ? REFRESH_MS.awaited : REFRESH_MS.settled;
  if (performance.now() - askedAt >= every) {
    askedAt = performance.now();
    api("addresses").then(
      (answer) => {
        reach = answer;
        given ||= reach?.tunnel?.url ?? "";
        redraw();
      },
      () => {},
    );
  }
  // Any other page shows the address that it came by, which holds for as long as the page works.
  if (awaited || reach?.tunnel || isLoopback()) redrawIfSeenIn(askedAt + every - performance.now());
}

// Someone who has just changed the laptop's network comes back to its window.
for (const type of ["online", "focus"]) {
  addEventListener(type, () => {
    askedAt = Number.NEGATIVE_INFINITY;
    redraw();
  });
}

/** Addresses that phones can use, likeliest first; undefined until the server has said. */
function addresses() {
  if (!reach?.public) afterDraw(refreshAddresses);
  if (reach?.public) return reach.urls;
  if (isLoopback()) return reach?.urls;
  const first = reach?.tunnel?.url ? [reach.tunnel.url] : [];
  return [...new Set([...first, addressOf(""), ...(reach?.urls ?? [])])];
}

/** The address to give to others, with its final slash. */
export function publicBase() {
  const urls = addresses() ?? [];
  return urls.includes(picked) ? picked : (urls[0] ?? addressOf(""));
}

const written = (/** @type {string} */ url) => url.replace(/^http:\/\//, "").replace(/\/$/, "");
const escaped = (/** @type {string} */ text) => text.replace(/[\\;,:"]/g, "\\$&");

/** The likeliest address on the computer's own network. A distant player is told of none. */
const localBase = () => reach?.urls.find((url) => url !== reach?.tunnel?.url);

function tips() {
  const local = ["help.same-wifi", "help.firewall", "help.hotspot"];
  if (reach?.public) return local;
  if (!reach?.tunnel) return [...local, "distant.how"];
  return localBase() ? ["distant.through", "distant.wifi", ...local] : ["distant.through"];
}

function tunnelNews() {
  if (!reach?.tunnel) return null;
  const { state, url } = reach.tunnel;
  if (state === "open" && url === given) return null;
  const news = state === "open" ? "distant.moved" : state === "opening" ? "distant.opening" : "distant.down";
  return h("p.hint", { role: "status" }, t(news));
}

/** Between the tunnel's address and the local one, which outlives the tunnel. */
function otherLink() {
  const [distant, local] = [reach?.tunnel?.url, localBase()];
  if (!distant || !local) return null;
  const isDistant = publicBase() === distant;
  return button(".quiet", t(isDistant ? "distant.local-code" : "distant.code"), () => {
    picked = isDistant ? local : "";
    redraw();
  });
}

function noteSent() {
  if (publicBase() === reach?.tunnel?.url) given = publicBase();
  redraw();
}

function help() {
  const urls = addresses() ?? [];
  const others = urls.map((url) => /** @type {[string, string]} */ ([url, written(url)]));
  const wifiForm = form(
    ".stack",
    ({ network, password }) => {
      const lock = password.value ? `T:WPA;P:${escaped(password.value)}` : "T:nopass";
      wifi = network.value && `WIFI:S:${escaped(network.value)};${lock};;`;
    },
    field(t("wifi.name"), { name: "network", maxlength: 32, autocapitalize: "none", spellcheck: "false" }),
    field(t("wifi.password"), {
      name: "password",
      maxlength: 63,
      autocapitalize: "none",
      spellcheck: "false",
    }),
    submit("", t("wifi.make")),
  );
  return {
    title: t("help.title"),
    body: [
      h(
        "ol.tips",
        null,
        tips().map((tip) => h("li", null, t(tip))),
      ),
      urls.length > 1 &&
        select(t("help.address"), others, publicBase(), (url) => {
          picked = url;
        }),
      fold(t("wifi.title"), wifiForm, wifi && qr(wifi, t("wifi.title"), { reveal: true })),
    ],
  };
}

export const unreachable = () =>
  addresses()?.length === 0 && !reach?.tunnel && h("p.warning", null, t("unreachable"));

/** @param {import("./client.js").RoomClient} client */
export function invite(client) {
  const currentLink = () => publicBase() + client.code;
  // With no other address, this computer's own would be sent to friends while the tunnel opens.
  const ready = Boolean(reach?.tunnel ? addresses()?.length : addresses());
  const link = currentLink();
  return h(
    "div.invite",
    null,
    ready ? qr(link, t("qr-label", { link })) : h("div.qr"),
    h(
      "div.invite-words",
      null,
      h("p.lead", null, t("scan")),
      h(
        "p.code",
        { translate: "no" },
        [...client.code].map((letter) => h("span", null, letter)),
      ),
      h("p.address", { translate: "no" }, ready ? written(link) : "…"),
    ),
    h(
      "div.invite-row",
      null,
      sendButtons(currentLink, ready, noteSent),
      button(".invite-help", [icon("help"), h("span", null, t("help.title"))], () => openSheet(help)),
    ),
    tunnelNews(),
    otherLink(),
  );
}
