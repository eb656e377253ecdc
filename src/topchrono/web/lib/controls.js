// The buttons, switches and fields that every screen is made of.
import { h } from "./dom.js";
import { fileUrl } from "./files.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";
import { DOUBLE_TAP_MS, guarded, holdTaps } from "./taps.js";
import { t } from "./text.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./dom.js").Props} Props */

/**
 * A button stays down until its work is done, and a second tap does not start that again.
 * @param {HTMLElement} pressed @param {() => unknown} act
 */
function press(pressed, act) {
  if (pressed.hasAttribute("data-busy")) return;
  const work = act();
  if (!(work instanceof Promise)) return;
  pressed.setAttribute("data-busy", "");
  work.finally(() => pressed.removeAttribute("data-busy"));
}

/** @param {string} look its classes, such as ".go.big" @param {Child} label @param {() => unknown} act @param {Props} [props] */
export const button = (look, label, act, props = {}) =>
  h(
    `button.button${look}`,
    {
      type: "button",
      // A handler that returns false would cancel the event.
      onclick: (/** @type {any} */ event) => void (props["aria-disabled"] || press(event.currentTarget, act)),
      ...props,
    },
    label,
  );

/** @param {import("./icons.js").Icon} name @param {string} label @param {() => unknown} act @param {Props} [props] */
export const iconButton = (name, label, act, props = {}) =>
  button(".round", icon(name), act, { "aria-label": label, title: label, ...props });

/** @param {string} name @param {string} [look] */
export const art = (name, look = "") =>
  h(`img.art${look}`, {
    key: name,
    src: fileUrl(`art/${name}.svg`),
    alt: "",
    width: 240,
    height: 240,
    draggable: "false",
  });

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} change @param {Props} [props] */
export const toggle = (label, checked, change, props = {}) =>
  h(
    "label.toggle",
    null,
    h("input", {
      type: "checkbox",
      checked,
      onchange: (/** @type {any} */ e) => void change(e.target.checked),
      ...props,
    }),
    h("span", null, label),
  );

/**
 * One out of a few.
 * @template T
 * @param {string} legend @param {[T, Child][]} options @param {T} value @param {(value: T) => unknown} change
 */
export const choice = (legend, options, value, change) =>
  h(
    "fieldset.choice",
    null,
    h("legend", null, legend),
    options.map(([option, label]) =>
      h(
        "label",
        null,
        h("input", {
          type: "radio",
          name: legend,
          checked: option === value,
          onchange: () => void change(option),
        }),
        h("span", null, label),
      ),
    ),
  );

/**
 * One or more out of a few. The last one stays ticked.
 * @template T
 * @param {string} legend @param {[T, Child][]} options @param {T[]} values @param {(values: T[]) => unknown} change
 */
export const several = (legend, options, values, change) =>
  h(
    "fieldset.choice",
    null,
    h("legend", null, legend),
    options.map(([option, label]) => {
      const checked = values.includes(option);
      const toggled = checked ? values.filter((one) => one !== option) : [...values, option];
      const onchange = (/** @type {any} */ event) => {
        if (toggled.length) change(toggled);
        else event.target.checked = true;
      };
      return h("label", null, h("input", { type: "checkbox", checked, onchange }), h("span", null, label));
    }),
  );

/**
 * One out of many.
 * @template T
 * @param {Child} label @param {[T, string][]} options @param {T} value @param {(value: T) => unknown} change
 */
export const select = (label, options, value, change) =>
  h(
    "label.field.inline",
    null,
    h("span", null, label),
    h(
      "select",
      {
        value: String(options.findIndex(([option]) => option === value)),
        onchange: (/** @type {any} */ event) => void change(options[event.target.value][0]),
      },
      options.map(([, text], at) => h("option", { value: String(at) }, text)),
    ),
  );

/** @param {string} label @param {Props} props @param {string} [tag] */
export const field = (label, props, tag = "input") =>
  h("label.field", null, h("span", null, label), h(tag, { autocomplete: "off", dir: "auto", ...props }));

/**
 * @param {string} look
 * @param {(fields: Record<string, HTMLInputElement>) => unknown} submit gets the fields, by name
 * @param {...Child} children
 */
export const form = (look, submit, ...children) =>
  h(
    `form${look}`,
    {
      novalidate: true,
      onsubmit(/** @type {any} */ event) {
        event.preventDefault();
        submit(event.target.elements);
      },
    },
    children,
  );

/** @param {string} look @param {Child} label @param {Props} [props] */
export const submit = (look, label, props = {}) =>
  h(`button.button${look}`, { type: "submit", ...props }, label);

/** @param {string} text */
export const problem = (text) => h("p.problem", { role: "alert" }, text);

export const houseMark = () => h("span.house", null, t("house-rule"));

/** @param {Child} title @param {...Child} children */
export const fold = (title, ...children) =>
  h(
    "details.fold",
    null,
    h("summary", null, h("span", null, title), icon("down")),
    h("div.stack", null, children),
  );

/** Text to copy. The clipboard API needs HTTPS, so this goes through a selection. @param {string} label @param {string} text */
export const copyable = (label, text) =>
  form(
    ".stack",
    ({ copied }) => {
      copied.select();
      toast(t(document.execCommand("copy") ? "copied" : "copy-by-hand"));
    },
    field(
      label,
      { name: "copied", readonly: true, value: text, rows: text.split("\n").length + 2 },
      "textarea",
    ),
    submit("", t("copy")),
  );

/** A main button that the next tap undoes, such as Start and Stop. @param {string} look @param {Child} label @param {() => void} act */
export const switchButton = (look, label, act) =>
  button(
    look,
    label,
    () => {
      holdTaps(DOUBLE_TAP_MS);
      act();
    },
    { ...guarded(), "data-focus": true },
  );
