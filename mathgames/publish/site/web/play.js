// The page of one lesson or game: it says what is going on until Python shows the real thing.

import { find } from "./find.js";
import { showOutputs, startJupyter } from "./jupyter.js";
import { Shelf } from "./shelf.js";

const PATIENCE_MS = 60_000;

/** @type {Settings} */
const settings = JSON.parse(find("#settings").textContent);
const root = new URL("..", location.href);
const page = document.documentElement;
const outputs = find("#outputs");
const shelf = settings.shelf === null ? undefined : new Shelf(root.pathname + settings.shelf, {
  onTaken: () => enter("elsewhere"),
  onTrouble: (isInTrouble) => (find("#not-kept").hidden = !isInTrouble),
});

/** @param {"loading" | "slow" | "playing" | "failed" | "refused" | "elsewhere"} state */
function enter(state) {
  if (document.body.dataset.state === "elsewhere") return;
  document.body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
}

/** @param {"slow" | "failed"} state */
function worsen(state) {
  if (["loading", "slow"].includes(document.body.dataset.state ?? "")) enter(state);
}

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  worsen("failed");
}

/** @param {News} news What inside.py sends. */
function hear({ file, text, shown, refusal, failure }) {
  if (file) shelf?.write(file, text ?? "");
  if (shown) enter("playing");
  if (failure) fail(failure);
  if (refusal) {
    find("#refusal").textContent = refusal;
    enter("refused");
  }
}

async function start() {
  const jupyter = await startJupyter(settings, root);
  showOutputs(jupyter, outputs);
  const code = "import mathgames.publish.site.inside as inside; inside.listen()";
  const { content } = await jupyter.kernel.requestExecute({ code }).done;
  if (content.status !== "ok") throw new Error(content.evalue);
  const comm = jupyter.kernel.createComm("mathgames.site");
  comm.onMsg = (/** @type {any} */ message) => hear(message.content.data);
  const address = new URL(encodeURIComponent(settings.order.lesson ?? ""), location.href).href;
  comm.open({ ...settings.order, address, lang: page.lang, files: shelf?.read() ?? {} });
}

/** A lesson's own button changes its language; the page follows, also after a reload. */
function followLanguage() {
  const lang = outputs.querySelector(".mg-root")?.getAttribute("lang");
  if (!lang || lang === page.lang) return;
  page.dataset.language = lang;
  /** @type {HTMLAnchorElement} */ (find(".site-back")).search = `?lang=${lang}`;
  history.replaceState(null, "", `?lang=${lang}`);
}

for (const button of document.querySelectorAll(".site-reload")) {
  button.addEventListener("click", () => location.reload());
}
document.querySelector("#restart")?.addEventListener("click", () => {
  const question = find(`#restart-sure [data-lang=${page.lang}]`).textContent;
  if (!confirm(question)) return;
  shelf?.clear();
  location.reload();
});
new MutationObserver(followLanguage).observe(outputs, { subtree: true, attributeFilter: ["lang"] });

enter("loading");
setTimeout(() => worsen("slow"), PATIENCE_MS);
// JupyterLite tells of a file that did not come in no other way.
addEventListener("unhandledrejection", ({ reason }) => fail(reason));
start().catch(fail);
