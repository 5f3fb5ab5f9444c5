// The report reads well without this script, which unfolds, prints and follows.

const pages = [...document.querySelectorAll("details.page")];

// In a notebook's frame, a link to "#…" would load the notebook.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  const place = link && document.getElementById(link.getAttribute("href").slice(1));
  if (!place) return;
  event.preventDefault();
  if (place.matches("details")) place.open = true;
  const landing = place.querySelector("summary") ?? Object.assign(place, { tabIndex: -1 });
  landing.focus({ preventScroll: true });
  place.scrollIntoView();
});

for (const button of document.querySelectorAll("[data-opens]")) {
  button.addEventListener("click", () => document.getElementById(button.dataset.opens).showModal());
}

for (const button of document.querySelectorAll("[data-print]")) {
  button.addEventListener("click", () => {
    document.body.dataset.printing = button.dataset.print;
    pages.forEach((page) => page.classList.toggle("chosen", page.contains(button)));
    print();
  });
}

let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open], .screen)")];
  folded.forEach((one) => (one.open = true));
});
addEventListener("afterprint", () => {
  folded.forEach((one) => (one.open = false));
  delete document.body.dataset.printing;
});

// What the teacher is looking at outlives the report, when a newer one takes its place.
const title = (fold) => (fold.matches(".page") ? fold.querySelector("h3").textContent : fold.id);
const folds = [...document.querySelectorAll("details[id]")];
const fields = [...document.querySelectorAll("input")];
const isChanged = (field) => field.value !== field.defaultValue && field.type !== "checkbox" || field.checked !== field.defaultChecked;
let isPosting = false;
const outlook = () => ({
  top: scrollY,
  open: folds.filter((one) => one.open).map(title),
  isProjected: Boolean(document.querySelector("dialog[open]")),
  isChoosing: isPosting || Boolean(document.activeElement?.matches("select, input")) || fields.some(isChanged),
});

function restore({ top, open }) {
  folds.forEach((one) => (one.open = open.includes(title(one))));
  scrollTo(0, top);
}

function follow(version) {
  if (version === document.documentElement.dataset.version || outlook().isProjected) return;
  history.replaceState(outlook(), "");
  location.reload();
}

// A form that is posted brings the report back where it was.
if (document.querySelector("form[method=post]")) {
  const left = JSON.parse(sessionStorage.getItem("mathgames:outlook"));
  sessionStorage.removeItem("mathgames:outlook");
  if (left) restore(left);
  // The second of a double click would fall on the next group of answers.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest(".mg-pile button")) event.preventDefault();
  });
  document.addEventListener("submit", ({ target }) => {
    if (target.method !== "post") return;
    isPosting = true;
    sessionStorage.setItem("mathgames:outlook", JSON.stringify(outlook()));
  });
}

if (history.state?.open) addEventListener("load", () => restore(history.state));
if (document.body.dataset.pulse) {
  setInterval(() => {
    const script = document.createElement("script");
    script.src = `${document.body.dataset.pulse}?${Date.now()}`;
    script.onload = script.onerror = () => script.remove();
    document.head.append(script);
  }, 2000);
}
if (parent !== window) {
  addEventListener("message", ({ source, data }) => source === parent && data?.open && restore(data));
  for (const type of ["scroll", "toggle", "focusin", "focusout", "input", "close"]) {
    addEventListener(type, () => parent.postMessage(outlook(), "*"), true);
  }
  addEventListener("submit", () => parent.postMessage(outlook(), "*"));
  if (fields.length) parent.postMessage(outlook(), "*");
}
