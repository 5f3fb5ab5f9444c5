// The page of one of the site's lessons or games.

import { mount } from "../../../web/overlay.js";
import { Page, html } from "./page.js";
import { find, settings } from "./python.js";

const GOING_ON = "mathgames-going-on";

const lessonAddress = settings.order.lesson && encodeURIComponent(settings.order.lesson);
/** Who is signed in. @type {News["pupil"]} */
let signedIn;
const page = new Page(({ files, pupil }) => files && (signedIn = pupil));

async function open() {
  if (settings.store !== null) page.keepIn(settings.store);
  const pupil = pupilFromLastLesson();
  const text = lessonAddress && (await page.fetchText(lessonAddress));
  mount(find(".mg-overlay"), page.open({ text, pupil }, followNext));
}

/** The next lesson has a page of its own. @param {object} message */
function followNext(message) {
  const next = "name" in message && message.name === "end:next" && settings.order.next?.page;
  if (!next) return;
  try {
    sessionStorage.setItem(GOING_ON, JSON.stringify(signedIn));
  } catch {
    // With no storage, the name is asked again.
  }
  location.assign(`${encodeURIComponent(next)}?lang=${html.lang}`);
}

/** It serves once: after a reload, anybody may be sitting there. */
function pupilFromLastLesson() {
  try {
    const pupil = JSON.parse(sessionStorage.getItem(GOING_ON) ?? "null");
    sessionStorage.removeItem(GOING_ON);
    return lessonAddress ? pupil : null;
  } catch {
    return null;
  }
}

document.querySelector("#restart")?.addEventListener("click", () => {
  const question = find(`#restart-sure [data-lang=${html.lang}]`).textContent;
  if (!confirm(question)) return;
  page.store?.clear();
  location.reload();
});

open().catch(page.fail);
