// Picks the language before the page is first painted: the only one that a lesson has, else the
// link's, the teacher's or the browser's.

{
  const page = document.documentElement;
  const asked = new URLSearchParams(location.search).get("lang") ?? "";
  const spoken = navigator.languages.map((tag) => tag.slice(0, 2));
  const wishes = [page.dataset.only, asked, page.dataset.chosen, ...spoken];
  page.lang = wishes.find((wish) => wish === "fr" || wish === "en") ?? "en";
  page.dataset.protocol = location.protocol;
  document.title = document.querySelector("title")?.dataset[page.lang] ?? document.title;

  // A language that was asked for goes with the pupil from page to page, and into the QR codes.
  document.addEventListener("readystatechange", () => {
    document.querySelector(`a[hreflang=${page.lang}]`)?.setAttribute("aria-current", "true");
    if (asked !== "fr" && asked !== "en") return;
    for (const link of document.querySelectorAll("a")) {
      if (!link.hreflang) link.search = `?lang=${asked}`;
    }
  }, { once: true });
}
