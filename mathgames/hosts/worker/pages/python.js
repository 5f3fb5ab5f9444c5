// What all pages share: their settings, and the worker in which Python runs.

/**
 * An element that the page is known to have.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function find(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}

/** @type {Settings} */
export const settings = JSON.parse(find("#settings").textContent);
export const siteRoot = new URL("../..", import.meta.url);

/**
 * @param {(news: News) => void} hear
 * @returns {(errand: Errand) => void}
 */
export function startPython(hear) {
  const [kit, pyodide] = [settings.kit, settings.pyodide].map((one) => new URL(`${one}/`, siteRoot).href);
  const worker = new Worker(`${kit}worker.js`, { type: "module" });
  worker.onmessage = ({ data }) => hear(JSON.parse(data));
  worker.onerror = ({ message }) => hear({ crash: message ?? "worker.js" });
  worker.postMessage({ folders: { kit, pyodide }, more: settings.more && new URL(settings.more, siteRoot).href });
  return (errand) => worker.postMessage(errand);
}

/** Show the parts that are for this state. @param {string} state */
export function showState(state) {
  document.body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
}
