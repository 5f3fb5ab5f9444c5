// Children double-click. The second click must not land on whatever the first one brought up.

import { distance } from "./dom.js";

const ECHO_MS = 400;
const ECHO_PIXELS = 12;

export class Echo {
  /** @type {{at: Spot, time: number, button: Element | null} | undefined} */
  #last;
  /** Whether the latest press repeats the one before, other than on the very same button. */
  #isHeard = false;

  /** @param {PointerEvent} event */
  note({ clientX, clientY, timeStamp, target }) {
    /** @type {Spot} */
    const at = [clientX, clientY];
    const button = target instanceof Element ? target.closest("button") : null;
    const last = this.#last;
    const repeats = last && timeStamp - last.time < ECHO_MS && distance(at, last.at) < ECHO_PIXELS;
    this.#isHeard = Boolean(repeats) && !(button && button === last?.button);
    this.#last = { at, time: timeStamp, button };
  }

  /** Whether to ignore the press that is ending. It is ignored once. */
  swallows() {
    const wasHeard = this.#isHeard;
    this.#isHeard = false;
    return wasHeard;
  }
}
