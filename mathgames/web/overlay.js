// The overlay: it shows what the kernel sends and reports gestures, and knows no rule of any game.

import { Clocks } from "./clocks.js";
import { Controls } from "./controls.js";
import { addSvg, isField, keepPairsWhole, setAttributes } from "./dom.js";
import { Echo } from "./echo.js";
import { pickFile, saveFile } from "./files.js";
import { Fit } from "./fit.js";
import { Followers, nudge } from "./followers.js";
import { Forms } from "./forms.js";
import { FullScreen } from "./fullscreen.js";
import { isMeantFor, onKey } from "./keyboard.js";
import { Link, onBrowserChange } from "./link.js";
import { Orbits } from "./orbits.js";
import { Pointers } from "./pointer.js";
import { showSprites } from "./sprites.js";
import { Targets } from "./targets.js";

/** A drawing that is this much wider than tall needs the whole width. */
const STRIP_ASPECT = 3.5;
/** One that is narrower than this needs the whole height. */
const TALL_ASPECT = 1.25;

export class Overlay {
  /** @type {View | undefined} */
  view;
  echo = new Echo();
  /** The box around the canvas, the overlay and the panel. @type {HTMLElement | undefined} */
  #root;
  /** Keys typed ahead of the kernel's answer. @type {(() => void)[]} */
  #typedAhead = [];
  /** @type {Target[]} */
  #sentTargets = [];
  #byKeyboard = false;
  #open = new AbortController();
  #el;
  #world;
  #backdrop;
  #aims;
  #clocks;
  #ring;
  #controls;
  #forms;
  #pointers;
  #link;
  #attachment;
  #fullScreen;
  /** @type {Fit | undefined} */
  #fit;

