// A teacher's page: one of the stages that teacher.py lists.

import { mountBuilder } from "../../../web/builder.js";
import { mountMarking } from "../../../web/marking.js";
import { Page, html } from "./page.js";
import { withPixels } from "./pixels.js";
import { find, settings, siteRoot } from "./python.js";
import { filesOf } from "./store.js";

/** @type {Record<string, (element: HTMLElement, transport: Transport) => unknown>} */
const MOUNTS = {
  builder: (element, transport) => mountBuilder(element, transport, withPixels),
  marking: (element, transport) => mountMarking(element, transport, withPixels),
};

const { teacher = "", lessons = [], isPrivate } = settings.order;
/** Whether closing the tab would lose something that no download holds. */
let isUnsaved = false;
const page = new Page(({ files = {}, download }) => {
  if (Object.keys(files).length) isUnsaved = Boolean(isPrivate);
  if (download) isUnsaved = false;
});

async function open() {
  const store = page.keepIn(`teacher/${teacher}`, isPrivate ? "sessionStorage" : "localStorage");
  isUnsaved = Boolean(isPrivate) && Object.keys(store.read()).length > 0;
  const texts = await Promise.all(lessons.map((name) => page.fetchText(`lessons/${encodeURIComponent(name)}`)));
  const files = Object.fromEntries(lessons.map((name, place) => [name, texts[place]]));
  // The lessons that were built in this browser are at hand for marking too.
  Object.assign(files, filesOf(`${siteRoot.pathname}teacher/builder`));
  const chosen = new URLSearchParams(`lesson=${location.hash.slice(1)}`).get("lesson");
  MOUNTS[teacher](find("#stage"), page.open({ files, chosen, site: siteRoot.href }));
}

document.querySelector("#erase")?.addEventListener("click", () => {
  if (isUnsaved && !confirm(find(`#erase-sure [data-lang=${html.lang}]`).textContent)) return;
  isUnsaved = false;
  page.store?.clear();
  location.replace(/** @type {HTMLAnchorElement} */ (find(".site-back")).href);
});
addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
// The Back button must not show the next person a class that the browser has remembered.
addEventListener("pagehide", () => isPrivate && find("#stage").replaceChildren());
addEventListener("pageshow", ({ persisted }) => persisted && isPrivate && location.reload());
// A file that misses its place would be opened in place of this page.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  addEventListener(type, (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
}

open().catch(page.fail);
