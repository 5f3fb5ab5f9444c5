// What stands around the scene: the question, the note and the buttons.

import { addHtml, keepPairsWhole, reconcile, setAttributes } from "./dom.js";

const SIGNS = { info: "", good: "✓", bad: "✗" };

export class Controls {
  #onPress;
  /** The button of the step on show. @type {HTMLElement | undefined} */
  #step;

  /**
   * @param {HTMLElement} el
   * @param {SVGSVGElement} svg Goes in its place among the controls, for the order of Tab.
   * @param {(id: string) => void} onPress
   */
  constructor(el, svg, onPress) {
    this.#onPress = onPress;
    this.bookTop = addHtml("div", "mg-book-top", el);
    this.steps = addHtml("div", "mg-step-list", this.bookTop);
    this.turns = addHtml("div", "mg-book-turns", this.bookTop);
    this.prose = addHtml("div", "", addHtml("div", "mg-prose tex2jax_ignore", el));
    this.head = addHtml("div", "mg-head", el);
    this.heading = addHtml("p", "mg-heading", this.head);
    this.badge = addHtml("span", "mg-badge", this.head);
    this.clock = addHtml("span", "mg-clock", this.head);
    const top = addHtml("div", "mg-top", el);
    this.note = addHtml("div", "mg-note", top);
    this.note.role = "status";
    this.bar = addHtml("div", "mg-bar", top);
    this.modes = addHtml("div", "mg-modes", this.bar);
    this.corner = addHtml("div", "mg-corner", this.bar);
    this.settings = addHtml("div", "", this.corner);
    el.append(svg);
    this.forms = addHtml("div", "mg-forms", el);
    this.choices = addHtml("div", "mg-choices", el);
    this.tools = addHtml("div", "mg-tools", el);
    this.panel = addHtml("div", "", addHtml("div", "mg-panel tex2jax_ignore", el));
    this.readings = addHtml("div", "mg-readings", el);
    this.bookFoot = addHtml("div", "mg-book-foot", el);
    this.title = addHtml("p", "mg-book-title", this.bookFoot);
    this.book = addHtml("div", "mg-book-buttons", this.bookFoot);
    this.voices = addHtml("div", "mg-voices", this.corner);
  }

  /**
   * @param {View} view
   * @param {boolean} isInUse Whether this view of the game has the focus.
   */
  show(view, isInUse) {
    this.head.hidden = !view.heading && !view.badge;
    this.heading.textContent = view.heading;
    keepPairsWhole(this.heading);
    this.badge.textContent = view.badge;
    this.badge.hidden = !view.badge;
    this.say(view.note, view.spoken);
    this.#showButtons(this.modes, view.buttons, ["mode"]);
    this.#showButtons(this.voices, view.buttons, ["voice"]);
    this.#showButtons(this.tools, view.buttons, ["move", "history"]);
    this.#showButtons(this.readings, view.buttons, ["reading"]);
    this.#showButtons(this.choices, view.buttons, ["choice"]);
    this.#showButtons(this.settings, view.buttons, ["settings"]);
    this.#showBook(view, isInUse);
    const topRow = this.bookTop.hidden ? this.bar : this.bookTop;
    if (this.corner.parentNode !== topRow) topRow.append(this.corner);
  }

  /**
   * @param {View} view
   * @param {boolean} isInUse
   */
  #showBook({ buttons, title }, isInUse) {
    const steps = buttons.filter(({ pressed }) => pressed !== null);
    this.#showButtons(this.steps, steps, ["steps"]);
    this.#showButtons(this.turns, buttons.filter((one) => !steps.includes(one)), ["steps"]);
    this.#showButtons(this.book, buttons, ["book"]);
    this.title.textContent = title;
    this.bookTop.hidden = !this.steps.children.length;
    this.bookFoot.hidden = !this.book.children.length;
    const current = this.steps.querySelector('[aria-pressed="true"]');
    for (const step of /** @type {HTMLElement[]} */ ([...this.steps.children])) {
      step.tabIndex = step === current ? 0 : -1; // or Tab would go through every step
    }
    if (!(current instanceof HTMLElement) || current === this.#step) return;
    // The list has no width until it is in the page.
    requestAnimationFrame(() => {
      this.steps.scrollLeft = current.offsetLeft - this.steps.clientWidth / 2;
    });
    if (this.#step && isInUse) this.bookTop.scrollIntoView({ block: "nearest" });
    this.#step = current;
  }

  /**
   * @param {View["note"]} note
   * @param {string} [spoken] What only a screen reader adds.
   */
  say({ text, tone, html }, spoken = "") {
    this.note.dataset.tone = tone;
    this.note.replaceChildren();
    const sign = addHtml("span", "mg-sign", this.note);
    Object.assign(sign, { textContent: SIGNS[tone], ariaHidden: "true" });
    const words = addHtml("div", "mg-text tex2jax_ignore", this.note);
    if (html) words.innerHTML = html;
    else words.textContent = text;
    keepPairsWhole(words);
    addHtml("span", "mg-spoken", this.note).textContent = spoken;
  }

  /**
   * @param {HTMLElement} parent
   * @param {Button[]} buttons
   * @param {Button["group"][]} groups
   */
  #showButtons(parent, buttons, groups) {
    const ours = buttons.filter(({ group }) => groups.includes(group));
    reconcile(parent, ours, (button) => this.#makeButton(parent, button), updateButton);
  }

  /**
   * @param {HTMLElement} parent
   * @param {Button} button
   */
  #makeButton(parent, { id, icon, key, group, owner }) {
    const element = addHtml("button", `mg-button mg-${group}`, parent);
    element.type = "button";
    if (icon) {
      element.innerHTML = `<svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
        <g transform="scale(1 -1)">${icon}</g></svg>`;
    }
    addHtml("span", "mg-label", element);
    if (key.length === 1) {
      Object.assign(addHtml("kbd", "", element), { textContent: key, ariaHidden: "true" });
    }
    if (owner) element.dataset.owner = String(owner);
    element.addEventListener("click", () => this.#onPress(id));
    // While another finger is down, a browser sends no click.
    element.addEventListener("touchend", (event) => {
      const { clientX, clientY } = event.changedTouches[0];
      if (!event.cancelable || !element.contains(document.elementFromPoint(clientX, clientY))) return;
      event.preventDefault();
      this.#onPress(id);
    });
    return element;
  }
}

/**
 * @param {HTMLButtonElement} element
 * @param {Button} button
 */
function updateButton(element, { id, label, enabled, pressed, key, ownerName, name, tone }) {
  const words = /** @type {Element} */ (element.querySelector(".mg-label"));
  if (words.textContent !== label) {
    words.textContent = label;
    keepPairsWhole(words);
  }
  // A button that is truly disabled drops the focus, and the next key would go to the notebook.
  setAttributes(element, {
    "aria-label": ownerName ? `${ownerName}, ${label}` : name || null,
    title: ownerName ? label : name || null,
    "data-tone": tone || null,
    "data-card": (label.includes("\n") && !id.startsWith("#")) || null, // "#2" is an answer
    "aria-disabled": !enabled,
    "aria-pressed": pressed,
    "aria-keyshortcuts": key || null,
  });
}
