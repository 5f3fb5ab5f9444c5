// Picks the language before the page is first painted: the only one that a lesson has, else the
// link's, the teacher's or the browser's.

{
  const page = document.documentElement;
  const title = /** @type {HTMLTitleElement} */ (document.querySelector("title"));
  /** @param {string | null | undefined} tag */
  const isSpoken = (tag) => tag === "fr" || tag === "en";
  const asked = new URLSearchParams(location.search).get("lang");
  const browsers = navigator.languages.map((tag) => tag.slice(0, 2));
  page.lang = [page.dataset.only, asked, page.dataset.chosen, ...browsers].find(isSpoken) ?? "en";
  page.dataset.protocol = location.protocol;

  title.text = title.dataset[page.lang] ?? "";

  // A language that was asked for goes with the pupil from page to page, and into the QR codes.
  document.addEventListener("readystatechange", () => {
    document.querySelector(`a[hreflang=${page.lang}]`)?.setAttribute("aria-current", "true");
    for (const link of document.querySelectorAll("a")) {
      if (isSpoken(asked) && !link.hreflang) link.search = `?lang=${asked}`;
    }
  }, { once: true });
}
