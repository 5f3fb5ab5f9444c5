// The page that opens the lesson in its address's fragment, or in a file. carried.py reads both.

import { readBase64 } from "../../../web/files.js";
import { mount } from "../../../web/overlay.js";
import { Page, html } from "./page.js";
import { find, settings } from "./python.js";

const chooser = /** @type {HTMLInputElement} */ (find("#lesson-file"));
const page = new Page(({ found, hasWorkElsewhere }) => {
  if (found) show(found);
  if (hasWorkElsewhere !== undefined) find("#earlier").hidden = !hasWorkElsewhere;
});

/** @param {{fragment: string} | {name: string, base64: string}} carried */
function examine(carried) {
  page.enter("loading");
  page.ask({ carried: { ...carried, lang: html.lang, isLangAsked: new URLSearchParams(location.search).has("lang") } });
}

/** @param {NonNullable<News["found"]>} found */
function show({ order, store, title, lang }) {
  html.lang = lang;
  Object.assign(find("title").dataset, title);
  document.title = title[lang];
  for (const one in title) find(`h1 [data-lang=${one}]`).textContent = title[one];
  const elsewhere = page.keepIn(store).readNeighbours();
  mount(find(".mg-overlay"), page.open({ ...order, elsewhere }));
}

/** @param {File | undefined} file */
async function take(file) {
  if (!file || !["choosing", "refused"].includes(document.body.dataset.state ?? "")) return;
  page.enter("loading");
  const base64 = await readBase64(file.slice(0, Number(settings.order.mostBytes) + 1)).catch(() => "");
  const carried = { name: file.name, base64 };
  try {
    history.replaceState({ carried }, "", location.pathname + location.search);
  } catch {
    // If the browser finds it too large, the file is asked for again after a reload.
  }
  examine(carried);
}

chooser.addEventListener("change", () => take(chooser.files?.[0]).then(() => (chooser.value = "")));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) event.preventDefault();
  take(event.dataTransfer?.files[0]);
});
// A browser loads nothing anew for a link that differs only by its fragment.
addEventListener("hashchange", () => location.reload());
find("#bring").addEventListener("click", () => page.ask({ message: { kind: "bring" } }));
find("#ignore").addEventListener("click", () => (find("#earlier").hidden = true));

if (location.hash) examine({ fragment: location.hash.slice(1) });
else if (history.state?.carried) examine(history.state.carried);
else page.enter("choosing");