  /**
   * @param {HTMLElement} el
   * @param {Transport} transport
   */
  constructor(el, transport) {
    this.#el = el;
    this.svg = addSvg("svg", "mg-scene", el);
    this.#world = addSvg("g", "mg-world", this.svg);
    this.#world.setAttribute("transform", "scale(1 -1)");
    const pictures = addSvg("g", "mg-pictures", this.#world);
    pictures.ariaHidden = "true";
    this.#backdrop = addSvg("g", "", pictures);
    this.followers = new Followers(addSvg("g", "", pictures));
    this.layers = {
      sprites: addSvg("g", "", pictures),
      previews: addSvg("g", "", pictures),
      held: addSvg("g", "", pictures),
    };
    const previews = this.layers.previews;
    this.#aims = { pointer: addSvg("g", "", previews), keyboard: addSvg("g", "", previews) };
    this.#ring = addSvg("g", "mg-ring", pictures);
    this.targets = new Targets(addSvg("g", "", this.#world));
    this.orbits = new Orbits(addSvg("g", "", this.#world));
    /** @param {string} name */
    const press = (name) => this.#press(name);
    this.#controls = new Controls(el, this.svg, (name) => this.echo.swallows() || press(name));
    this.#forms = new Forms(this.#controls.forms, (gesture, then) => this.send(gesture, then));
    this.#fullScreen = new FullScreen(this.#controls.corner, () => this.#fit?.update(), this.#open.signal);
    this.#clocks = new Clocks(this.#controls.clock, press);
    this.#pointers = new Pointers(this);
    this.#link = new Link(transport, (reply) => this.#show(reply), () => this.#sayWaiting());
    this.#listen();
    // The element is not in the page yet, and it gets a size when it is.
    this.#attachment = new ResizeObserver(() => this.#adoptRoot());
    for (const part of [this.#controls.note, this.#controls.panel]) this.#attachment.observe(part);
    this.send({ kind: "hello" });
    onBrowserChange(() => this.send({ kind: "hello" }), this.#open.signal);
  }

  get isBusy() {
    return !this.#link.isIdle;
  }

  /** For a host whose line has come back. */
  resume() {
    if (this.#link.isIdle) this.send({ kind: "hello" });
    else this.#link.repeat();
  }

  close() {
    this.#link.close();
    this.#open.abort();
    this.#clocks.stop();
    this.#attachment.disconnect();
  }

  /**
   * @param {Gesture} gesture
   * @param {() => void} [then]
   */
  send(gesture, then) {
    this.#forms.flush();
    if (this.echo.insists(gesture, this.view, this.isBusy)) return;
    this.#el.dataset.busy = "true";
    this.#link.send({ ...gesture, time: this.#clocks.seconds }, this.#pointers.held, () => {
      then?.();
      this.#handFocusOn(gesture);
      while (this.#link.isIdle && this.#typedAhead.length) this.#typedAhead.shift()?.();
      this.#el.dataset.busy = String(!this.#link.isIdle);
    });
  }

  /**
   * Do something that depends on the focus, once the kernel has said where that goes.
   * @param {() => void} action
   */
  inTurn(action) {
    if (this.#link.isIdle) action();
    else this.#typedAhead.push(action);
  }

  /**
   * @param {{clientX: number, clientY: number}} point
   * @returns {Spot}
   */
  locate({ clientX, clientY }) {
    const toScene = this.#world.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScene);
    return [x, y];
  }

  /** @param {string | null | undefined} id Of a target or a button. */
  focus(id) {
    const element = id && this.#el.querySelector(`[data-id="${CSS.escape(id)}"]`);
    /** @type {HTMLElement | null} */ (element || null)?.focus({ preventScroll: true });
  }

  /** @param {Target | undefined} target Whose preview to show. */
  aimAt(target) {
    this.targets.showAim(this.#aims.pointer, target);
  }

  /** @param {string} name */
  #press(name) {
    const mostBytes = this.view?.buttons.find(({ id }) => id === name)?.uploads;
    if (mostBytes) return pickFile(mostBytes, (text) => this.send({ kind: "upload", name, text }));
    this.send({ kind: "press", name }, () => {
      if (this.view?.download && this.view.animate) saveFile(this.view.download);
    });
  }

  /**
   * A button that has given way to a field hands it the focus.
   * @param {Gesture} gesture
   */
  #handFocusOn({ kind, name }) {
    if (kind !== "press" || !this.view || this.view.buttons.some(({ id }) => id === name)) return;
    const { forms, focus } = this.view;
    if (forms.some(({ fields }) => fields.some(({ id }) => id === focus))) this.focus(focus);
  }

  #listen() {
    this.svg.addEventListener("focusin", () => this.#showFocus());
    this.svg.addEventListener("focusout", () => this.#showFocus());
    // A screen reader clicks with no pointer.
    this.svg.addEventListener("click", (event) => {
      const target = event.detail === 0 && this.targets.of(event.target);
      if (target) this.send({ kind: "tap", name: target.id });
    });
  }

  #adoptRoot() {
    const root = this.#el.closest(".mg-root");
    if (this.#root || !(root instanceof HTMLElement)) return;
    this.#root = root;
    root.tabIndex = -1;
    /** @param {KeyboardEvent} event */
    const onEarlyKey = (event) => {
      const { target } = event;
      if (isMeantFor(this, event) && !event.defaultPrevented) {
        this.#keepFocus();
        return onKey(this, event);
      }
      if (!(target instanceof Node && root.contains(target)) || isField(target)) return;
      if (this.svg.contains(target)) nudge(this, event);
      if (!event.defaultPrevented) onKey(this, event);
    };
    // Notebook 7 takes keys on their way down the document, so they are caught above it.
    window.addEventListener("keydown", onEarlyKey, { capture: true, signal: this.#open.signal });
    root.addEventListener("keydown", (event) => onKey(this, event)); // those typed in a field
    // On the way up, since the Tab that brings the focus here goes down elsewhere.
    root.addEventListener("keyup", ({ key }) => {
      this.#byKeyboard ||= /^(Tab|Enter| |Arrow.*)$/.test(key);
      this.#showFocus();
    });
    /** @param {PointerEvent} event */
    const onPointerDown = (event) => {
      this.echo.note(event, this.view);
      this.#byKeyboard &&= Boolean(this.view?.shared);
      this.#keepFocus();
    };
    root.addEventListener("pointerdown", onPointerDown, { capture: true });
    // JupyterLab would answer a press of the mouse by giving the focus to the cell.
    root.addEventListener("mousedown", (event) => {
      event.stopPropagation();
      if (this.view?.shared) event.preventDefault();
    });
    this.#fit = new Fit(root, () => this.#pointers.held.length > 0, this.#open.signal);
    this.#dressRoot();
  }

  #keepFocus() {
    if (!this.#root?.contains(document.activeElement)) this.#root?.focus({ preventScroll: true });
  }

  /** @param {Reply} reply */
  #show({ view: sent, parts = {}, failure }) {
    if (failure) this.#controls.say({ text: failure, tone: "bad" });
    if (!sent) return;
    // An id stands for a target that has not changed. A page that is new has asked for them all.
    const known = new Map(this.#sentTargets.map((target) => [target.id, target]));
    sent.targets = this.#sentTargets = sent.targets.flatMap((one) => (typeof one === "string" ? known.get(one) ?? [] : one));
    const view = [null, this.#link.page].includes(sent.page) ? sent : shownElsewhere(sent);
    const hadFocus = this.#root?.contains(document.activeElement);
    this.view = view;
    const holders = { prose: this.#controls.prose, panel: this.#controls.panel, backdrop: this.#backdrop };
    for (const [name, holder] of Object.entries(holders)) {
      if (!(name in parts)) continue;
      holder.innerHTML = parts[name];
      keepPairsWhole(holder);
    }
    setAttributes(this.svg, {
      viewBox: view.viewBox,
      role: view.targets.length ? "application" : "img",
      "aria-label": view.name,
      "aria-description": view.targets.length ? view.keys : null,
    });
    this.#controls.show(view, Boolean(hadFocus));
    this.#fullScreen.name = view.fullScreenName;
    this.#forms.show(view.forms);
    this.targets.show(view.targets);
    this.followers.show(view.followers);
    showSprites(this.layers.sprites, view);
    this.orbits.show(view);
    this.#clocks.show(view);
    this.#pointers.refresh();
    this.aimAt(undefined);
    this.#dressRoot();
    if (hadFocus) this.#keepFocus();
    if (hadFocus && view.shared && !this.targets.of(document.activeElement)) this.focus(view.focus);
    this.#showFocus();
  }

  #dressRoot() {
    if (!this.#root || !this.view) return;
    this.#root.lang = this.view.lang;
    this.#root.style.setProperty("--mg-aspect", String(this.view.aspect));
    this.#root.dataset.live = "true";
    this.#root.dataset.elsewhere = String(![null, this.#link.page].includes(this.view.page));
    this.#root.dataset.shared = String(this.view.shared);
    this.#root.dataset.scene = String(Boolean(this.view.name));
    this.#root.dataset.panel = String(this.view.hasPanel);
    this.#root.dataset.tall = String(Boolean(this.view.name && this.view.heading) && this.view.aspect < TALL_ASPECT);
    const { prose, bookTop } = this.#controls;
    const isQuestion = this.view.buttons.some(({ id }) => id === "check" || id.startsWith("sheet:"));
    const isStrip = !this.view.hasPanel && this.view.aspect > STRIP_ASPECT;
    this.#root.dataset.asks = String(Boolean(this.view.name) && !isStrip && (isQuestion || prose.hasChildNodes() || !bookTop.hidden));
    // A full panel scrolls, which a keyboard can only do if it gets there.
    const panel = this.#root.querySelector(".mg-panel");
    if (panel) setAttributes(panel, { tabindex: 0, role: "group", "aria-label": this.view.panelName });
    const canvas = this.#root.querySelector("canvas");
    if (canvas) setAttributes(canvas, { tabindex: null, "aria-hidden": true });
    this.#fit?.update([this.view.viewBox, this.view.heading, prose.textContent].join());
  }

  #showFocus() {
    const target = this.#byKeyboard ? this.targets.of(document.activeElement) : undefined;
    this.#ring.innerHTML = target ? `<path d="${target.outline}"/>`.repeat(2) : "";
    setAttributes(this.#ring, { transform: target ? document.activeElement?.getAttribute("transform") ?? null : null });
    this.targets.showAim(this.#aims.keyboard, target);
  }

  #sayWaiting() {
    if (this.view) this.#controls.say({ text: this.view.waiting, tone: "info" });
  }
}

/**
 * Another page has the lesson, perhaps for another pupil. Any press here asks who is there.
 * @param {View} view
 * @returns {View}
 */
function shownElsewhere(view) {
  const [text, label] = view.elsewhere;
  const plain = { icon: "", key: "", name: "", pressed: null, uploads: 0, owner: 0, ownerName: null };
  return {
    ...view,
    ...{ name: "", heading: "", badge: "", title: "", spoken: "", hasPanel: false },
    ...{ forms: [], targets: [], sprites: [], orbits: [], followers: { sums: [], marks: [] } },
    ...{ download: null, timer: null, clock: null },
    note: { text, tone: "info" },
    buttons: [{ ...plain, id: "book:here", label, enabled: true, group: "choice", tone: "main" }],
  };
}

/**
 * @param {HTMLElement} element The `.mg-overlay`, inside a `.mg-game`, inside a `.mg-root`.
 * @param {Transport} transport
 */
export function mount(element, transport) {
  return new Overlay(element, transport);
}
