// The builder. Python writes its HTML; builder/requests.py serves what its `data-ask` say.

import { addHtml, isField } from "./dom.js";
import { saveFile, sendFiles } from "./files.js";
import { Link, rememberChoice } from "./link.js";
import { mountMarking } from "./marking.js";
import { morph } from "./morph.js";
import { mount } from "./overlay.js";

const TYPING_PAUSE_MS = 350;
const STEP_TYPE = "application/x-mathgames-step";

/** The boxes that state a question, which Enter goes through. */
const IN_TURN = "[data-in-turn] textarea:not(.mg-why *)";
const NEW_TITLE = ".mg-lesson-title [data-sample]";

/** @typedef {HTMLInputElement} Control Or a box, or a menu. */

/** So that typing replaces the kit's text. @param {Control | null} field */
const selectSample = (field) => field?.matches("[data-sample]") && field.select();

class BuilderView {
  /** @type {Partial<BuilderScreen>} */
  #shown = {};
  /** @type {Reply | undefined} */
  #heard;
  /** Fields whose text Python has not been sent. @type {Set<Control>} */
  #unsent = new Set();
  /** A field for each request that is on its way. @type {Element[]} */
  #unanswered = [];
  /** The stages inside this one. @type {Map<string, {holder: Element, close: () => void}>} */
  #held = new Map();
  /** @type {Map<string, (reply: Reply) => void>} */
  #listeners = new Map();
  /** Their addresses, by name. @type {Map<string, string>} */
  #thumbnails = new Map();
  /** @type {Control | null} */
  #pressed = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #timer = 0;
  #open = new AbortController();
  #root;
  #transport;
  #prepare;
  #link;

