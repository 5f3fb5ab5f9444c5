// The invisible paths that can be picked, and the previews of where things would land.

import { addSvg, cheapest, distance, reconcile, setAttributes, translate } from "./dom.js";

export class Targets {
  #layer;
  /** @type {Map<string, Target>} */
  #byId = new Map();
  /** The one target of each group that Tab stops on. @type {Map<string, string>} */
  #stops = new Map();

  /** @param {SVGGElement} layer */
  constructor(layer) {
    this.#layer = layer;
    layer.addEventListener("focusin", (event) => {
      const target = this.of(event.target);
      if (target) this.#stops.set(target.group, target.id);
      this.#markStops();
    });
  }

  /** @param {Target[]} targets */
  show(targets) {
    this.#byId = new Map(targets.map((target) => [target.id, target]));
    for (const { group, id } of targets) {
      if (!this.#byId.has(this.#stops.get(group) ?? "")) this.#stops.set(group, id);
    }
    reconcile(
      this.#layer,
      targets,
      () => addSvg("path", "mg-target", this.#layer),
      (element, target) =>
        setAttributes(element, {
          d: target.outline,
          transform: target.shrunk && `translate(${target.shrunk.at}) scale(${target.shrunk.scale})`,
          role: "button",
          "data-group": target.group,
          "aria-label": target.name,
          "aria-pressed": target.chosen,
          "stroke-width": target.reach * 2,
        }),
    );
    this.#markStops();
  }

  /** @param {string | null | undefined} id */
  get(id) {
    return this.#byId.get(id ?? "");
  }

  /** @param {EventTarget | null | undefined} element */
  of(element) {
    const isOurs = element instanceof SVGPathElement && element.parentNode === this.#layer;
    return isOurs ? this.get(element.dataset.id) : undefined;
  }

  get elements() {
    return /** @type {SVGPathElement[]} */ ([...this.#layer.children]);
  }

  /**
   * The target under a point of the window: the one in hand, else one that can be dragged, and
   * of several handles or miniatures the nearest.
   * @param {{clientX: number, clientY: number}} point
   * @param {(target: Target) => boolean} [isWanted]
   */
  under({ clientX, clientY }, isWanted = () => true) {
    const hits = document.elementsFromPoint(clientX, clientY).flatMap((hit) => this.of(hit) ?? []);
    const wanted = hits.filter(isWanted);
    const toScene = this.#layer.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScene);
    /** @param {Target} hit */
    const rank = (hit) => (hit.sheer && hit.drag ? 0 : this.#gap(hit, [x, y]) + (hit.drag ? 1 : 10));
    return (
      cheapest(wanted, ({ drag }) => (drag?.lattice ? distance(drag.handle, [x, y]) : Infinity)) ??
      cheapest(wanted, rank)
    );
  }

  /**
   * The target at a spot of the scene that has a preview of its own.
   * @param {Spot} at
   */
  previewedAt(at) {
    const point = new DOMPoint(...at);
    return this.of(this.elements.find((one) => this.of(one)?.preview && one.isPointInFill(point)));
  }

  /**
   * Fill a group with what a tap on a target would do.
   * @param {SVGGElement} group
   * @param {Target | undefined} target
   */
  showAim(group, target) {
    const aim = target?.aim;
    if (target?.preview) group.innerHTML = `<g class="mg-preview">${target.preview}</g>`;
    else showPreview(group, this.get(aim?.target), aim?.to, aim?.fits);
  }

  /**
   * 0 on a target itself. Within its reach 1, or for a miniature the more the farther its middle is.
   * @param {Target} target
   * @param {Spot} at
   */
  #gap(target, at) {
    if (!target.drag && !target.shrunk) return 0;
    const path = this.elements.find(({ dataset }) => dataset.id === target.id);
    const spot = atFullSize(target, at);
    if (!path || path.isPointInFill(new DOMPoint(...spot))) return 0;
    const { x, y, width, height } = path.getBBox();
    return 1 + (target.shrunk?.scale ?? 0) * distance(spot, [x + width / 2, y + height / 2]);
  }

  #markStops() {
    const stops = new Set(this.#stops.values());
    for (const element of this.elements) {
      element.tabIndex = stops.has(element.dataset.id ?? "") ? 0 : -1;
    }
  }
}

/**
 * The spot of a target that a spot of its miniature stands for.
 * @type {(target: Target, spot: Spot) => Spot}
 */
export function atFullSize({ shrunk }, [x, y]) {
  return shrunk ? [(x - shrunk.at[0]) / shrunk.scale, (y - shrunk.at[1]) / shrunk.scale] : [x, y];
}

/**
 * Fill a group with the ghost of a target whose handle is at some spot, or empty it.
 * @param {SVGGElement} group
 * @param {Target | undefined} target
 * @param {Spot | undefined} at
 * @param {boolean} [fits]
 */
export function showPreview(group, target, at, fits = true) {
  if (!target?.drag || !at) return group.replaceChildren();
  const transform = translate(target.drag.handle, at);
  group.innerHTML = `<g class="mg-preview" data-fits="${fits}" transform="${transform}">
    <g>${target.picture}</g><path d="${target.outline}"/></g>`;
}
