// The scene takes the height that the rest of the game leaves, in a box whose height is set.

const LEAST_HEIGHT = 140;

/**
 * @param {HTMLElement} root
 * @param {SVGSVGElement} scene
 * @param {AbortSignal} signal
 */
export function keepFitted(root, scene, signal) {
  const game = /** @type {HTMLElement} */ (root.querySelector(".mg-game"));
  const fit = () => {
    if (!root.style.height && !root.style.maxHeight) return game.style.removeProperty("--mg-tallest");
    const spare = root.clientHeight - game.offsetHeight;
    const height = Math.floor(scene.getBoundingClientRect().height + spare);
    if (spare < 0 || spare > 4) game.style.setProperty("--mg-tallest", `${Math.max(LEAST_HEIGHT, height)}px`);
  };
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const part of [root, game]) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
}
