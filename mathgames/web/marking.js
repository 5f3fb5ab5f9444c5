// The marking screen. Python writes its HTML; marking/requests.py serves its forms.

import { saveFile, sendFiles } from "./files.js";
import { Link, rememberChoice } from "./link.js";

const LOOK_EVERY_MS = 2000;

class MarkingView {
  /** @param {HTMLElement} root @param {Transport} transport @param {Preparing} prepare */
  constructor(root, transport, prepare) {
    this.prepare = prepare;
    this.link = new Link(transport, (reply) => this.hear(reply), () => {});
    this.root = root;
    this.desk = document.createElement("div");
    this.status = Object.assign(document.createElement("p"), { role: "status", className: "mg-said" });
    this.bar = Object.assign(document.createElement("progress"), { hidden: true });
    /** @type {HTMLIFrameElement | null} */
    this.frame = null;
    root.classList.add("mg-marking", "tex2jax_ignore");
    root.tabIndex = -1;
    root.append(this.desk, this.bar);
    /** @type {Reply | undefined} */
    this.heard = undefined;
    /** @type {Partial<MarkingScreen>} */
    this.shown = {};
    /** @type {{isProjected?: boolean} | null} What the teacher was looking at in the report. */
    this.outlook = null;
    this.queue = Promise.resolve();
    this.closing = new AbortController();
    this.listen();
    this.timer = setInterval(() => this.look(), LOOK_EVERY_MS);
    this.act(() => this.ask({ do: "look" }));
  }

