// Keys: arrows move among the targets, Enter taps one, and a button's own key presses it.

import { cheapest, isField } from "./dom.js";

/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {import("./overlay.js").Overlay} stage
 * @param {KeyboardEvent} event
 */
export function onKey(stage, event) {
  const isCommand = event.ctrlKey || event.metaKey;
  const chord = (isCommand ? "Control+" : "") + spell(event);
  if (chord === "Tab" || chord === "Control+s") return;
  // To JupyterLab, a bare letter is an order: R turns the cell raw, and X cuts it.
  event.stopPropagation();
  if (isField(event.target)) return;
  const action = event.altKey ? undefined : actionOf(stage, chord, event);
  if (!action) return;
  event.preventDefault();
  action();
}

/**
 * Whether a key is the letter on a button, typed while a notebook has selected the game's cell.
 * @param {import("./overlay.js").Overlay} stage
 * @param {KeyboardEvent} event
 */
export function isMeantFor({ svg, view }, { target, key, ctrlKey, metaKey, altKey }) {
  const isSelected = target instanceof Node && target.contains(svg) && svg.closest(".jp-Cell.jp-mod-active");
  const isLetter = key.length === 1 && !(ctrlKey || metaKey || altKey);
  return Boolean(isSelected && isLetter && view?.buttons.some((button) => button.key === key.toLowerCase()));
}

/** @param {KeyboardEvent} event */
function spell({ key, shiftKey, ctrlKey, metaKey }) {
  if (key === "Backspace") return "Delete";
  if (key.toLowerCase() === "z" && shiftKey && (ctrlKey || metaKey)) return "y";
  return key.length === 1 ? key.toLowerCase() : key;
}

/**
 * @param {import("./overlay.js").Overlay} stage
 * @param {string} chord
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionOf(stage, chord, event) {
  const button = stage.view?.buttons.find(({ key }) => key === chord);
  if (button) return () => event.repeat || stage.send({ kind: "press", name: button.id });
  // A browser clicks a button again and again while Enter is held.
  if (chord === "Enter" && event.repeat && event.target instanceof HTMLButtonElement) return () => {};
  if (chord in ARROWS && stage.orbits.owns(event.target)) return () => stage.orbits.nudge(ARROWS[chord]);
  if (event.target instanceof Element && event.target.matches(".mg-panel")) return;
  const inList = event.target instanceof Element && event.target.closest(".mg-step-list > *");
  if (chord in ARROWS && inList) {
    const [dx, dy] = ARROWS[chord];
    const next = dx + dy > 0 ? inList.nextElementSibling : inList.previousElementSibling;
    return () => /** @type {HTMLElement | null} */ (next)?.focus();
  }
  if (chord in ARROWS) return () => stage.inTurn(() => step(stage, ARROWS[chord]));
  if ((chord === "Enter" || chord === " ") && stage.targets.of(event.target)) {
    return () => event.repeat || stage.inTurn(() => activate(stage));
  }
}

/** @param {import("./overlay.js").Overlay} stage */
function activate(stage) {
  const focused = document.activeElement;
  const target = stage.targets.of(focused);
  if (target) stage.send({ kind: "tap", name: target.id }, () => stage.focus(stage.view?.focus));
  else if (focused instanceof HTMLButtonElement) focused.click();
}

/**
 * Go to the nearest target of the same group in a direction of the screen.
 * @param {import("./overlay.js").Overlay} stage
 * @param {Spot} direction
 */
function step(stage, [dx, dy]) {
  const { targets } = stage;
  const focused = document.activeElement;
  const group = targets.of(focused)?.group;
  if (!focused || !group) {
    const first = targets.elements.find((one) => one.tabIndex === 0)?.dataset.id;
    return stage.focus(targets.get(stage.view?.focus)?.id ?? first);
  }
  const [x, y] = middleOf(focused);
  const peers = targets.elements.filter((element) => targets.of(element)?.group === group);
  const next = cheapest(peers, (peer) => {
    const [peerX, peerY] = middleOf(peer);
    const ahead = (peerX - x) * dx + (peerY - y) * dy;
    const aside = Math.abs((peerX - x) * dy - (peerY - y) * dx);
    return ahead > 1 ? ahead + aside * (aside > ahead ? 20 : 3) : Infinity;
  });
  next?.focus();
}

/** @type {(element: Element) => Spot} */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
