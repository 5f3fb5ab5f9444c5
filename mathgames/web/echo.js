// Children tap twice: out of habit, or because the first tap has not been answered yet.
// The second tap counts only on a button that is made to be repeated.

import { distance } from "./dom.js";

const ECHO_MS = 400;
/** How far a second tap may stray. Buttons are farther apart than squares. */
const ECHO_PIXELS = { scene: 12, button: 30 };

/** @type {(view: View | undefined, id: string | undefined) => boolean} */
const repeats = (view, id) => Boolean(view?.buttons.find((one) => one.id === id)?.repeats);

export class Echo {
  /** @type {{at: Spot, time: number, button: string | undefined} | undefined} */
  #last;
  /** Whether the latest press is the second of a double tap. */
  #isHeard = false;
  /** The button of the latest gesture, if that was a press. @type {string | undefined} */
  #sent;

  /**
   * @param {PointerEvent} event
   * @param {View | undefined} view
   */
  note({ clientX, clientY, timeStamp, target }, view) {
    /** @type {Spot} */
    const at = [clientX, clientY];
    const button = target instanceof Element ? target.closest("button")?.dataset.id : undefined;
    const last = this.#last;
    this.#last = { at, time: timeStamp, button };
    if (!last || timeStamp - last.time >= ECHO_MS) this.#isHeard = false;
    else if (button && button === last.button) this.#isHeard = !repeats(view, button);
    else this.#isHeard = distance(at, last.at) < ECHO_PIXELS[last.button ? "button" : "scene"];
  }

  /** Whether to ignore the press that is ending. It is ignored once. */
  swallows() {
    const wasHeard = this.#isHeard;
    this.#isHeard = false;
    return wasHeard;
  }

  /**
   * Whether a gesture, by pointer or by key, only presses again a button that awaits its answer.
   * @param {Gesture} gesture
   * @param {View | undefined} view
   * @param {boolean} isBusy
   */
  insists({ kind, name }, view, isBusy) {
    const before = this.#sent;
    this.#sent = kind === "press" ? name : undefined;
    return isBusy && kind === "press" && name === before && !repeats(view, name);
  }
}