  listen() {
    const { root } = this;
    // A letter that reached the notebook would be an order to it.
    root.addEventListener("keydown", (event) => event.stopPropagation());
    root.addEventListener("submit", (event) => this.submit(event));
    // The second of a double click would mark the group that has just come under the pointer.
    root.addEventListener("click", (event) => {
      if (event.detail > 1 && /** @type {Element} */ (event.target).closest(".mg-pile button")) event.preventDefault();
    });
    root.addEventListener("change", ({ target }) => this.change(/** @type {HTMLInputElement} */ (target)));
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      root.addEventListener(type, (event) => this.drag(event));
    }
    const remember = (/** @type {MessageEvent} */ { source, data }) => {
      if (source && source === this.frame?.contentWindow) this.outlook = data;
    };
    addEventListener("message", remember, { signal: this.closing.signal });
  }

  close() {
    clearInterval(this.timer);
    this.closing.abort();
    this.link.close();
  }

  /** @param {SubmitEvent} event */
  submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const request = Object.fromEntries(new FormData(form, event.submitter));
    if (request.do === "language" && event.submitter) rememberChoice("lang", event.submitter.lang);
    this.act(() => ("resets" in form.dataset ? this.askAndGoOn(request, form) : this.ask(request)));
  }

  /** A form that has served is emptied, and the keyboard goes on to the next. @param {object} request @param {HTMLFormElement} form */
  async askAndGoOn(request, form) {
    const forms = () => [...this.desk.querySelectorAll("[data-resets]")];
    const place = form.querySelector("input:focus") ? forms().indexOf(form) : -1;
    const reply = await this.ask(request, () => form.reset());
    const next = /** @type {HTMLElement | null} */ (forms()[place]?.querySelector("[required]"));
    if (!reply.failure) next?.focus({ preventScroll: true });
    return reply;
  }

  /** @param {HTMLInputElement} field */
  change(field) {
    const slot = field.closest("[data-slot]")?.getAttribute("data-slot");
    if (slot && field.files) {
      this.upload(slot, [...field.files]);
      field.value = "";
    } else if ("submits" in field.dataset) field.form?.requestSubmit();
  }

  /** @param {DragEvent} event */
  drag(event) {
    const slot = /** @type {Element} */ (event.target).closest("[data-slot]")?.getAttribute("data-slot");
    if (!slot) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "drop") this.upload(slot, [...(event.dataTransfer?.files ?? [])]);
  }

  /** @param {string} slot @param {File[]} given */
  upload(slot, given) {
    if (!given.length) return;
    this.act(async () => {
      const files = slot === "lesson" ? await this.prepare(given) : given;
      const reply = await this.ask({ do: "announce", files: files.map((one) => [one.name, one.size]) });
      if (reply.failure) return reply;
      await sendFiles(files, (text, share) => {
        this.bar.value = share;
        return this.exchange({ kind: "chunk", text });
      });
      this.bar.removeAttribute("value");
      return this.ask({ do: "upload", slot });
    });
  }

  /** One thing at a time, in the order that the teacher did them. @param {() => Promise<Reply>} work */
  act(work) {
    this.queue = this.queue.then(async () => {
      this.say(this.shown.busy ?? "", true);
      const { failure = "" } = await work();
      this.say(failure, false);
      if (failure) this.status.scrollIntoView({ block: "nearest" });
    });
  }

  look() {
    // A rewrite would close a list that is open, or take a mistake off the projector.
    const isChoosing = CSS.supports("selector(:open)") && this.desk.querySelector("select:open");
    if (!this.shown.follows || !this.link.isIdle || isChoosing || this.outlook?.isProjected) return;
    this.queue = this.queue.then(() => this.ask({ do: "look" })).then(() => {});
  }

  /** @param {string} text @param {boolean} isBusy */
  say(text, isBusy) {
    this.status.textContent = text;
    this.root.dataset.busy = String(isBusy);
    Object.assign(this.bar, { hidden: !isBusy, ariaLabel: text }).removeAttribute("value");
  }

  /** @param {object} request @param {() => void} [onSuccess] */
  async ask(request, onSuccess) {
    const { edition, digest } = this.shown;
    const reply = await this.exchange({ kind: "request", request, edition, digest });
    if (!reply.failure) onSuccess?.();
    if (reply.screen) this.show(reply.screen);
    if (reply.download) saveFile(reply.download);
    return reply;
  }

  /** @param {Gesture} message @returns {Promise<Reply>} */
  exchange(message) {
    return new Promise((resolve) => this.link.send(message, [], () => resolve(/** @type {Reply} */ (this.heard))));
  }

  /** @param {Reply} reply */
  hear(reply) {
    this.heard = reply;
    if (reply.progress) this.bar.value = reply.progress;
  }

  /** @param {MarkingScreen} screen */
  show({ html, report, ...screen }) {
    if (html !== undefined) this.rewrite(html);
    if (report !== undefined) this.hang(report, screen.title);
    this.root.lang = screen.lang;
    this.shown = screen;
  }

  /** A new frame each time: a reused one fills the history. @param {string} report @param {string} title */
  hang(report, title) {
    this.frame?.remove();
    if (!report) return;
    const frame = Object.assign(document.createElement("iframe"), { srcdoc: report, title });
    frame.sandbox.add("allow-scripts", "allow-modals", "allow-forms");
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(this.outlook, "*"));
    this.frame = this.root.appendChild(frame);
  }

  /** What is being typed, what is unfolded and the focus all stay. @param {string} html */
  rewrite(html) {
    const focused = this.desk.contains(document.activeElement) && document.activeElement;
    const caret = focused instanceof HTMLInputElement ? focused.selectionStart : null;
    const kept = [...this.desk.querySelectorAll("[data-kept], details[open]")];
    const scrolled = [...this.desk.querySelectorAll("[data-scrolls]")];
    const offsets = scrolled.map(({ scrollTop, scrollLeft }) => ({ scrollTop, scrollLeft }));
    this.desk.innerHTML = html;
    this.desk.querySelector(".mg-said")?.replaceWith(this.status);
    const again = (/** @type {Element} */ old) =>
      this.desk.querySelector(`[data-key="${CSS.escape(old.getAttribute("data-key") ?? "")}"]`);
    scrolled.forEach((old, index) => Object.assign(again(old) ?? {}, offsets[index]));
    for (const old of kept) {
      const state = old.matches("[type=checkbox]") ? { checked: old.matches(":checked") } : "value" in old ? { value: old.value } : { open: true };
      Object.assign(again(old) ?? {}, state);
    }
    if (!focused) return;
    const heir = /** @type {HTMLElement} */ (again(focused) ?? this.root);
    heir.focus({ preventScroll: true });
    if (heir instanceof HTMLInputElement && caret !== null) heir.setSelectionRange(caret, caret);
  }
}

/** @param {HTMLElement} element @param {Transport} transport @param {Preparing} prepare */
export function mountMarking(element, transport, prepare = async (files) => files) {
  return new MarkingView(element.appendChild(document.createElement("div")), transport, prepare);
}
