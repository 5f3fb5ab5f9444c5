// Marks that follow handles: the page does again the sums that drawing/followers.py recorded.

import { addSvg, cheapest, distance } from "./dom.js";

const TINY = 1e-9;
const PULL = 0.35;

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
  /** @type {{follower: Follower, element: SVGGElement, outline: string, text: string}[]} */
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
      const outline = element.querySelector("path")?.getAttribute("d") ?? "";
      return { follower, element, outline, text: element.querySelector("text")?.textContent ?? "" };
    });
  }

  /**
   * @param {Map<string, Spot>} held Where the handles in hand are; the others are at rest.
   * @param {Map<string, string | undefined>} readings What those on a track say there.
   */
  follow(held, readings) {
    /** @type {Spot[]} */
    const spots = [];
    for (const sum of this.#sums) {
      if ("verb" in sum) spots.push(VERBS[sum.verb](spots[sum.of[0]], spots[sum.of[1]]));
      else spots.push(held.get(sum.handle ?? "") ?? sum.at);
    }
    for (const { follower, element, outline, text } of this.#shown) {
      const inputs = follower.inputs.map((index) => spots[index]);
      const isSomewhere = inputs.flat().every(Number.isFinite);
      element.style.display = isSomewhere ? "" : "none";
      if (isSomewhere) redraw(element, outline, follower.framed, inputs);
      if (isSomewhere && follower.measure !== null) reread(element, spots[follower.measure][0]);
      if (!follower.reads) continue;
      for (const label of element.querySelectorAll("text")) label.textContent = readings.get(follower.reads) ?? text;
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
 * Where a handle is while a finger is at a spot.
 * @param {Lattice | Track} lattice
 * @param {Spot} at
 * @returns {Spot}
 */
export function confine(lattice, [x, y]) {
  if ("stops" in lattice) return nearestOn(lattice, [x, y]);
  const { low, high } = lattice;
  return magnetNear(lattice, [x, y]) ?? [Math.min(Math.max(x, low[0]), high[0]), Math.min(Math.max(y, low[1]), high[1])];
}

/** @type {(lattice: Lattice, at: Spot) => Spot | undefined} */
function magnetNear({ magnets }, at) {
  const magnet = cheapest(magnets, (one) => distance(one, at));
  return magnet && distance(magnet, at) < PULL ? magnet : undefined;
}

/**
 * Where it would stop, as drawing/scene.py has it.
 * @param {Lattice | Track} lattice
 * @param {Spot} at
 * @returns {Spot}
 */
export function nearestOn(lattice, at) {
  if ("stops" in lattice) return lattice.stops[rankOn(lattice, at)][0];
  const { low, high, through, step, rise } = lattice;
  const magnet = magnetNear(lattice, at);
  if (magnet) return magnet;
  /** @type {(axis: number, start: number, size: number) => number} */
  const steps = (axis, start, size) => {
    const [least, aim, most] = [low, at, high].map((spot) => (spot[axis] - start) / size);
    return Math.min(Math.max(Math.round(aim), Math.ceil(least - TINY)), Math.floor(most + TINY));
  };
  const row = steps(1, through[1], rise[1]);
  const x = through[0] + row * rise[0];
  return [x + steps(0, x, step) * step, through[1] + row * rise[1]];
}

/** @type {(track: Track, at: Spot) => number} */
const rankOn = ({ stops }, at) => cheapest([...stops.keys()], (rank) => distance(stops[rank][0], at)) ?? 0;

/** @type {(lattice: Lattice | Track | null | undefined, at: Spot) => string | undefined} */
export const readingOn = (lattice, at) => (lattice && "stops" in lattice ? lattice.stops[rankOn(lattice, at)][1] : undefined);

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
    const { handle, lattice } = stage.targets.get(id)?.drag ?? {};
    if (!handle || !lattice) return;
    const at = "stops" in lattice ? nextStop(lattice, handle, way) : nextPoint(lattice, handle, way);
    stage.send({ kind: "drop", name: id, at });
  });
}

/** Up and down go to a round value. @type {(track: Track, from: Spot, way: Spot) => Spot} */
function nextStop(track, from, [across, up]) {
  const [{ stops, isLoop }, rank] = [track, rankOn(track, from)];
  const [before, after] = [stops.slice(0, rank), stops.slice(rank + 1)];
  const ahead = isLoop ? [...after, ...before] : across + up > 0 ? after : before;
  if (across + up < 0) ahead.reverse();
  return (ahead.find(([, , isRound]) => across || isRound) ?? stops[rank])[0];
}

/** A magnet on the way comes first. @type {(lattice: Lattice, from: Spot, way: Spot) => Spot} */
function nextPoint({ step, rise, magnets }, [x, y], [across, up]) {
  const magnet = cheapest(magnets, ([u, v]) => {
    const [ahead, aside] = [(u - x) * across + (v - y) * up, (u - x) * up - (v - y) * across];
    return ahead > 0.01 && ahead <= step + 0.01 && Math.abs(aside) <= step / 2 ? ahead : Infinity;
  });
  return magnet ?? [x + across * step + up * rise[0], y + up * rise[1]];
}
