// The QR codes are drawn in the browser, since it alone knows the address of the site.

import { find, showState, startPython } from "./python.js";

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
const cards = [...document.querySelectorAll(".site-card")];
const linkOf = (/** @type {Element} */ card) => /** @type {HTMLAnchorElement} */ (find("a", card));

/** @param {Element} card @param {string} picture */
function addCode(card, picture) {
  const [link, button] = [linkOf(card), find(".site-qr", card)];
  button.hidden = false;
  button.insertAdjacentHTML("afterbegin", picture);
  button.addEventListener("click", () => {
    find("h2", dialog).textContent = link.innerText;
    find(".site-big-qr", dialog).innerHTML = picture;
    find(".site-address", dialog).textContent = decodeURI(link.href);
    dialog.showModal();
  });
}

find(".site-warning", dialog).hidden = !/^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

find("#codes").addEventListener("click", () => {
  if (document.body.dataset.state === "loading") return;
  showState("loading");
  const ask = startPython(({ pictures, crash }) => {
    if (!pictures && !crash) return;
    showState("idle");
    find("#failed").hidden = !crash;
    find("#codes").hidden = !crash;
    pictures?.forEach((picture, place) => addCode(cards[place], picture));
    if (pictures) find(".site-qr").focus();
  });
  ask({ codes: cards.map((card) => linkOf(card).href) });
});