  /** @param {HTMLElement} root @param {Transport} transport @param {Preparing} prepare */
  constructor(root, transport, prepare) {
    this.#root = root;
    this.#transport = transport;
    this.#prepare = prepare;
    root.classList.add("mg-builder", "tex2jax_ignore");
    root.tabIndex = -1;
    const own = {
      ...transport,
      listen: (/** @type {(reply: Reply) => void} */ listener) =>
        transport.listen((news) => (news.channel ? news.reply && this.#listeners.get(news.channel)?.(news.reply) : listener(news))),
    };
    this.#link = new Link(own, (reply) => this.#hear(reply), () => {});
    this.#listen();
    this.#act(() => this.#ask({ do: "look" }));
    // In a notebook, the focus is the teacher's to give.
    this.#act(async () => root.closest(".widget-box") || this.#focus(NEW_TITLE));
  }

  close() {
    this.#flush();
    this.#open.abort();
    for (const { close } of this.#held.values()) close();
    this.#link.close();
  }

  #listen() {
    const [root, { signal }] = [this.#root, this.#open];
    /** @param {Event} event */
    const control = ({ target }) => (target instanceof HTMLElement && target.matches("[data-ask]") ? /** @type {Control} */ (target) : null);
    root.addEventListener("click", (event) => this.#click(event));
    root.addEventListener("input", (event) => this.#type(control(event)));
    root.addEventListener("change", (event) => this.#change(control(event)));
    root.addEventListener("focusout", () => this.#flush());
    root.addEventListener("keydown", (event) => {
      event.stopPropagation(); // a letter that reached the notebook would be an order to it
      const field = control(event);
      if (event.key !== "Enter" || event.shiftKey || !field?.matches(`[data-one-line], ${IN_TURN}`) || field.closest("[data-lines]")) return;
      event.preventDefault();
      this.#enter(field);
    });
    root.addEventListener("focusin", (event) => selectSample(control(event)));
    // A first press selects it too, and a second one places the caret.
    root.addEventListener("mousedown", (event) => {
      const [field, last] = [control(event), this.#pressed];
      this.#pressed = field;
      if (field === last || !field?.matches("[data-sample]")) return;
      event.preventDefault();
      field.focus();
      field.select();
    });
    // JupyterLab would answer a press of the mouse by giving the focus to the cell.
    root.addEventListener("mousedown", (event) => event.stopPropagation());
    // On the way down, since a stage keeps its keys to itself.
    addEventListener("keydown", (event) => this.#undoByKey(event), { capture: true, signal });
    // The file may have been edited meanwhile.
    const look = () => this.#waiting || this.#act(() => this.#ask({ do: "look" }));
    root.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && this.#shown.isOnDisk && look());
    addEventListener("focus", () => this.#shown.isOnDisk && look(), { signal });
    addEventListener("beforeunload", (event) => (this.#flush(), this.#unanswered.length && event.preventDefault()), { signal });
    for (const type of /** @type {const} */ (["dragstart", "dragover", "drop"])) {
      root.addEventListener(type, (event) => this.#drag(event));
    }
  }

  /** @param {MouseEvent} event */
  #click({ target, detail }) {
    const button = /** @type {Element} */ (target).closest("button");
    if (button?.dataset.copies) return this.#copy(button);
    if (button?.dataset.unfolds) return this.#unfold(`details[data-key=${button.dataset.unfolds}]`);
    const folded = /** @type {Element} */ (target).closest(".mg-stating > :not([open]) > summary");
    if (folded) requestAnimationFrame(() => folded.parentElement?.scrollIntoView({ block: "nearest" }));
    // The second of a double click would press what has just come under the pointer.
    if (!button?.dataset.ask || (detail > 1 && !button.matches(".mg-repeats"))) return;
    if (button.dataset.sure && !confirm(button.dataset.sure)) return;
    const request = JSON.parse(button.dataset.ask);
    if (request.do === "language") rememberChoice("lang", request.to);
    this.#request(request);
    if (request.do === "add") this.#act(async () => this.#focus(".mg-stating > :first-child [data-sample]:not(.mg-offers *)"));
    if (request.do === "new") this.#act(async () => this.#focus(NEW_TITLE));
  }

  /** @param {string} selector */
  #unfold(selector) {
    this.#root.querySelector(selector)?.setAttribute("open", "");
    this.#root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
    this.#focus(`${selector} textarea`);
  }

  /** @param {string} selector */
  #focus(selector) {
    /** @type {HTMLElement | null} */ (this.#root.querySelector(selector))?.focus({ preventScroll: true });
  }

  /** A school's plain HTTP has no other clipboard. @param {HTMLElement} button */
  #copy(button) {
    button.parentElement?.querySelector("input")?.select();
    if (document.execCommand("copy")) button.textContent = button.dataset.copies ?? "";
  }

  /** @param {Control | null} field */
  #type(field) {
    if (!field?.matches("textarea:not([data-late])")) return;
    this.#unsent.add(field);
    this.#root.dataset.busy = "true";
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), TYPING_PAUSE_MS);
  }

  /** @param {Control} field */
  #enter(field) {
    const next = () => {
      const boxes = /** @type {Control[]} */ ([...this.#root.querySelectorAll(IN_TURN)]);
      return boxes.includes(field) ? boxes[boxes.indexOf(field) + 1] : undefined;
    };
    this.#unsent.add(field);
    this.#flush();
    // After the last choice, the box for another has yet to come.
    if (next()) next()?.focus();
    else this.#act(async () => field.matches(":focus") && next()?.focus());
  }

  /** @param {Control | null} field */
  #change(field) {
    if (!field || field.matches("textarea:not([data-late])")) return;
    if (field.type === "file") {
      this.#upload(JSON.parse(field.dataset.ask ?? ""), [...(field.files ?? [])]);
      field.value = "";
    } else {
      this.#unsent.add(field);
      this.#flush();
    }
  }

  #flush() {
    clearTimeout(this.#timer);
    const fields = [...this.#unsent];
    this.#unsent.clear();
    for (const field of fields) {
      const request = { ...JSON.parse(field.dataset.ask ?? ""), value: field.type === "checkbox" ? field.checked : field.value };
      this.#unanswered.push(field);
      this.#act(async () => {
        await this.#ask(request);
        this.#unanswered.shift();
        this.#rewrite();
      });
    }
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const [target, key] = [/** @type {Element} */ (event.target), event.key.toLowerCase()];
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || !this.#root.contains(target)) return;
    if (isField(target) || target.closest("[data-holds]:not([data-holds=board])")) return;
    event.preventDefault();
    event.stopPropagation();
    this.#request({ do: key === "y" || event.shiftKey ? "redo" : "undo" });
  }

  /** Steps are dragged into order. @param {DragEvent} event */
  #drag(event) {
    const step = /** @type {Element} */ (event.target).closest?.("[data-step]")?.getAttribute("data-step");
    if (!step || !event.dataTransfer) return;
    if (event.type === "dragstart") return event.dataTransfer.setData(STEP_TYPE, step);
    if (!event.dataTransfer.types.includes(STEP_TYPE)) return;
    event.preventDefault();
    if (event.type === "drop") this.#request({ do: "move", step: Number(event.dataTransfer.getData(STEP_TYPE)), to: Number(step) });
  }

  /** @param {object} request @param {File[]} given */
  #upload(request, given) {
    if (!given.length) return;
    this.#act(async () => {
      const files = await this.#prepare(given);
      const { failure } = await this.#ask({ do: "announce", files: files.map((one) => [one.name, one.size]) });
      if (failure) return;
      await sendFiles(files, (text) => this.#exchange({ kind: "chunk", text }));
      await this.#ask(request);
    });
  }

  /** @param {object} request */
  #request(request) {
    this.#flush();
    this.#act(() => this.#ask(request));
  }

  /** One thing at a time, in the order that the teacher did them. @param {() => Promise<unknown>} work */
  #act(work) {
    this.#waiting += 1;
    this.#root.dataset.busy = "true";
    this.#queue = this.#queue.then(work).catch(console.error).then(() => {
      this.#waiting -= 1;
      this.#root.dataset.busy = String(this.#waiting + this.#unsent.size > 0);
    });
  }

  /** @param {object} request */
  async #ask(request) {
    const { lesson, digest } = this.#shown;
    const thumbnails = [...this.#thumbnails.keys()];
    const reply = await this.#exchange({ kind: "request", request: { ...request, lesson }, digest, thumbnails });
    if (reply.download) saveFile(reply.download);
    if (reply.goes) location.assign(reply.goes);
    return reply;
  }

  /** @param {Gesture} message @returns {Promise<Reply>} */
  #exchange(message) {
    return new Promise((resolve) => this.#link.send(message, [], () => resolve(/** @type {Reply} */ (this.#heard))));
  }

  /** @param {Reply} reply */
  #hear(reply) {
    this.#heard = reply;
    const { screen } = reply;
    this.#shown = { ...this.#shown, ...screen };
    for (const [name, svg] of Object.entries(screen?.thumbnails ?? {})) {
      this.#thumbnails.set(name, `data:image/svg+xml,${encodeURIComponent(svg)}`);
    }
    if (screen?.html) this.#rewrite();
  }

  #rewrite() {
    const root = this.#root;
    const { content } = Object.assign(document.createElement("template"), { innerHTML: this.#shown.html });
    for (const image of content.querySelectorAll("img[data-thumbnail]")) {
      image.setAttribute("src", this.#thumbnails.get(image.getAttribute("data-thumbnail") ?? "") ?? "");
    }
    const [hadFocus, chip] = [root.contains(document.activeElement), root.querySelector("[aria-current=step]")];
    /** @param {Element} field */
    const isAhead = (field) =>
      this.#unsent.has(/** @type {Control} */ (field)) || this.#unanswered.includes(field) || field.matches(":focus:read-write");
    morph(root, content, isAhead);
    root.lang = this.#shown.lang ?? "";
    this.#mountStages();
    if (hadFocus && !root.querySelector(":focus:enabled, :focus:not(button)")) root.focus({ preventScroll: true });
    const current = root.querySelector("[aria-current=step]");
    if (current === chip) return;
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    root.querySelector(".mg-stating")?.scrollTo(0, 0);
  }

  #mountStages() {
    for (const [channel, { holder, close }] of this.#held) {
      if (this.#root.contains(holder)) continue;
      close();
      this.#held.delete(channel);
    }
    for (const holder of /** @type {NodeListOf<HTMLElement>} */ (this.#root.querySelectorAll("[data-holds]:empty"))) {
      const channel = holder.dataset.holds ?? "";
      const overlay = () => addHtml("div", "mg-overlay", addHtml("div", "mg-game", addHtml("div", "mg-root", holder)));
      const line = this.#lineTo(channel);
      const stage = channel === "marking" ? mountMarking(holder, line, this.#prepare) : mount(overlay(), line);
      this.#held.set(channel, { holder, close: () => stage.close() });
    }
  }

  /** @param {string} channel @returns {Transport} */
  #lineTo(channel) {
    return {
      document: this.#transport.document,
      send: (message) => this.#transport.send({ channel, message }),
      listen: (listener) => {
        this.#listeners.set(channel, listener);
        return () => this.#listeners.delete(channel);
      },
    };
  }
}

/** @param {HTMLElement} element @param {Transport} transport @param {Preparing} prepare */
export function mountBuilder(element, transport, prepare = async (files) => files) {
  return new BuilderView(element.appendChild(document.createElement("div")), transport, prepare);
}
