// The page around a workbook. It says when the workbook can no longer answer, and what to do then.

const POLL_MS = 3000;
const PATIENCE_MS = 20_000;
const LONGEST_LOAD_MS = 120_000;
const MOST_TRIES = 3;

const { body, documentElement: html } = document;
const kernel = JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").kernelId;

/** @param {"playing" | "paused" | "lost" | "failed"} state */
function enter(state) {
  body.dataset.state = state;
  if (state === "paused") document.getElementById("again")?.focus();
}

function followWorkbook() {
  const root = document.querySelector(".mg-root[data-live]");
  if (!root) return;
  if (["loading", "failed"].includes(body.dataset.state ?? "")) enter("playing");
  sessionStorage.removeItem("tries");
  html.lang = root.getAttribute("lang") ?? html.lang;
}

/** Jupyter gives up for good on a widget whose state arrives just as its wait of 2 s ends. */
const wasGivenUp = () => document.getElementById("workbook")?.textContent?.startsWith("Error displaying widget");

function tryAgain() {
  const tries = Number(sessionStorage.getItem("tries"));
  sessionStorage.setItem("tries", String(tries + 1));
  if (tries < MOST_TRIES) location.reload();
  else enter("failed");
}

let waitingSince = Infinity;

/** A gesture that was sent while the line was down is never answered. */
function isStuck() {
  const isWaiting = document.querySelector('.mg-overlay[data-busy="true"]');
  waitingSince = isWaiting ? Math.min(waitingSince, Date.now()) : Infinity;
  return Date.now() - waitingSince > PATIENCE_MS;
}

async function watch() {
  const signal = AbortSignal.timeout?.(PATIENCE_MS); // older tablets do without
  const reply = await fetch(`/api/kernels/${kernel}`, { signal }).catch(() => null);
  const { state } = body.dataset;
  if (reply && state === "lost") return location.reload();
  // Only a tap takes a seat again, or a forgotten tab would keep one for ever.
  if (reply && !reply.ok) return enter("paused");
  if (reply && wasGivenUp()) return tryAgain();
  if (reply && state === "playing" && isStuck()) return location.reload();
  // While a class loads its scripts, this request can wait long behind them.
  if (!reply && state === "playing") enter("lost");
  setTimeout(watch, POLL_MS);
}

if (kernel) {
  history.replaceState(null, "", `/lesson?lang=${html.lang}`); // an address that a neighbour can copy
  const attributeFilter = ["data-live", "lang"];
  new MutationObserver(followWorkbook).observe(body, { subtree: true, attributeFilter });
  new MutationObserver(() => (waitingSince = Infinity)).observe(body, { subtree: true, attributeFilter: ["data-busy"] });
  setTimeout(() => body.dataset.state === "loading" && enter("failed"), LONGEST_LOAD_MS);
  followWorkbook();
  watch();
}
