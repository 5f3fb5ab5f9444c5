// The button that has a game fill the screen. Where a browser refuses, the game fills the window.

import { addHtml } from "./dom.js";

const CORNERS = {
  outwards: "M2 8V2h6M14 2h6v6M20 14v6h-6M8 20H2v-6",
  inwards: "M2 8h6V2M14 2v6h6M20 14h-6v6M8 20v-6H2",
};

export class FullScreen {
  #button;
  #onChange;
  /** The game's root and the boxes around it, while it fills the screen. @type {HTMLElement[]} */
  #boxes = [];

  /**
   * @param {HTMLElement} parent
   * @param {() => void} onChange
   * @param {AbortSignal} signal
   */
  constructor(parent, onChange, signal) {
    this.#onChange = onChange;
    this.#button = Object.assign(addHtml("button", "mg-button", parent), { type: "button" });
    this.#button.dataset.id = "full-screen";
    this.#button.innerHTML = `<svg viewBox="0 0 22 22" aria-hidden="true">
      <path fill="none" stroke="currentColor" stroke-width="2.2"/></svg><span class="mg-label"></span>`;
    this.#show(false);
    this.#button.addEventListener("click", () => (this.#boxes.length ? this.#leave() : this.#enter()));
    // Safari has only the prefixed names before 16.4, and neither on a phone.
    for (const name of ["fullscreenchange", "webkitfullscreenchange"]) {
      document.addEventListener(name, () => filling() || this.#leave(), { signal });
    }
    window.addEventListener("keydown", ({ key }) => key === "Escape" && this.#leave(), { capture: true, signal });
    signal.addEventListener("abort", () => this.#leave());
  }

  /** @param {string} name */
  set name(name) {
    this.#button.title = /** @type {Element} */ (this.#button.lastElementChild).textContent = name;
  }

  #enter() {
    /** @type {any} */
    const root = this.#button.closest(".mg-root");
    for (let box = root; box; box = box.parentElement) this.#boxes.push(box);
    this.#dress(true);
    (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root)?.catch(() => {});
  }

  #leave() {
    if (!this.#boxes.length) return;
    const page = /** @type {any} */ (document);
    if (filling()) (page.exitFullscreen ?? page.webkitExitFullscreen).call(page)?.catch(() => {});
    this.#dress(false);
    this.#boxes = [];
  }

  /** @param {boolean} isFull */
  #dress(isFull) {
    const [root, ...around] = this.#boxes;
    root.dataset.full = String(isFull);
    for (const box of around) box.classList.toggle("mg-around-full", isFull);
    this.#show(isFull);
    this.#onChange();
  }

  /** @param {boolean} isFull */
  #show(isFull) {
    this.#button.setAttribute("aria-pressed", String(isFull));
    this.#button.querySelector("path")?.setAttribute("d", isFull ? CORNERS.inwards : CORNERS.outwards);
  }
}

const filling = () => document.fullscreenElement ?? /** @type {any} */ (document).webkitFullscreenElement;
