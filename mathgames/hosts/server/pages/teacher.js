// The teacher's pages follow the class. The server writes each part that changes.

export {};

/** @typedef {{parts: string, version?: string, trouble?: string}} News */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const trouble = part("trouble");
const pace = /** @type {HTMLFormElement} */ (part("pace"));
/** The projector's switches are kept in here, so a reload hides right and wrong again. */
const source = new URL(trouble.dataset.news ?? "", location.href);
/** Each part as it was last sent, by its id. @type {Map<string, string>} */
const shown = new Map();
let askNow = () => {};
let frame = document.querySelector("iframe");
const POLL_MS = frame ? 3000 : 1500;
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
  const { content } = Object.assign(document.createElement("template"), { innerHTML: news.parts });
  const [focused, scrolled] = [document.activeElement?.id, document.querySelector(".serve-rows")?.scrollTop];
  for (const fresh of [...content.children].filter((one) => shown.get(one.id) !== one.outerHTML)) {
    shown.set(fresh.id, fresh.outerHTML);
    document.getElementById(fresh.id)?.replaceWith(fresh);
  }
  if (scrolled) document.querySelector(".serve-rows")?.scrollTo(0, scrolled);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (frame && news.version && news.version !== version && !isBusy()) await renew(frame, news.version);
}

/** @param {string | undefined} text */
function complain(text) {
  trouble.textContent = text ?? "";
  trouble.hidden = !text;
}

async function follow() {
  const hurried = new Promise((done) => (askNow = () => done(null)));
  const reply = await fetch(source).catch(() => null);
  /** @type {News | null} */
  const news = reply?.ok ? await reply.json().catch(() => null) : null;
  if (news) await show(news);
  complain(news ? news.trouble : trouble.dataset.stopped);
  await Promise.race([hurried, new Promise((done) => setTimeout(done, POLL_MS))]);
  follow();
}

function offerHold() {
  document.querySelector("[value=hold]")?.toggleAttribute("disabled", !new FormData(pace).has("step"));
}

/** @param {HTMLButtonElement} button It gives the class an order, or sets a switch of this page. */
async function obey({ form, name, value, dataset }) {
  if (form) {
    const body = new URLSearchParams(/** @type {string[][]} */ ([...new FormData(form), [name, value]]));
    const reply = await fetch(form.action, { method: "POST", body }).catch(() => null);
    if (!reply?.ok) return complain(trouble.dataset.stopped);
  } else if (!dataset.warning || confirm(dataset.warning)) {
    source.searchParams.set(name, value);
  }
  askNow();
}

addEventListener("click", (event) => {
  const button = event.target instanceof Element && event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  if (event.detail < 2 || button.id !== "pause") obey(button); // a double click would undo its pause
});
addEventListener("change", offerHold);
offerHold();
follow();
