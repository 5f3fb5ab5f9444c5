// The QR codes are drawn here, since only the browser knows the address at which the site is hosted.

import { qrPicture } from "./qr.js";
import { find } from "./find.js";

const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
find(".site-warning", dialog).hidden = !/^(localhost|127\..*|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());

for (const card of document.querySelectorAll(".site-card")) {
  const link = /** @type {HTMLAnchorElement} */ (find("a", card));
  const button = find(".site-qr", card);
  const picture = qrPicture(link.href);
  button.hidden = !picture;
  button.insertAdjacentHTML("afterbegin", picture);
  button.addEventListener("click", () => {
    find("h2", dialog).textContent = link.innerText;
    find(".site-big-qr", dialog).innerHTML = picture;
    find(".site-address", dialog).textContent = decodeURI(link.href);
    dialog.showModal();
  });
}
