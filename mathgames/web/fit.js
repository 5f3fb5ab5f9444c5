// The scene takes the height that the rest of the game leaves in the window, or in a box around it.

const LEAST_HEIGHT = 140;
const PHONE_WIDTH = 520;
const EDGE = 4;
/** What must be in view together. A phone has no room for the panel too. */
const ESSENTIALS = ".mg-scene, .mg-note, .mg-forms, .mg-choices, .mg-tools";

export class Fit {
  #root;
  #game;
  #isHeld;
  #subject = "";
  /** For as long as it stays, the scene never grows and the note never shrinks, so neither bounces. */
  #setting = "";
  #tallest = Infinity;

  /**
   * @param {HTMLElement} root
   * @param {() => boolean} isHeld Whether something is being dragged.
   * @param {AbortSignal} signal
   */
  constructor(root, isHeld, signal) {
    this.#root = root;
    this.#game = /** @type {HTMLElement} */ (root.querySelector(".mg-game"));
    this.#isHeld = isHeld;
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.update()));
    for (const box of clippingBoxes(root)) observer.observe(box);
    window.addEventListener("resize", () => this.update(), { signal });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** @param {string} subject Changes when the game shows something else. */
  update(subject = this.#subject) {
    this.#subject = subject;
    const root = this.#root;
    const [scene, note] = /** @type {HTMLElement[]} */ ([".mg-scene", ".mg-note"].map((one) => root.querySelector(one)));
    // A tablet's keyboard may take half of the window, but only for a while.
    const isTyping = root.querySelector(".mg-field:focus") && matchMedia("(pointer: coarse)").matches;
    if (!scene?.getClientRects().length || this.#isHeld() || (isTyping && this.#setting.startsWith(subject))) return;

    const reserved = note.style.minHeight;
    note.style.minHeight = "";
    const { room, rest } = this.#measure(scene);
    const setting = [subject, Math.round(room), root.clientWidth].join();
    if (setting === this.#setting) note.style.minHeight = reserved;
    else this.#tallest = Infinity;
    this.#setting = setting;
    this.#tallest = Math.min(this.#tallest, Math.max(LEAST_HEIGHT, room - rest), this.#sharpest());
    this.#game.style.setProperty("--mg-tallest", `${Math.floor(this.#tallest)}px`);
    const isAbove = note.getBoundingClientRect().bottom <= scene.getBoundingClientRect().top;
    if (isAbove) note.style.minHeight = `${note.getBoundingClientRect().height}px`;
  }

  /**
   * Around a scene that is far too tall, a box that grows with its content is told from one that does not.
   * @param {Element} scene
   */
  #measure(scene) {
    const [root, game] = [this.#root, this.#game];
    game.classList.add("mg-measuring");
    const isFull = root.dataset.full === "true";
    const boxes = isFull ? [root] : clippingBoxes(root);
    const room = Math.min(isFull ? Infinity : roomInWindow(root), ...boxes.map((box) => box.clientHeight - (box === root ? 0 : EDGE)));
    const parts = root.clientWidth > PHONE_WIDTH ? `${ESSENTIALS}, .mg-panel, .mg-readings` : ESSENTIALS;
    const frame = game.getBoundingClientRect();
    const lowest = Math.max(...[...game.querySelectorAll(parts)].map((part) => part.getBoundingClientRect().bottom));
    const bottom = lowest + parseFloat(getComputedStyle(game).paddingBottom) + 1;
    const rest = bottom - frame.top - scene.getBoundingClientRect().height;
    game.classList.remove("mg-measuring");
    return { room, rest };
  }

  /** The height beyond which a canvas would blur. */
  #sharpest() {
    const canvas = this.#root.querySelector("canvas");
    const aspect = Number(this.#root.style.getPropertyValue("--mg-aspect"));
    return canvas ? Math.min(canvas.height, canvas.width / aspect) / Math.min(devicePixelRatio, 2) : Infinity;
  }
}

/**
 * The root, and the boxes around it that cut off or scroll what they cannot hold.
 * @param {HTMLElement} root
 */
function clippingBoxes(root) {
  const boxes = [root];
  for (let box = root.parentElement; box && box !== document.body; box = box.parentElement) {
    if (box.clientHeight && getComputedStyle(box).overflowY !== "visible") boxes.push(box);
  }
  return boxes;
}

/** @param {HTMLElement} root */
function roomInWindow(root) {
  if (root.matches(".widget-box")) {
    // Colab and VS Code show a widget in a frame that grows with it, so the screen is the limit.
    return window === window.top ? innerHeight - EDGE : screen.availHeight * 0.7;
  }
  // On a page of its own, the page's heading stays in view too.
  const above = root.getBoundingClientRect().top + scrollY;
  return innerHeight - EDGE - (above < innerHeight / 4 ? above : 0);
}
