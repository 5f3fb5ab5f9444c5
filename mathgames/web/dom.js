// Small helpers for making and updating elements.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Element} parent
 */
export function addHtml(tag, className, parent) {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Element} parent
 */
export function addSvg(tag, className, parent) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.setAttribute("class", className);
  return parent.appendChild(element);
}

/**
 * Set attributes, and remove those whose value is null.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    // Even the value that it has already would have a path read and laid out again.
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * Keep one element for each item, in order. An element that stays is never made again or moved,
 * since it would lose the focus.
 * @template {{id: string}} Item
 * @template {HTMLElement | SVGElement} Made
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Made} make
 * @param {(element: Made, item: Item) => void} update
 */
export function reconcile(parent, items, make, update) {
  const children = /** @type {Made[]} */ ([...parent.children]);
  const existing = new Map(children.map((child) => [child.dataset.id, child]));
  const wanted = new Set(items.map((item) => item.id));
  children.filter((child) => !wanted.has(child.dataset.id ?? "")).forEach((child) => child.remove());
  let next = parent.firstElementChild;
  for (const item of items) {
    const element = existing.get(item.id) ?? parent.insertBefore(make(item), next);
    next = element.nextElementSibling;
    element.dataset.id = item.id;
    update(element, item);
  }
}

/** @type {(target: EventTarget | null) => boolean} */
export const isField = (target) => target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;

const PAIR = /(\([^()\n]{1,16}[,;][^()\n]{1,16}\))/;

/**
 * Keep each point and vector of a text on one line.
 * @param {Element} element
 */
export function keepPairsWhole(element) {
  for (const node of [...element.childNodes]) {
    if (node instanceof HTMLElement) keepPairsWhole(node);
    if (!(node instanceof Text) || !PAIR.test(node.data)) continue;
    const whole = (/** @type {string} */ textContent) =>
      Object.assign(document.createElement("span"), { className: "mg-pair", textContent });
    node.replaceWith(...node.data.split(PAIR).map((part, place) => (place % 2 ? whole(part) : part)));
  }
}

/** @param {View} view */
export const mayAnimate = (view) =>
  view.animate && !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @type {(from: Spot, to: Spot) => string} */
export const translate = (from, to) => `translate(${to[0] - from[0]} ${to[1] - from[1]})`;

/** @type {(one: Spot, other: Spot) => number} */
export const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/**
 * The item of least finite cost.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} cost
 */
export function cheapest(items, cost) {
  const costs = items.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? items[costs.indexOf(least)] : undefined;
}
