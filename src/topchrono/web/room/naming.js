// Giving a name, which is all it takes to sit down.
import { art, button, field, form, problem, submit } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { recall, remember } from "../lib/memory.js";
import { t } from "../lib/text.js";
import { topBar } from "./menu.js";

/** @typedef {import("./table.js").Table} Table */

let refusal = "";

/** @param {Table} table @param {string} look @param {boolean} [focus] */
export function nameForm(table, look, focus = false) {
  const first = !table.you.seats.length;
  const known = recall("name", "");
  const offered = first && !table.players.some((seat) => seat.name === known) ? known : "";
  return form(
    `.naming${look}`,
    async ({ player }) => {
      if (table.sending("sit").length) return;
      const name = player.value;
      const verdict = await table.ask({ type: "sit", name });
      refusal = verdict?.code ?? "";
      if (verdict) return player.focus();
      if (first) remember("name", table.seat(table.you.seats[0])?.name ?? "");
      if (player.value === name) player.value = "";
    },
    field(t(first ? "your-name" : "another-player"), {
      name: "player",
      autocapitalize: "words",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      "data-focus": focus,
      "aria-invalid": Boolean(refusal),
      mounted: (/** @type {HTMLInputElement} */ input) => Object.assign(input, { value: offered }),
    }),
    submit(first ? ".go" : "", t(first ? "sit" : "add")),
    problem(refusal && t(`refused.${refusal}`)),
    refusal === "name-taken" && first && h("p.small", null, t("name-is-mine", { number: table.you.device })),
  );
}

/** @param {Table} table */
export const namePage = (table) =>
  h(
    "main.page.narrow",
    { key: "name" },
    topBar(table),
    art(table.match?.game ?? table.settings.game, ".hero"),
    h("h1.centred", null, t("welcome")),
    h(
      "div.panel.stack",
      null,
      nameForm(table, ".stack", true),
      table.match && h("p.small", null, t("next-round")),
    ),
    button(".quiet", t("just-watch"), () => remember(`watching.${table.code}`, true)),
  );
