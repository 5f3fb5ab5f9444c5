// The teacher's pages follow the class.

export {};

const POLL_MS = 3000;

/** @typedef {{count: string, names: string[], version: string, trouble: string}} News */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
let frame = document.querySelector("iframe");
let version = "";
/** @type {{isProjected?: boolean, isChoosing?: boolean} | undefined} What the teacher is looking at in the report. */
let outlook;
addEventListener("message", ({ source, data }) => source === frame?.contentWindow && (outlook = data));

const isBusy = () => outlook?.isProjected || outlook?.isChoosing;

/** Load the new report out of sight, and swap it in where the teacher was reading. */
async function renew(/** @type {HTMLIFrameElement} */ old, /** @type {string} */ latest) {
  const next = /** @type {HTMLIFrameElement} */ (old.cloneNode());
  next.src = "/teacher/report";
  next.style.visibility = "hidden";
  old.after(next);
  await new Promise((loaded) => next.addEventListener("load", loaded, { once: true }));
  if (isBusy()) return next.remove();
  next.contentWindow?.postMessage(outlook, location.origin);
  next.style.visibility = "";
  old.remove();
  [frame, version] = [next, latest];
}

/** @param {News} news */
async function show(news) {
  if (part("count").textContent !== news.count) part("count").textContent = news.count;
  const items = news.names.map((textContent) => Object.assign(document.createElement("li"), { textContent }));
  document.getElementById("names")?.replaceChildren(...items);
  if (frame && news.version !== version && !isBusy()) await renew(frame, news.version);
}

async function follow() {
  const reply = await fetch(`/teacher/news${frame ? "?marks=1" : ""}`).catch(() => null);
  /** @type {News | undefined} */
  const news = reply?.ok ? await reply.json() : undefined;
  if (news) await show(news);
  const trouble = part("trouble");
  trouble.textContent = (news ? news.trouble : trouble.dataset.stopped) ?? "";
  trouble.hidden = !trouble.textContent;
  setTimeout(follow, POLL_MS);
}

follow();
