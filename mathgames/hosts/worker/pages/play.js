// The page of one lesson or game: it says what is going on until Python shows the real thing.

import { mount } from "../../../web/overlay.js";
import { find, settings, showState, siteRoot, startPython } from "./python.js";
import { Store } from "./store.js";

const SLOW_START_MS = 60_000;
const GOING_ON = "mathgames-going-on";

const html = document.documentElement;
const lessonAddress = settings.order.lesson && encodeURIComponent(settings.order.lesson);
const store = settings.store === null ? undefined : new Store(siteRoot.pathname + settings.store, {
  onTaken: () => enter("elsewhere"),
  onTrouble: (isInTrouble) => (find("#not-kept").hidden = !isInTrouble),
});
/** @type {(reply: Reply) => void} */
let onReply;
/** Who is signed in. @type {News["pupil"]} */
let signedIn;

/** @param {"loading" | "slow" | "playing" | "failed" | "refused" | "elsewhere"} state */
function enter(state) {
  if (![state, "elsewhere"].includes(document.body.dataset.state ?? "")) showState(state);
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  enter("failed");
}

/** @param {News} news */
function hear({ files = {}, refusal, crash, isCompiled, pupil, ...reply }) {
  for (const [name, text] of Object.entries(files)) store?.write(name, text);
  if (crash) fail(crash);
  if (isCompiled) html.dataset.compiled = "true";
  if (refusal) {
    find("#refusal").textContent = refusal;
    enter("refused");
  }
  if (reply.frame === undefined) return;
  if (["loading", "slow"].includes(document.body.dataset.state ?? "")) {
    enter("playing");
    keepForOffline().catch(console.warn);
  }
  signedIn = pupil;
  followLanguage(reply.view?.lang);
  onReply(/** @type {Reply} */ (reply));
}

async function open() {
  const pupil = pupilFromLastLesson();
  const ask = startPython(hear);
  const lesson = lessonAddress ? await fetch(lessonAddress, { cache: "no-cache" }) : undefined;
  if (lesson && !lesson.ok) throw new Error(`${lessonAddress}: ${lesson.status}`);
  ask({ order: { ...settings.order, text: await lesson?.text(), lang: html.lang, pupil, files: store?.read() ?? {} } });
  mount(find(".mg-overlay"), {
    document,
    send(message) {
      ask({ message });
      followNext(message);
    },
    listen(listener) {
      onReply = listener;
      return () => {};
    },
  });
}

/** The next lesson has a page of its own. @param {object} message */
function followNext(message) {
  const page = "name" in message && message.name === "end:next" && settings.order.next?.page;
  if (!page) return;
  try {
    sessionStorage.setItem(GOING_ON, JSON.stringify(signedIn));
  } catch {
    // With no storage, the name is asked again.
  }
  location.assign(`${encodeURIComponent(page)}?lang=${html.lang}`);
}

/** It serves once: after a reload, anybody may be sitting there. */
function pupilFromLastLesson() {
  try {
    const pupil = JSON.parse(sessionStorage.getItem(GOING_ON) ?? "null");
    sessionStorage.removeItem(GOING_ON);
    return lessonAddress ? pupil : null;
  } catch {
    return null;
  }
}

/** Browsers allow this only over HTTPS, or on the machine itself. */
async function keepForOffline() {
  if (!("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register(new URL("offline.js", siteRoot));
  const cache = await caches.open(`mathgames ${siteRoot.pathname}`);
  const common = ["", "index.html", ...settings.files].map((path) => new URL(path, siteRoot).href);
  const own = [location.pathname, lessonAddress || location.pathname].map((path) => new URL(path, location.href).href);
  const isOfABuild = (/** @type {string} */ address) => /^(kit|pyodide)\//.test(address.slice(siteRoot.href.length));
  const had = (await cache.keys()).map(({ url }) => url);
  // One build is kept, and with it only the pages that were made for it.
  const isOutdated = had.some((address) => isOfABuild(address) && !common.includes(address));
  const wanted = [...new Set([...common, ...own])];
  for (const address of had) if (isOutdated && !wanted.includes(address)) await cache.delete(address);
  await Promise.allSettled(wanted.filter((one) => !(isOfABuild(one) && had.includes(one))).map((one) => cache.add(one)));
  html.dataset.offline = "true";
}

/** The settings change the language; the page follows, also after a reload. */
function followLanguage(/** @type {string | undefined} */ lang) {
  if (!lang || lang === html.lang) return;
  html.lang = lang;
  document.title = find("title").dataset[lang] ?? "";
  /** @type {HTMLAnchorElement} */ (find(".site-back")).search = `?lang=${lang}`;
  history.replaceState(null, "", `?lang=${lang}`);
}

for (const button of document.querySelectorAll(".site-reload")) {
  button.addEventListener("click", () => location.reload());
}
document.querySelector("#restart")?.addEventListener("click", () => {
  const question = find(`#restart-sure [data-lang=${html.lang}]`).textContent;
  if (!confirm(question)) return;
  store?.clear();
  location.reload();
});

enter("loading");
setTimeout(() => document.body.dataset.state === "loading" && enter("slow"), SLOW_START_MS);
open().catch(fail);
