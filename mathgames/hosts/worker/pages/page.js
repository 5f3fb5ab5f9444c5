// A page on which Python shows a stage. Until it does, the page says what is going on.

import { find, settings, showState, siteRoot, startPython } from "./python.js";
import { Store } from "./store.js";

const SLOW_START_MS = 60_000;

export const html = document.documentElement;

export class Page {
  /** @type {Store | undefined} */
  store;
  /** What it fetches besides the kit, and so must put by. @type {string[]} */
  #fetched = [];
  /** @type {(reply: Reply) => void} */
  #onReply = () => {};
  #slow = 0;

  /** @param {(news: News) => void} onNews */
  constructor(onNews) {
    this.enter("loading");
    // A teacher's pages keep their modules apart, so that no pupil's has to load them.
    const cache = settings.more && `${siteRoot.href}teacher`;
    this.ask = startPython((news) => {
      this.#hear(news);
      onNews(news);
    }, cache);
    for (const button of document.querySelectorAll(".site-reload")) {
      button.addEventListener("click", () => location.reload());
    }
  }

  /** @param {"choosing" | "loading" | "slow" | "playing" | "failed" | "refused" | "elsewhere"} state */
  enter(state) {
    if ([state, "elsewhere"].includes(document.body.dataset.state ?? "")) return;
    showState(state);
    clearTimeout(this.#slow);
    if (state === "loading") this.#slow = setTimeout(() => this.enter("slow"), SLOW_START_MS);
  }

  /** @param {unknown} cause */
  fail = (cause) => {
    console.error(cause);
    this.enter("failed");
  };

  /** @param {string} name @param {StorageName} [storage] */
  keepIn(name, storage) {
    this.store = new Store(siteRoot.pathname + name, {
      onTaken: () => this.enter("elsewhere"),
      onTrouble: (isInTrouble) => (find("#not-kept").hidden = !isInTrouble),
    }, storage);
    return this.store;
  }

  /** A file of the site. @param {string} address */
  async fetchText(address) {
    const reply = await fetch(address, { cache: "no-cache" });
    if (!reply.ok) throw new Error(`${address}: ${reply.status}`);
    this.#fetched.push(address);
    return reply.text();
  }

  /**
   * Have Python open the stage. Gives the line to it.
   * @param {{files?: Record<string, string>, [more: string]: unknown}} order Added to the page's own.
   * @param {(message: object) => void} [onSent]
   * @returns {Transport}
   */
  open(order, onSent) {
    const files = { ...order.files, ...this.store?.read() };
    const module = settings.order.teacher && "mathgames.hosts.worker.teacher";
    this.ask({ module, order: { ...settings.order, ...order, lang: html.lang, files } });
    return {
      document,
      send: (message) => {
        this.ask({ message });
        onSent?.(message);
      },
      listen: (listener) => {
        this.#onReply = listener;
        return () => {};
      },
    };
  }

  /** @param {News} news */
  #hear({ files, refusal, crash, isCompiled, ...reply }) {
    for (const [name, text] of Object.entries(files ?? {})) this.store?.write(name, text);
    if (crash) this.fail(crash);
    if (isCompiled) html.dataset.compiled = "true";
    if (refusal) {
      find("#refusal").textContent = refusal;
      this.enter("refused");
    }
    if (!files) return; // which come with each reply of a stage
    if (["loading", "slow"].includes(document.body.dataset.state ?? "")) {
      this.enter("playing");
      keepForOffline(this.#fetched).catch(console.warn);
    }
    followLanguage(reply.view?.lang ?? reply.screen?.lang);
    this.#onReply(/** @type {Reply} */ (reply));
  }
}

/** Browsers allow this only over HTTPS, or on the machine itself. @param {string[]} fetched */
async function keepForOffline(fetched) {
  if (!("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register(new URL("offline.js", siteRoot));
  const cache = await caches.open(`mathgames ${siteRoot.pathname}`);
  const common = ["", "index.html", ...settings.files].map((path) => new URL(path, siteRoot).href);
  const own = [location.pathname, ...fetched].map((path) => new URL(path, location.href).href);
  const buildOf = (/** @type {string} */ address) => address.slice(siteRoot.href.length).match(/^(kit|pyodide|teacher)\/\w+/)?.[0];
  const had = (await cache.keys()).map(({ url }) => url);
  // One build is kept, and with it only the pages that were made for it.
  const isOutdated = had.some((address) => ![undefined, settings.kit, settings.pyodide, settings.teacher].includes(buildOf(address)));
  const wanted = [...new Set([...common, ...own])];
  for (const address of had) if (isOutdated && !wanted.includes(address)) await cache.delete(address);
  await Promise.allSettled(wanted.filter((one) => !(buildOf(one) && had.includes(one))).map((one) => cache.add(one)));
  html.dataset.offline = "true";
}

/** The settings change the language; the page follows, also after a reload. */
function followLanguage(/** @type {string | undefined} */ lang) {
  if (!lang || lang === html.lang) return;
  html.lang = lang;
  document.title = find("title").dataset[lang] ?? "";
  /** @type {HTMLAnchorElement} */ (find(".site-back")).search = `?lang=${lang}`;
  history.replaceState(history.state, "", `?lang=${lang}${location.hash}`);
}
