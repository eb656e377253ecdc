// Screens are functions that describe elements; `patch` brings the page in line, keeping focus and
// whatever is being typed. Text only ever becomes text nodes, so nothing that people type is markup.

/** @typedef {Record<string, any>} Props */
/** @typedef {{ tag: string, props: Props, children: Shape[], text?: string, node?: any }} Shape */
/** @typedef {Shape | string | number | boolean | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

const SVG = "http://www.w3.org/2000/svg";

/** @param {Child} child @returns {Shape[]} */
function shapes(child) {
  if (Array.isArray(child)) return child.flatMap(shapes);
  if (child && typeof child === "object") return [child];
  // An absent child keeps its place, so that its neighbours keep their elements.
  const text = typeof child === "string" || typeof child === "number" ? String(child) : "";
  return [{ tag: "#text", props: {}, children: [], text }];
}

/**
 * `key` tells siblings apart, `vars` sets CSS custom properties, `classes` toggles classes, and
 * `mounted` is called with a new element once it is in the page.
 * @param {string} selector a tag and its classes, such as "button.big.go"
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Shape}
 */
export function h(selector, props, ...children) {
  const [tag, ...names] = selector.split(".");
  const { classes = {}, ...rest } = props ?? {};
  names.push(...Object.keys(classes).filter((name) => classes[name]));
  return {
    tag,
    props: names.length ? { ...rest, class: names.join(" ") } : rest,
    children: shapes(children),
  };
}

/** @param {any} node @param {Props} before @param {Props} after */
function setProps(node, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (name === "key" || name === "mounted") continue;
    if (name === "checked") node.checked = Boolean(value);
    else if (name === "value" && node.tagName === "SELECT" && node.value !== value) node.value = value;
    else if (value === before[name]) continue;
    else if (name === "value" || name.startsWith("on")) node[name] = value ?? (name === "value" ? "" : null);
    else if (name === "vars") for (const key in value) node.style.setProperty(`--${key}`, value[key]);
    else if (value == null || (value === false && !name.startsWith("aria-"))) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** @param {Element} parent @param {Shape} shape */
function create(parent, shape) {
  if (shape.tag === "#text") return document.createTextNode("");
  const drawn = shape.tag === "svg" || parent.namespaceURI === SVG;
  const node = drawn ? document.createElementNS(SVG, shape.tag) : document.createElement(shape.tag);
  if (shape.props.mounted) queueMicrotask(() => shape.props.mounted(node));
  return node;
}

/** @param {Element} parent @param {Shape[]} before @param {Shape[]} after */
export function patch(parent, before, after) {
  const name = (/** @type {Shape} */ shape, /** @type {number} */ at) =>
    shape.props.key == null ? `${shape.tag}@${at}` : `${shape.tag}#${shape.props.key}`;
  const old = new Map(before.map((shape, at) => [name(shape, at), shape]));
  const twins = after.map((shape, at) => {
    const twin = old.get(name(shape, at));
    old.delete(name(shape, at));
    return twin;
  });
  for (const shape of before) if (!twins.includes(shape)) shape.node.remove();
  let next = parent.firstChild;
  after.forEach((shape, at) => {
    const twin = twins[at];
    const node = twin ? twin.node : create(parent, shape);
    shape.node = node;
    if (shape.tag !== "#text") {
      patch(node, twin?.children ?? [], shape.children);
      setProps(node, twin?.props ?? {}, shape.props);
    } else if (node.data !== shape.text) node.data = shape.text;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}
