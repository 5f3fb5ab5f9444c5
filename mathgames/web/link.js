// The line to the kernel.
//
// Gestures go one at a time, each stamped with the newest frame. The kernel plays a gesture only
// on the frame that it names, so a late or repeated message does nothing, and a quick hand loses
// nothing.

const PATIENCE_MS = 2500;

/**
 * The cells of one open notebook are one page. Each has its own copy of this module.
 * @type {WeakMap<object, {id: string, links: number}>}
 */
const pages = (/** @type {any} */ (globalThis).mathgamesPages ??= new WeakMap());

const randomId = () => Math.random().toString(36).slice(2);

const CHOSEN = "mathgames:chosen";
const narrow = matchMedia("(max-width: 520px)");

/** What the user last chose in this browser, or else its own language. language.js reads it too. */
function wishes() {
  const lang = navigator.languages.map((tag) => tag.slice(0, 2)).find((one) => ["fr", "en"].includes(one));
  try {
    return { lang: localStorage["mathgames:lang"] ?? lang, level: localStorage["mathgames:level"] };
  } catch {
    return { lang };
  }
}

/** @param {string} part "lang" or "level". @param {string} value */
export function rememberChoice(part, value) {
  try {
    localStorage.setItem(`mathgames:${part}`, value);
    dispatchEvent(new Event(CHOSEN));
  } catch {
    // Storage may be forbidden. The choice then holds only where it was made.
  }
}

/**
 * When a phone is turned, or a choice is made that all the widgets of a notebook follow.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onBrowserChange(listener, signal) {
  addEventListener(CHOSEN, listener, { signal });
  narrow.addEventListener("change", listener, { signal });
}

export class Link {
  #transport;
  #stopListening;
  #page;
  #onReply;
  #onSlow;
  #frame = -1;
  #timer = 0;
  /** @type {{gesture: Gesture, id: string, held: string[], then?: () => void}[]} */
  #queue = [];

  /**
   * @param {Transport} transport
   * @param {(reply: Reply) => void} onReply
   * @param {() => void} onSlow
   */
  constructor(transport, onReply, onSlow) {
    this.#transport = transport;
    this.#onReply = onReply;
    this.#onSlow = onSlow;
    const known = pages.get(transport.document);
    this.#page = known?.links ? known : { id: randomId(), links: 0 };
    this.#page.links += 1;
    pages.set(transport.document, this.#page);
    this.#stopListening = transport.listen(this.#receive);
  }

  get page() {
    return this.#page.id;
  }

  get isIdle() {
    return this.#queue.length === 0;
  }

  /**
   * @param {Gesture} gesture
   * @param {string[]} held The targets under a finger, which the canvas must leave out.
   * @param {() => void} [then] Called once the kernel's answer is on show.
   */
  send(gesture, held, then) {
    this.#queue.push({ gesture, held, then, id: randomId() });
    if (this.#queue.length === 1) this.#sendFirst();
    const [, part, value] = gesture.name?.match(/^settings:(\w+):(\w+)$/) ?? [];
    if (part) rememberChoice(part, value);
  }

  /** After the line was down: the gesture that is on its way may never have arrived. */
  repeat() {
    clearTimeout(this.#timer);
    this.#sendFirst();
  }

  close() {
    this.#page.links -= 1;
    clearTimeout(this.#timer);
    this.#stopListening();
  }

  #sendFirst() {
    const { gesture, id, held } = this.#queue[0];
    this.#timer = setTimeout(this.#onSlow, PATIENCE_MS);
    try {
      this.#transport.send({ ...gesture, ...wishes(), narrow: narrow.matches, id, held, frame: this.#frame, page: this.page });
    } catch {
      this.#onSlow(); // Jupyter throws when the kernel is gone
    }
  }

  /** @param {Reply} reply */
  #receive = (reply) => {
    this.#frame = reply.frame;
    const answered = reply.answers && this.#queue[0]?.id === reply.answers ? this.#queue.shift() : undefined;
    if (answered) {
      clearTimeout(this.#timer);
      if (!this.isIdle) this.#sendFirst();
    }
    this.#onReply(reply);
    answered?.then?.();
  };
}
