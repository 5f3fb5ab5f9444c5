// The page around a lesson. It keeps a socket to the teacher's computer, and says when it has none.

import { mount } from "../../../web/overlay.js";

const RETRY_MS = 2000;
const SILENCE_MS = 30_000;
/** Why the server closes a socket; pupil.py has the same numbers. @type {Record<number, string>} */
const CLOSINGS = { 4001: "full", 4002: "paused", 4003: "no_cookie" };

const { body, documentElement: html } = document;
/** @type {WebSocket} */
let socket;
/** @type {(reply: Reply) => void} */
let hear;
/** @type {ReturnType<typeof mount> | undefined} */
let lesson;
let silence = 0;

/** @param {string} state */
function enter(state) {
  if (body.dataset.state === state) return;
  body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
  if (state === "paused") document.getElementById("again")?.focus();
}

/** @param {number} code */
function hangUp(code) {
  clearTimeout(silence);
  socket.onclose = socket.onmessage = null;
  socket.close();
  const state = CLOSINGS[code] ?? "lost";
  enter(state);
  // Only a tap takes a seat again after a pause, or a forgotten tab would keep one for ever.
  if (state === "lost" || state === "full") setTimeout(connect, RETRY_MS * (1 + Math.random()));
}

/** @type {Transport} */
const transport = {
  document,
  send(message) {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    // A tablet that has slept may believe in a socket that is long dead.
    silence = setTimeout(hangUp, SILENCE_MS, 0);
  },
  listen(listener) {
    hear = listener;
    return () => socket.close();
  },
};

function connect() {
  // A server that has started again goes on in the language on show.
  const query = lesson ? `?lang=${html.lang}` : location.search;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/play${query}`);
  socket.onopen = () => {
    if (lesson) lesson.resume();
    else lesson = mount(/** @type {HTMLElement} */ (document.querySelector(".mg-overlay")), transport);
  };
  socket.onmessage = ({ data }) => {
    /** @type {Reply} */
    const reply = JSON.parse(data);
    clearTimeout(silence);
    enter("playing");
    html.lang = reply.view?.lang ?? html.lang;
    hear(reply);
  };
  socket.onclose = ({ code }) => hangUp(code);
}

connect();
