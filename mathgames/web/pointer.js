// Mouse, pen and fingers. A drag stays in the page, and costs two messages: grab and drop.
// A handle, which its followers draw, costs only the drop.

import { addSvg, cheapest, distance, translate } from "./dom.js";
import { confine, nearestOn, readingOn } from "./followers.js";
import { atFullSize, showPreview } from "./targets.js";

const SNAP_DISTANCE = 0.75;
const TAP_PIXELS = 7;

/**
 * @typedef {object} Touch One pointer, from when it goes down.
 * @property {Target} target
 * @property {Spot} start In pixels.
 * @property {Spot} grip From the target's handle to the pointer.
 * @property {Spot} at Where the handle is now.
 * @property {boolean} moved
 * @property {SVGGElement} picture
 * @property {SVGGElement} preview
 */

export class Pointers {
  #stage;
  /** @type {Map<number, Touch>} */
  #touches = new Map();
  /** Drags whose picture is on show, some of them over but not yet answered. @type {Set<Touch>} */
  #pictured = new Set();

  /** @param {import("./overlay.js").Overlay} stage */
  constructor(stage) {
    this.#stage = stage;
    const { svg, targets } = stage;
    svg.addEventListener("pointerdown", (event) => this.#down(event));
    svg.addEventListener("pointermove", (event) => this.#move(event));
    svg.addEventListener("pointerup", (event) => this.#end(event));
    svg.addEventListener("pointercancel", (event) => this.#end(event));
    svg.addEventListener("pointerleave", () => stage.aimAt(undefined));
    // A finger on a piece drags it, and anywhere else scrolls the page.
    /** @param {TouchEvent} event */
    const holdPage = (event) => {
      if ([...event.changedTouches].some((one) => targets.under(one)?.drag)) event.preventDefault();
    };
    svg.addEventListener("touchstart", holdPage, { passive: false });
  }

  get held() {
    return [...this.#touches.values()].flatMap(({ target }) => (target.drag ? [target.id] : []));
  }

  /** Follow a new view, in which a piece in hand may have been turned. */
  refresh() {
    for (const touch of this.#touches.values()) {
      touch.target = this.#stage.targets.get(touch.target.id) ?? touch.target;
      if (touch.target.drag) this.#dress(touch);
    }
    this.#hideTwins();
    this.#lead();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const stage = this.#stage;
    const target = stage.targets.under(event);
    if (event.button !== 0 || !target || this.held.includes(target.id)) return;
    stage.svg.setPointerCapture(event.pointerId);
    if (!stage.view?.shared) stage.focus(target.id);
    stage.aimAt(undefined);
    const [x, y] = atFullSize(target, stage.locate(event));
    const at = target.drag?.handle ?? [x, y];
    /** @type {Touch} */
    const touch = {
      target,
      at,
      start: [event.clientX, event.clientY],
      grip: [x - at[0], y - at[1]],
      moved: false,
      preview: addSvg("g", "", stage.layers.previews),
      picture: addSvg("g", "mg-held", stage.layers.held),
    };
    this.#touches.set(event.pointerId, touch);
    this.#pictured.add(touch);
    if (!target.drag || target.drag.lattice) return;
    this.#dress(touch);
    this.#hideTwins();
    stage.send({ kind: "grab", name: target.id });
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const touch = this.#touches.get(event.pointerId);
    if (!touch) return this.#hover(event);
    touch.moved ||= distance(touch.start, [event.clientX, event.clientY]) > TAP_PIXELS;
    if (!touch.moved || !touch.target.drag) return;
    const [x, y] = this.#stage.locate(event);
    touch.at = [x - touch.grip[0], y - touch.grip[1]];
    if (touch.target.drag.lattice) touch.at = confine(touch.target.drag.lattice, touch.at);
    this.#place(touch);
    this.#stage.aimAt(this.#stage.targets.previewedAt(touch.at));
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const target = this.#stage.targets.under(event);
    this.#stage.svg.style.cursor = target?.drag ? "grab" : target ? "pointer" : "";
    this.#stage.aimAt(target?.aim?.fits === false ? undefined : target);
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const touch = this.#touches.get(event.pointerId);
    if (!touch) return;
    this.#touches.delete(event.pointerId);
    if (touch.moved) touch.at = snapOf(touch) ?? touch.at;
    this.#place(touch);
    touch.preview.remove();
    this.#stage.aimAt(undefined);
    this.#stage.send(this.#gesture(touch, event), () => {
      this.#pictured.delete(touch);
      this.#hideTwins();
      this.#lead();
      // The canvas shows its new frame a little after the overlay has its own.
      requestAnimationFrame(() => touch.picture.remove());
    });
  }

  /**
   * @param {Touch} touch
   * @param {PointerEvent} event
   * @returns {Gesture}
   */
  #gesture({ target, moved, at }, event) {
    const { targets, echo } = this.#stage;
    const isEcho = echo.swallows();
    if (event.type === "pointercancel") return { kind: "release" };
    if (moved && target.drag) return { kind: "drop", name: target.id, at };
    if (isEcho || (moved && targets.under(event)?.id !== target.id)) return { kind: "release" };
    const beneath = target.sheer ? targets.under(event, (one) => !one.drag) : undefined;
    return { kind: "tap", name: (beneath ?? target).id };
  }

  /** @param {Touch} touch */
  #dress(touch) {
    const twin = this.#twins().find((sprite) => sprite.dataset.target === touch.target.id);
    touch.picture.innerHTML = twin?.innerHTML ?? touch.target.picture;
    this.#place(touch);
  }

  /** @param {Touch} touch */
  #place(touch) {
    const { target, at, moved } = touch;
    if (!target.drag || !moved) return;
    if (target.drag.lattice) {
      const [x, y] = nearestOn(target.drag.lattice, at);
      const radius = this.#stage.svg.viewBox.baseVal.height / 30;
      touch.preview.innerHTML = `<circle class="mg-landing" cx="${x}" cy="${y}" r="${radius}"/>`;
      return this.#lead();
    }
    touch.picture.setAttribute("transform", translate(target.drag.handle, at));
    showPreview(touch.preview, target, snapOf(touch));
  }

  /** Have the followers show the handles where the fingers have them. */
  #lead() {
    const leading = [...this.#pictured].filter(({ target, moved }) => moved && target.drag?.lattice);
    this.#stage.svg.dataset.following = String(leading.length > 0);
    this.#stage.followers.follow(
      new Map(leading.map(({ target, at }) => [target.id, at])),
      new Map(leading.map(({ target, at }) => [target.id, readingOn(target.drag?.lattice, at)])),
    );
  }

  /** The sprites that stand in for a target, and would show it twice while it is dragged. */
  #twins() {
    const sprites = /** @type {SVGGElement[]} */ ([...this.#stage.layers.sprites.children]);
    return sprites.filter((sprite) => sprite.dataset.target);
  }

  #hideTwins() {
    const dragged = [...this.#pictured].map(({ target }) => target.id);
    for (const twin of this.#twins()) {
      twin.style.visibility = dragged.includes(twin.dataset.target ?? "") ? "hidden" : "";
    }
  }
}

/** @param {Touch} touch */
function snapOf({ target, at }) {
  if (target.drag?.lattice) return nearestOn(target.drag.lattice, at);
  const nearest = cheapest(target.drag?.snaps ?? [], (snap) => distance(snap, at));
  return nearest && distance(nearest, at) <= SNAP_DISTANCE ? nearest : undefined;
}
