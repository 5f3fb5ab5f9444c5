// Marks that follow handles: the page does again the sums that drawing/followers.py recorded.

import { addSvg } from "./dom.js";

const TINY = 1e-9;

/** On spots as complex numbers. @type {Record<string, (one: Spot, other: Spot) => Spot>} */
const VERBS = {
  add: ([a, b], [c, d]) => [a + c, b + d],
  subtract: ([a, b], [c, d]) => [a - c, b - d],
  multiply: ([a, b], [c, d]) => [a * c - b * d, a * d + b * c],
  conjugate: ([a, b]) => [a, -b],
  unit: ([a, b]) => {
    const length = Math.hypot(a, b);
    return length > TINY ? [a / length, b / length] : [NaN, NaN];
  },
  length: ([a, b]) => [Math.round(Math.hypot(a, b) * 10) / 10, 0],
  degrees: ([a, b]) => [Math.round(Math.abs((Math.atan2(b, a) * 180) / Math.PI)), 0],
};

/** @type {Record<string, Spot>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Followers {
  #layer;
  /** @type {Sum[]} */
  #sums = [];
  /** @type {{follower: Follower, element: SVGGElement, outline: string}[]} */
  #shown = [];

  /** @param {SVGGElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** @param {Following} following */
  show({ sums, marks }) {
    this.#sums = sums;
    this.#layer.replaceChildren();
    this.#shown = marks.map((follower) => {
      const element = addSvg("g", "mg-follower", this.#layer);
      element.innerHTML = follower.picture;
      return { follower, element, outline: element.querySelector("path")?.getAttribute("d") ?? "" };
    });
  }

  /** @param {Map<string, Spot>} held Where the handles in hand are; the others are at rest. */
  follow(held) {
    /** @type {Spot[]} */
    const spots = [];
    for (const sum of this.#sums) {
      if ("verb" in sum) spots.push(VERBS[sum.verb](spots[sum.of[0]], spots[sum.of[1]]));
      else spots.push(held.get(sum.handle ?? "") ?? sum.at);
    }
    for (const { follower, element, outline } of this.#shown) {
      const inputs = follower.inputs.map((index) => spots[index]);
      const isSomewhere = inputs.flat().every(Number.isFinite);
      element.style.display = isSomewhere ? "" : "none";
      if (isSomewhere) redraw(element, outline, follower.framed, inputs);
      if (isSomewhere && follower.reads !== null) reread(element, spots[follower.reads][0]);
    }
  }
}

/**
 * @param {SVGGElement} element A label that starts with a number.
 * @param {number} value
 */
function reread(element, value) {
  const text = /** @type {SVGTextElement} */ (element.querySelector("text"));
  const lang = element.closest("[lang]")?.getAttribute("lang") || undefined;
  text.textContent = text.textContent?.replace(/^[\d.,]+/, value.toLocaleString(lang)) ?? "";
}

/**
 * @param {SVGGElement} element
 * @param {string} outline Of the path as it was sent, or "" for a label.
 * @param {boolean} framed Whether the inputs are the columns of a map, or the path's own spots.
 * @param {Spot[]} inputs
 */
function redraw(element, outline, framed, inputs) {
  const [east, north, origin] = inputs;
  if (!outline) return element.setAttribute("transform", `translate(${origin})`);
  let count = 0;
  const moved = outline.replace(/(-?[\d.e+]+) (-?[\d.e+]+)/g, (_, x, y) =>
    String(framed ? [0, 1].map((i) => east[i] * x + north[i] * y + origin[i]) : inputs[count++]),
  );
  element.querySelector("path")?.setAttribute("d", moved);
}

/**
 * @param {Lattice} lattice
 * @param {Spot} at
 * @returns {Spot}
 */
export function confine({ low, high }, [x, y]) {
  return [Math.min(Math.max(x, low[0]), high[0]), Math.min(Math.max(y, low[1]), high[1])];
}

/**
 * @param {Lattice} lattice
 * @param {Spot} at
 * @returns {Spot}
 */
export function nearestOn(lattice, at) {
  const { low, step } = lattice;
  const [x, y] = confine(lattice, at).map((part, i) => Math.round((part - low[i]) / step) * step);
  return [low[0] + x, low[1] + y];
}

/**
 * An arrow key drags the focused handle by one step.
 * @param {import("./overlay.js").Overlay} stage
 * @param {KeyboardEvent} event
 */
export function nudge(stage, event) {
  const [way, id] = [NUDGES[event.key], stage.targets.of(event.target)?.id];
  if (!way || !stage.targets.get(id)?.drag?.lattice) return;
  event.stopPropagation();
  event.preventDefault();
  // A key that is held down must not run on after it is let go.
  if (event.repeat && stage.isBusy) return;
  stage.inTurn(() => {
    const drag = stage.targets.get(id)?.drag;
    if (!drag?.lattice) return;
    const [[x, y], { step }] = [drag.handle, drag.lattice];
    stage.send({ kind: "drop", name: id, at: [x + way[0] * step, y + way[1] * step] });
  });
}
