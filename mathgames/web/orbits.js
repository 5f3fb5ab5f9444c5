// Views in three dimensions, turned by dragging or with the arrows. They share one camera.

import { addSvg, mayAnimate, reconcile, setAttributes } from "./dom.js";

const DEGREES_A_PIXEL = 0.6;
const DEGREES_A_KEY = 15;
const SPIN_MS = 900;

export class Orbits {
  #layer;
  /** In degrees; drawing/orbit.py paints its stills from the same place. */
  #camera = { yaw: -25, pitch: 30 };
  /** @type {Orbit[]} */
  #orbits = [];
  #spinEnd = 0;
  #frame = 0;

  /** @param {SVGGElement} layer */
  constructor(layer) {
    this.#layer = layer;
  }

  /** @param {View} view */
  show(view) {
    this.#orbits = view.orbits;
    const spins = mayAnimate(view) && view.orbits.some(({ spin }) => spin);
    this.#spinEnd = spins ? performance.now() + SPIN_MS : 0;
    reconcile(this.#layer, view.orbits, () => this.#make(), (element, { name, at, radius }) => {
      setAttributes(element, { "aria-label": name, transform: `translate(${at})` });
      element.children[0].setAttribute("r", String(radius));
    });
    this.#draw();
  }

  /** @param {EventTarget | null} element */
  owns(element) {
    return element instanceof Element && element.parentNode === this.#layer;
  }

  /**
   * @param {Spot} direction On the screen.
   * @param {number} [degrees]
   */
  nudge([right, down], degrees = DEGREES_A_KEY) {
    this.#camera.yaw += right * degrees;
    this.#camera.pitch = Math.max(-90, Math.min(90, this.#camera.pitch + down * degrees));
    this.#draw();
  }

  #make() {
    const element = addSvg("g", "mg-orbit", this.#layer);
    setAttributes(element, { tabindex: 0, role: "img" });
    addSvg("circle", "", element);
    addSvg("g", "mg-pictures", element);
    let last = [0, 0];
    element.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    element.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
      element.setPointerCapture(pointerId);
      last = [clientX, clientY];
    });
    element.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      if (!element.hasPointerCapture(pointerId)) return;
      this.nudge([clientX - last[0], clientY - last[1]], DEGREES_A_PIXEL);
      last = [clientX, clientY];
    });
    return element;
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    const left = Math.max(0, this.#spinEnd - performance.now()) / SPIN_MS;
    const { yaw, pitch } = this.#camera;
    const camera = new DOMMatrix().rotateAxisAngle(1, 0, 0, pitch - 90).rotateAxisAngle(0, 0, 1, yaw);
    const eased = (1 - Math.cos(Math.PI * left)) / 2;
    this.#orbits.forEach((orbit, index) => {
      this.#layer.children[index].children[1].innerHTML = orbitMarkup(orbit, camera, eased);
    });
    if (left) this.#frame = requestAnimationFrame(() => this.#draw());
  }
}

/**
 * @param {Orbit} orbit
 * @param {DOMMatrix} camera
 * @param {number} undone The share of the orbit's spin that is still to come.
 */
function orbitMarkup({ faces, axes, centre, zoom, spin }, camera, undone) {
  const spun = spin ? camera.rotateAxisAngle(...spin.axis, -spin.angle * undone) : camera;
  /** @param {DOMMatrix} turn */
  const lens = (turn) => turn.scale3d(zoom).translate(-centre[0], -centre[1], -centre[2]);
  /** @type {(matrix: DOMMatrix, vector: number[]) => DOMPoint} */
  const see = (matrix, vector) => new DOMPoint(...vector).matrixTransform(matrix);
  const [solid, still] = [lens(spun), lens(camera)];
  const squares = faces
    .filter(([, normal]) => see(spun, normal).z > 1e-6)
    .sort(([one], [other]) => see(solid, one).z - see(solid, other).z)
    .map(([middle, normal, colour, opacity]) => {
      const points = cornersOf(middle, normal).map((corner) => see(solid, corner));
      const outline = `points="${points.map(({ x, y }) => `${x},${y}`).join(" ")}"`;
      const light = see(spun, normal);
      const shade = 0.14 + 0.13 * light.x - 0.17 * light.y;
      return `<g opacity="${opacity}"><polygon ${outline} fill="${colour}"/>
        <polygon ${outline} fill="#000" fill-opacity="${shade}" stroke="#22303c"/></g>`;
    });
  const lines = axes.map((ends, index) => {
    const [from, to] = ends.map((end) => see(still, end));
    const beyond = 1 + 0.3 / Math.max(0.3, Math.hypot(to.x - from.x, to.y - from.y));
    const at = [from.x + (to.x - from.x) * beyond, from.y + (to.y - from.y) * beyond];
    return `<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke="#5b2bc9" stroke-width=".05"/>
      <text transform="matrix(.01 0 0 -.01 ${at})" font-size="50" font-weight="700" fill="#5b2bc9"
        text-anchor="middle" dy="14">${"xyz"[index]}</text>`;
  });
  return `<g stroke-width=".025" stroke-linejoin="round">${lines.join("")}${squares.join("")}</g>`;
}

/** @type {(middle: Vector, normal: Vector) => number[][]} */
function cornersOf(middle, [x, y, z]) {
  const [across, up] = [[z, x, y], [y, z, x]];
  const signs = [[1, 1], [-1, 1], [-1, -1], [1, -1]];
  return signs.map(([a, b]) => middle.map((part, i) => part + (a * across[i] + b * up[i]) / 2));
}
