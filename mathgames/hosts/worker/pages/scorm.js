// The page of a package: the platform says who is there, and takes each change before it shows.

import { mount } from "../../../web/overlay.js";
import { Platform } from "./platform.js";
import { find, settings, showState, startPython } from "./python.js";

const SLOW_START_MS = 60_000;
const RETRY_MS = 10_000;

const html = document.documentElement;
const platform = Platform.connect();
const ask = startPython(hear, "scorm");
/** @type {(reply: Reply) => void} */
let onReply;
/** @type {import("./platform.js").Results | undefined} */
let latest;
/** What Python was last told. */
let trouble = "";
let retry = 0;
/** A reply that waits for Python to say whether the work is saved. @type {Reply[]} */
const held = [];

/** @param {News & {results?: typeof latest}} news */
function hear({ crash, isCompiled, results, ...reply }) {
  if (crash) {
    console.error(crash);
    showState("failed");
  }
  if (isCompiled) html.dataset.compiled = "true";
  if (reply.frame === undefined) return;
  held.push(/** @type {Reply} */ (reply));
  const isOnlyLooking = !latest && platform?.wasComplete; // which must change no mark
  latest = results ?? latest;
  if (results && !isOnlyLooking && keep()) return;
  showState("playing");
  html.lang = reply.view?.lang ?? html.lang;
  held.splice(0).forEach(onReply);
}

/** Says whether Python has had to be told of a change in the platform. */
function keep() {
  if (!platform || !latest) return false;
  const before = trouble;
  trouble = platform.keep(latest);
  clearTimeout(retry);
  if (trouble === "refused") retry = setTimeout(keep, RETRY_MS);
  if (trouble !== before) ask({ message: { kind: "trouble", name: trouble } });
  return trouble !== before;
}

/** @param {PageTransitionEvent} event */
const finish = ({ persisted }) => persisted || platform?.finish();
addEventListener("pagehide", finish);
find(".site-reload").addEventListener("click", () => {
  removeEventListener("pagehide", finish); // some platforms take nothing more after that
  location.reload();
});

showState("loading");
setTimeout(() => document.body.dataset.state === "loading" && showState("slow"), SLOW_START_MS);
ask({
  module: "mathgames.hosts.worker.scorm.inside",
  order: { ...settings.order, lang: html.lang, learner: platform?.learner ?? null },
});
mount(find(".mg-overlay"), {
  document,
  send: (message) => ask({ message }),
  listen(listener) {
    onReply = listener;
    return () => {};
  },
});
