// Fields to type in. What is typed goes to the kernel after a pause, and before any other gesture.

import { addHtml, reconcile, setAttributes } from "./dom.js";

const PAUSE_MS = 500;

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

export class Forms {
  /** @type {Form[]} */
  #forms = [];
  /** Fields whose text the kernel has not been sent. @type {Set<Field>} */
  #unsent = new Set();
  /** A field for each message that is on its way. @type {Field[]} */
  #unanswered = [];
  #timer = 0;
  #parent;
  #send;

  /**
   * @param {HTMLElement} parent
   * @param {(gesture: Gesture, then?: () => void) => void} send
   */
  constructor(parent, send) {
    this.#parent = parent;
    this.#send = send;
  }

  /** @param {Form[]} forms */
  show(forms) {
    this.#forms = forms;
    reconcile(this.#parent, forms, makeForm, (element, form) => this.#update(element, form));
  }

  flush() {
    clearTimeout(this.#timer);
    const inputs = [...this.#unsent];
    this.#unsent.clear();
    for (const input of inputs) {
      this.#unanswered.push(input);
      this.#send({ kind: "type", name: input.dataset.id, text: input.value }, () => {
        this.#unanswered.shift();
        this.show(this.#forms);
      });
    }
  }

  /**
   * @param {HTMLElement} element
   * @param {Form} form
   */
  #update(element, { label, fields, columns, submit, bracketed, longest }) {
    const [title, box] = /** @type {HTMLElement[]} */ ([...element.children]);
    title.textContent = label;
    setAttributes(element, { "aria-label": label || null, "data-bracketed": bracketed });
    // A field whose example has words in it takes a sentence, such as a move.
    element.dataset.wide = String(fields.some(({ example }) => /\p{L}{3}/u.test(example)));
    box.style.setProperty("--mg-columns", String(columns));
    const make = (/** @type {{lines: number}} */ { lines }) =>
      this.#watched(lines > 1 ? makeBox(box, lines, longest) : this.#makeInput(box));
    reconcile(box, fields, make, (input, { name, text, example }) => {
      setAttributes(input, { "aria-label": name, placeholder: example, "data-submit": submit });
      const isAhead = this.#unsent.has(input) || this.#unanswered.includes(input);
      if (!isAhead && input.value !== text) input.value = text;
      showLength(input);
    });
  }

  /** @param {Field} input */
  #watched(input) {
    input.addEventListener("input", () => {
      showLength(input);
      this.#unsent.add(input);
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.flush(), PAUSE_MS);
    });
    input.addEventListener("blur", () => this.flush());
    return input;
  }

  /** @param {HTMLElement} parent */
  #makeInput(parent) {
    const input = addHtml("input", "mg-field", parent);
    setAttributes(input, {
      type: "text",
      autocomplete: "off",
      autocapitalize: "off",
      autocorrect: "off",
      spellcheck: false,
      enterkeyhint: "done",
      maxlength: 500,
    });
    input.addEventListener("keydown", ({ key, isComposing, repeat }) => {
      if (key !== "Enter" || isComposing || repeat) return;
      const { submit } = input.dataset;
      const next = [...this.#parent.querySelectorAll("input")].find(({ dataset }) => dataset.id === submit);
      if (next) next.focus();
      else this.#send({ kind: "press", name: submit });
    });
    return input;
  }
}

/** For sentences, in which Enter starts a line. @type {(parent: Element, rows: number, maxLength: number) => Field} */
const makeBox = (parent, rows, maxLength) =>
  Object.assign(addHtml("textarea", "mg-field", parent), { rows, maxLength, autocomplete: "off" });

/** @param {Field} input */
function showLength(input) {
  if (!(input instanceof HTMLTextAreaElement && input.parentElement)) return;
  const { value, maxLength } = input;
  setAttributes(input.parentElement, { "data-length": `${value.length} / ${maxLength}`, "data-full": value.length >= maxLength });
}

function makeForm() {
  const element = Object.assign(document.createElement("div"), { className: "mg-form" });
  element.role = "group";
  addHtml("span", "mg-form-label", element);
  addHtml("div", "mg-fields", element);
  return element;
}
