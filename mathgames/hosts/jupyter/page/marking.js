// The marking widget's page. The kernel writes its HTML; ../marking_requests.py serves it.

const CHUNK_BYTES = 2_000_000;
const LOOK_EVERY_MS = 2000;

/**
 * @typedef {object} Reply
 * @property {string} [id] Of the request that it answers.
 * @property {number} [progress]
 * @property {string} [refusal]
 * @property {string} [download] The name of the file that is attached.
 * @property {string} [html] With it come all of the following.
 * @property {string} [report] Left out if the page has this edition.
 * @property {string} edition
 * @property {string} lang
 * @property {string} title
 * @property {string} busy
 * @property {boolean} follows
 */

class MarkingView {
  /** @param {any} model @param {HTMLElement} root */
  constructor(model, root) {
    this.model = model;
    this.root = root;
    this.desk = document.createElement("div");
    this.status = Object.assign(document.createElement("p"), { role: "status", className: "mg-said" });
    this.bar = Object.assign(document.createElement("progress"), { hidden: true });
    /** @type {HTMLIFrameElement | null} */
    this.frame = null;
    root.classList.add("mg-marking", "tex2jax_ignore");
    root.tabIndex = -1;
    root.append(this.desk, this.bar);
    /** @type {Map<string, (reply: Reply, file?: DataView<ArrayBuffer>) => void>} */
    this.waiting = new Map();
    /** @type {Partial<Reply>} */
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
    this.model.on("msg:custom", this.receive);
    // A letter that reached the notebook would be an order to it.
    root.addEventListener("keydown", (event) => event.stopPropagation());
    root.addEventListener("submit", (event) => this.submit(event));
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
    this.model.off("msg:custom", this.receive);
  }

  /** @param {SubmitEvent} event */
  submit(event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const request = Object.fromEntries(new FormData(form, event.submitter));
    this.act(() => this.ask(request));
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

  /** @param {string} slot @param {File[]} files */
  upload(slot, files) {
    if (!files.length) return;
    this.act(async () => {
      const reply = await this.ask({ do: "announce", files: files.map((one) => [one.name, one.size]) });
      if (reply.refusal) return reply;
      const whole = new Blob(files);
      for (let start = 0; start < whole.size; start += CHUNK_BYTES) {
        // What cannot be read, such as a folder, is left short, and the kernel says so.
        const chunk = await whole.slice(start, start + CHUNK_BYTES).arrayBuffer().catch(() => null);
        if (!chunk) break;
        this.bar.value = start / whole.size;
        await this.ask({}, chunk);
      }
      this.bar.removeAttribute("value");
      return this.ask({ do: "upload", slot });
    });
  }

  /** One thing at a time, in the order that the teacher did them. @param {() => Promise<Reply>} work */
  act(work) {
    this.queue = this.queue.then(async () => {
      this.say(this.shown.busy ?? "", true);
      this.say((await work()).refusal ?? "", false);
    });
  }

  look() {
    // A rewrite would close a list that is open, or take a mistake off the projector.
    const isChoosing = CSS.supports("selector(:open)") && this.desk.querySelector("select:open");
    if (!this.shown.follows || this.waiting.size || isChoosing || this.outlook?.isProjected) return;
    this.queue = this.queue.then(() => this.ask({ do: "look" })).then(() => {});
  }

  /** @param {string} text @param {boolean} isBusy */
  say(text, isBusy) {
    this.status.textContent = text;
    this.root.dataset.busy = String(isBusy);
    Object.assign(this.bar, { hidden: !isBusy, ariaLabel: text }).removeAttribute("value");
  }

  /** @param {object} request @param {ArrayBuffer} [chunk] @returns {Promise<Reply>} */
  ask(request, chunk) {
    const id = Math.random().toString(36);
    return new Promise((resolve) => {
      this.waiting.set(id, (reply, file) => {
        this.waiting.delete(id);
        if (reply.html) this.show(reply);
        if (reply.download && file) save(reply.download, file);
        resolve(reply);
      });
      this.model.send({ ...request, id, edition: this.shown.edition }, undefined, chunk ? [chunk] : []);
    });
  }

  /** @param {Reply} reply @param {DataView<ArrayBuffer>[]} [files] */
  receive = (reply, files) => {
    if (reply.progress) this.bar.value = reply.progress;
    this.waiting.get(reply.id ?? "")?.(reply, files?.[0]);
  };

  /** @param {Reply} reply */
  show({ report, ...reply }) {
    if (reply.html !== this.shown.html) this.rewrite(reply.html ?? "");
    if (report !== undefined) this.hang(report, reply.title);
    this.root.lang = reply.lang;
    this.shown = reply;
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
      const state = "value" in old ? { value: old.value } : { open: true };
      Object.assign(again(old) ?? {}, state);
    }
    if (!focused) return;
    const heir = /** @type {HTMLElement} */ (again(focused) ?? this.root);
    heir.focus({ preventScroll: true });
    if (heir instanceof HTMLInputElement && caret !== null) heir.setSelectionRange(caret, caret);
  }
}

/** @param {string} name @param {DataView<ArrayBuffer>} content */
function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  render({ model, el }) {
    const view = new MarkingView(model, el.appendChild(document.createElement("div")));
    return () => view.close();
  },
};
