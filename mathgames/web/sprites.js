// Pictures above the canvas, and the motions that bring them.

import { addSvg, mayAnimate } from "./dom.js";

const FADE_MS = 350;

/**
 * @param {SVGGElement} layer
 * @param {View} view
 */
export function showSprites(layer, view) {
  const animate = mayAnimate(view);
  layer.replaceChildren();
  for (const sprite of view.sprites) {
    if (!animate && sprite.fadesAfter !== null) continue;
    const element = addSvg("g", "mg-sprite", layer);
    element.innerHTML = sprite.picture;
    if (sprite.target) element.dataset.target = sprite.target;
    if (animate) play(element, sprite);
  }
}

/**
 * @param {SVGGElement} element
 * @param {Sprite} sprite
 */
function play(element, { motion, waitsUnseen, fadesAfter, ...seconds }) {
  const [delay, duration] = [seconds.delay * 1000, seconds.duration * 1000];
  if (waitsUnseen) element.animate({ opacity: [0, 0] }, delay);
  if (motion) {
    const transform = [transformAt(motion, 1), transformAt(motion, 0)];
    element.animate({ transform }, { delay, duration, easing: "ease-in-out", fill: "backwards" });
  }
  if (fadesAfter !== null) {
    const timing = { delay: delay + duration + fadesAfter * 1000, duration: FADE_MS };
    const fade = element.animate({ opacity: [1, 0] }, { ...timing, fill: "forwards" });
    fade.onfinish = () => element.remove();
  }
}

/**
 * The CSS transform that undoes a share of a motion. The browser blends two such lists function
 * by function, so a turn stays about its centre and a fold about its axis all the way.
 * @param {Motion} motion
 * @param {number} share
 */
function transformAt({ about: [x, y], angle, folds, ratio, slide: [dx, dy] }, share) {
  const twist = folds
    ? `rotate(${angle}deg) scale(1, ${1 - 2 * share}) rotate(${-angle}deg)`
    : `rotate(${-angle * share}deg)`;
  const size = `scale(${1 + (1 / ratio - 1) * share})`;
  return `translate(${x - dx * share}px, ${y - dy * share}px) ${twist} ${size} translate(${-x}px, ${-y}px)`;
}
