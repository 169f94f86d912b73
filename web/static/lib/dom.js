// Describe what should be on the page with `h`, and `render` changes only what differs.
// Elements that stay keep their focus, scroll position and typed text. A string is always text.

/**
 * `key` tells siblings apart. `onclick` and the like are handlers, `style` is an object, and
 * `mounted(element)` is called once and leaves the element's children to the caller.
 * @typedef {Record<string, any>} Attributes
 * @typedef {{selector: string, attributes: Attributes, children: (Description | string)[]}} Description
 * @typedef {Description | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * @param {string} selector A tag with its classes, such as "button.primary".
 * @param {Attributes} attributes
 * @param {Children} children
 * @returns {Description}
 */
export function h(selector, attributes = {}, ...children) {
  const classes = [...selector.split(".").slice(1), attributes.class].filter(Boolean).join(" ");
  return { selector, attributes: { ...attributes, class: classes || null }, children: flatten(children) };
}

/**
 * @param {Element} parent
 * @param {Children} children
 */
export function render(parent, ...children) {
  const wanted = flatten(children);
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = node instanceof Text ? "" : identity(described.get(node));
    spare.get(name)?.push(node) ?? spare.set(name, [node]);
  }
  const nodes = wanted.map(
    (child) => spare.get(typeof child === "string" ? "" : identity(child))?.shift() ?? create(parent, child),
  );
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const child = wanted[index];
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * An element that the page's template is known to hold.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * What has been typed or chosen in the field that an event comes from.
 * @param {Event} event
 */
export function valueOf(event) {
  return /** @type {HTMLInputElement} */ (event.currentTarget).value;
}

/**
 * @param {Children} children
 * @returns {(Description | string)[]}
 */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    return typeof child === "number" ? String(child) : child || [];
  });
}

/** @param {Description | undefined} description */
function identity(description) {
  return `${description?.selector} ${description?.attributes.key}`;
}

/**
 * @param {Element} parent
 * @param {Description | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode("");
  const [tag] = child.selector.split(".");
  const isDrawing = tag === "svg" || parent.namespaceURI === SVG;
  return isDrawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/**
 * @param {HTMLElement} element
 * @param {Description} description
 */
function update(element, description) {
  const before = described.get(element);
  if (before === description) return;
  described.set(element, description);
  const [old, now] = [before?.attributes ?? {}, description.attributes];
  const changed = Object.keys({ ...old, ...now }).filter((name) => old[name] !== now[name]);
  for (const name of changed) setAttribute(element, name, now[name], old[name]);
  if (!now.mounted) render(element, description.children);
  else if (!before) now.mounted(element);
  // After the children, since a select takes a value only once it has the option.
  for (const name of LIVE_PROPERTIES) if (changed.includes(name)) Reflect.set(element, name, now[name] ?? "");
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function setAttribute(element, name, value, old) {
  if (name === "key" || name === "mounted" || LIVE_PROPERTIES.includes(name)) return;
  // What a handler returns is dropped, since the browser takes false as "cancel the event".
  if (name.startsWith("on"))
    Reflect.set(element, name, value ? (/** @type {Event} */ event) => void value(event) : null);
  else if (name === "style") {
    for (const key in { ...old, ...value }) element.style.setProperty(key, value?.[key] ?? null);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}
