// Rewriting HTML in place. What stays is never made again, so it keeps the focus, the caret, its
// scrolling, and a click that has begun on it.

import { setAttributes } from "./dom.js";

/** @param {Node} node */
const keyOf = (node) => (node instanceof Element ? node.getAttribute("data-key") : null);

/**
 * Give an element the children of another. One with `data-holds` has a life of its own.
 * @param {Element} old
 * @param {ParentNode} fresh
 * @param {(field: Element) => boolean} isAhead Whether a field knows better than the new HTML.
 */
export function morph(old, fresh, isAhead) {
  const wanted = new Set([...fresh.childNodes].map(keyOf));
  const left = [...old.childNodes].filter((node) => !keyOf(node) || wanted.has(keyOf(node)) || node.remove());
  const pairs = [...fresh.childNodes].map((node) => {
    const place = left.findIndex((one) => one.nodeName === node.nodeName && keyOf(one) === keyOf(node));
    return { node, twin: place < 0 ? undefined : left.splice(place, 1)[0] };
  });
  for (const node of left) node.remove();
  let next = old.firstChild;
  for (const { node, twin } of pairs) {
    const placed = twin ?? node;
    // Mere text gives way, since an element that is moved loses the focus.
    while (twin instanceof Element && next instanceof Text) [next] = [next.nextSibling, next.remove()];
    if (placed === next) next = next.nextSibling;
    else old.insertBefore(placed, next);
    if (twin instanceof Element && node instanceof Element) bringUpToDate(twin, node, isAhead);
    else if (twin && twin.nodeValue !== node.nodeValue) twin.nodeValue = node.nodeValue;
  }
}

/** @param {Element} old @param {Element} fresh @param {(field: Element) => boolean} isAhead */
function bringUpToDate(old, fresh, isAhead) {
  const names = [...old.getAttributeNames(), ...fresh.getAttributeNames()];
  // What the user has unfolded stays so.
  const changing = names.filter((name) => name !== "open" || fresh.hasAttribute(name));
  setAttributes(old, Object.fromEntries(changing.map((name) => [name, fresh.getAttribute(name)])));
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  if (!old.matches("[data-holds], textarea")) morph(old, fresh, isAhead);
  if (!old.matches("input:not([type=file]), textarea, select") || isAhead(old)) return;
  const field = /** @type {HTMLInputElement} */ (old);
  if (field.type === "checkbox") field.checked = checked;
  else if (field.value !== value) field.value = value;
}
