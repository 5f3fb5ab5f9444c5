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
 * @param {string} [cache] Pages that give the same name share their compiled modules. By default, those of a site do.
 * @returns {(errand: Errand) => void}
 */
export function startPython(hear, cache) {
  const [kit, pyodide] = [settings.kit, settings.pyodide].map((one) => new URL(`${one}/`, siteRoot).href);
  const worker = new Worker(`${kit}worker.js`, { type: "module" });
  worker.onmessage = ({ data }) => hear(JSON.parse(data));
  worker.onerror = ({ message }) => hear({ crash: message ?? "worker.js" });
  const more = settings.more && new URL(settings.more, siteRoot).href;
  worker.postMessage({ folders: { kit, pyodide, cache }, more });
  return (errand) => worker.postMessage(errand);
}

/** Show the parts that are for this state. @param {string} state */
export function showState(state) {
  document.body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
}
