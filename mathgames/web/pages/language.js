// Picks the language before the page is first painted: the only one that a lesson has, else the
// link's, the teacher's, the one last chosen here (as link.js keeps it) or the browser's.

{
  const page = document.documentElement;
  const title = /** @type {HTMLTitleElement} */ (document.querySelector("title"));
  /** @param {string | null | undefined} tag */
  const isSpoken = (tag) => tag === "fr" || tag === "en";
  const asked = new URLSearchParams(location.search).get("lang");
  const browsers = navigator.languages.map((tag) => tag.slice(0, 2));
  /** @type {Record<string, string>} */
  let kept = {};
  try {
    kept = localStorage;
  } catch {
    // Storage may be forbidden.
  }
  page.lang = [page.dataset.only, asked, page.dataset.chosen, kept["mathgames:lang"], ...browsers].find(isSpoken) ?? "en";
  page.dataset.protocol = location.protocol;

  title.text = title.dataset[page.lang] ?? "";

  // A language that was asked for goes with the pupil from page to page, and into the QR codes.
  document.addEventListener("readystatechange", () => {
    document.querySelector(`a[hreflang=${page.lang}]`)?.setAttribute("aria-current", "true");
    for (const link of document.querySelectorAll("a")) {
      if (link.hreflang) link.addEventListener("click", () => (kept["mathgames:lang"] = link.hreflang));
      if (isSpoken(asked) && !link.hreflang) link.search = `?lang=${asked}`;
    }
  }, { once: true });
}
