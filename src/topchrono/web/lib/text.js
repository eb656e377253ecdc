// This device's language, and its messages.
import { FIGURES, LANGUAGES, POCKET } from "../facts.js";
import { redraw } from "./draw.js";
import { loadJson } from "./files.js";
import { recall } from "./memory.js";
import { isVerbatim, sentence } from "./verbatim.js";

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
export let lang = "";
/** Made once for a language, since making one takes longer than drawing a button.
 * @type {{ plural: Intl.PluralRules, number: Intl.NumberFormat, list: Intl.ListFormat }} */
let formats;

export function preferredLanguage() {
  const wanted = [recall("lang", ""), ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  return wanted.find((code) => code in LANGUAGES) ?? Object.keys(LANGUAGES)[0];
}

/** @param {string} code */
export async function useLanguage(code) {
  messages = await loadJson(`${code}/messages.json`);
  lang = code;
  formats = {
    plural: new Intl.PluralRules(code),
    number: new Intl.NumberFormat(code),
    list: new Intl.ListFormat(code),
  };
  document.documentElement.lang = code;
  redraw();
}

/** Keeps a right-to-left name from reordering the sentence round it. @param {string} text */
const isolated = (text) =>
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text;

/** @param {string} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  // Some texts speak of a server or of other phones, and have a second wording for one phone.
  let message = (POCKET && messages[`pocket.${key}`]) || messages[key];
  if (message === undefined) {
    console.error(`No message: ${key}`);
    return key;
  }
  if (typeof message !== "string") {
    message = message[formats.plural.select(Number(values.count))] ?? message.other;
  }
  return filled(message, values, FIGURES[key]);
}

/** @param {string} message @param {Record<string, string | number>} values @param {Record<string, number>} [figures] */
export function filled(message, values, figures) {
  if (!message.includes("{")) return message;
  const parts = [""];
  message.split(/\{(\w+)\}/).forEach((piece, at) => {
    const value = at % 2 ? (values[piece] ?? figures?.[piece]) : piece;
    const text =
      typeof value === "number" ? formats.number.format(value) : at % 2 ? isolated(value ?? "") : piece;
    if (at % 2 && isVerbatim(piece)) parts.push(text, "");
    else parts[parts.length - 1] += text;
  });
  return sentence(parts);
}

/** Why a move was refused. @param {{ code: string, limit?: number }} verdict */
export const refusalText = ({ code, limit }) => t(`refused.${code}`, limit === undefined ? {} : { limit });

/** "A, B and C". @param {string[]} names */
export const listed = (names) => sentence(["", formats.list.format(names.map(isolated))]);
