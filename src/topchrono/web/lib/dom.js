// Screens are functions that describe elements; `patch` brings the page in line, keeping focus and
// whatever is being typed. Text only ever becomes text nodes, so nothing that people type is markup.
import { cached } from "./cached.js";
import { partsOf } from "./verbatim.js";

/** @typedef {Record<string, any>} Props */
/** @typedef {{ tag: string, props: Props, children: Shape[], text?: string, node?: any }} Shape */
/** @typedef {Shape | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";

const TEXT_ONLY = ["option", "textarea", "title", "text"];

/** @param {string} text @returns {Shape} */
const textShape = (text) => ({ tag: "#text", props: {}, children: [], text });

/** One element, so that a flex parent keeps the sentence whole. No rule styles these tags. @param {string[]} parts @returns {Shape} */
const sentenceShape = (parts) => ({
  tag: "whole-sentence",
  props: {},
  children: parts.map((part, at) =>
    at % 2 ? { tag: "var", props: { translate: "no" }, children: [textShape(part)] } : textShape(part),
  ),
});

/** @param {Child} child @param {boolean} plain @param {Shape[]} found */
function shapes(child, plain, found = []) {
  if (Array.isArray(child)) for (const one of child) shapes(one, plain, found);
  else if (child && typeof child === "object") found.push(child);
  else {
    // An absent child keeps its place, so that its neighbours keep their elements.
    const text = typeof child === "string" || typeof child === "number" ? String(child) : "";
    const parts = text && !plain && partsOf(text);
    found.push(parts ? sentenceShape(parts) : textShape(text));
  }
  return found;
}

const readSelector = cached((selector) => {
  const [tag, ...names] = selector.split(".");
  return { tag, look: names.join(" "), textOnly: TEXT_ONLY.includes(tag) };
});

/**
 * `key` tells siblings apart, `vars` sets CSS custom properties, `classes` toggles classes, and
 * `mounted` is called with a new element once it is in the page. A browser's page translation leaves
 * alone every `bdi`, every element with a `lang`, and the names and words inside a message.
 * @param {string} selector a tag and its classes, such as "button.big.go"
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  let { tag, look, textOnly } = readSelector(selector);
  const all = { ...props };
  for (const name in all.classes) if (all.classes[name]) look = look ? `${look} ${name}` : name;
  if (look) all.class = look;
  const holdsName = textOnly && children.some((child) => typeof child === "string" && partsOf(child));
  if (tag === "bdi" || all.lang || holdsName) all.translate ??= "no";
  return { tag, props: all, children: shapes(children, textOnly || all.translate === "no") };
}

/** @param {any} node @param {string} name @param {any} was @param {any} value */
function setProp(node, name, was, value) {
  if (name === "checked") node.checked = Boolean(value);
  else if (name === "value" && node.tagName === "SELECT" && node.value !== value) node.value = value;
  else if (value === was || name === "key" || name === "mounted" || name === "classes") return;
  else if (name === "value" || name.startsWith("on")) node[name] = value ?? (name === "value" ? "" : null);
  else if (name === "vars") for (const key in value) node.style.setProperty(`--${key}`, value[key]);
  else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
  else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

/** @param {Element} node @param {Props} before @param {Props} after */
function setProps(node, before, after) {
  for (const name in before) if (!(name in after)) setProp(node, name, before[name], undefined);
  for (const name in after) setProp(node, name, before[name], after[name]);
}

/** @param {Element} parent @param {Shape} shape */
function create(parent, shape) {
  if (shape.tag === "#text") return document.createTextNode("");
  const drawn = shape.tag === "svg" || parent.namespaceURI === SVG;
  const node = drawn ? document.createElementNS(SVG, shape.tag) : document.createElement(shape.tag);
  if (shape.props.mounted) queueMicrotask(() => shape.props.mounted(node));
  return node;
}

/** Whether a copy of `old`'s node, which has none of its handlers, can stand for `shape`. @param {Shape} old @param {Shape} shape @returns {boolean} */
const copyWillDo = (old, shape) =>
  old.text === shape.text &&
  old.tag === shape.tag &&
  !Object.keys(shape.props).some((name) => name.startsWith("on")) &&
  JSON.stringify(old.props) === JSON.stringify(shape.props) &&
  old.children.length === shape.children.length &&
  old.children.every((child, at) => copyWillDo(child, shape.children[at]));

/**
 * Page translation rewrites text where it is (Firefox), wraps new text in `font` elements (Chrome), or
 * puts copies in place of text and of inline elements (Safari). Its work is kept while it still holds.
 * @param {Element} parent @param {Shape[]} before @param {Shape[]} after @param {(Shape | undefined)[]} twins
 */
function translationHolds(parent, before, after, twins) {
  const stands = (/** @type {Shape} */ old, /** @type {number} */ at) =>
    old === twins[at] && ((old.tag !== "#text" && parent.contains(old.node)) || copyWillDo(old, after[at]));
  return before.length === after.length && before.every(stands);
}

/** @param {Element} parent @param {Shape[]} drawn */
function isAsDrawn(parent, drawn) {
  let node = parent.firstChild;
  for (const shape of drawn) {
    if (node !== shape.node || (shape.tag === "#text" && shape.node.data !== shape.text)) return false;
    node = shape.node.nextSibling;
  }
  return !node;
}

/** Leaves only the elements that were drawn. The texts are then made anew, and so translated anew. @param {Element} parent @param {Shape[]} drawn */
function dropTranslation(parent, drawn) {
  const own = new Set(drawn.filter((shape) => shape.tag !== "#text").map((shape) => shape.node));
  for (const node of [...parent.childNodes]) if (!own.has(node)) node.remove();
  for (const shape of drawn) if (shape.tag === "#text") shape.node = document.createTextNode("");
}

/** For each new shape, the old one whose node it takes over. @param {Shape[]} before @param {Shape[]} after */
function twinsOf(before, after) {
  const inPlace = (/** @type {Shape} */ old, /** @type {number} */ at) =>
    old.tag === after[at].tag && old.props.key === after[at].props.key;
  if (!before.length || (before.length === after.length && before.every(inPlace))) return before;
  const name = (/** @type {Shape} */ shape, /** @type {number} */ at) =>
    shape.props.key == null ? `${shape.tag}@${at}` : `${shape.tag}#${shape.props.key}`;
  const old = new Map(before.map((shape, at) => [name(shape, at), shape]));
  return after.map((shape, at) => {
    const twin = old.get(name(shape, at));
    old.delete(name(shape, at));
    return twin;
  });
}

/** @param {Element} parent @param {Shape[]} before @param {Shape[]} after */
export function patch(parent, before, after) {
  if (!before.length && !after.length) return;
  const twins = twinsOf(before, after);
  const altered = before.length > 0 && !isAsDrawn(parent, before);
  const translated = altered && translationHolds(parent, before, after, twins);
  if (altered && !translated) dropTranslation(parent, before);
  if (twins !== before) for (const shape of before) if (!twins.includes(shape)) shape.node.remove();
  let next = parent.firstChild;
  after.forEach((shape, at) => {
    const twin = twins[at];
    const node = twin ? twin.node : create(parent, shape);
    shape.node = node;
    if (shape.tag !== "#text") {
      patch(node, twin?.children ?? [], shape.children);
      setProps(node, twin?.props ?? {}, shape.props);
    } else if (!translated && node.data !== shape.text) node.data = shape.text;
    if (translated) return;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}
