// The page around a lesson. It keeps a socket to the teacher's computer, and says when it has none.

import { mount } from "../../../web/overlay.js";

const RETRY_MS = 2000;
const SILENCE_MS = 30_000;
const ASK_IN_PAUSE_MS = 20_000;
/** Why the server closes a socket; pupil.py has the same numbers. @type {Record<number, string>} */
const CLOSINGS = { 4001: "full", 4002: "asleep", 4003: "no_cookie" };

/** @typedef {{isPaused: boolean, mustMove: boolean, held: number[]}} Pace */
/** @type {Pace} */
const FREE = { isPaused: false, mustMove: false, held: [] };

const { body, documentElement: html } = document;
/** @type {WebSocket} */
let socket;
/** @type {(reply: Reply) => void} */
let hear;
/** @type {ReturnType<typeof mount> | undefined} */
let lesson;
let silence = 0;
let asking = 0;
let pace = FREE;
/** What had the focus when the pause began. @type {Element | null} */
let inUse = null;

/** @param {string} state */
function enter(state) {
  if (body.dataset.state === state) return;
  body.dataset.state = state;
  for (const part of document.querySelectorAll("[data-when]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-when")?.split(" ").includes(state));
  }
  // Or a page whose socket has died would never hear that the pause is over.
  clearInterval(asking);
  if (state === "paused") asking = setInterval(() => isElsewhere() || lesson?.resume(), ASK_IN_PAUSE_MS);
  if (state === "asleep") document.getElementById("again")?.focus();
}

/** Another tab has the lesson, and any message from this one would take it away. */
const isElsewhere = () => Boolean(document.querySelector(".mg-root[data-elsewhere=true]"));

/** The server enforces the pace. The page says so, and sends what was typed. @param {Pace} told */
function keepPace(told) {
  const before = pace;
  pace = told;
  const { activeElement } = document;
  if (told.isPaused && !before.isPaused) inUse = activeElement;
  if ((told.isPaused || told.mustMove) && activeElement instanceof HTMLElement) activeElement.blur();
  if (told.isPaused) enter("paused");
  else if (before.isPaused) {
    enter(lesson?.view ? "playing" : "loading");
    if (inUse instanceof HTMLElement && !told.mustMove) inUse.focus();
    if (lesson?.isBusy) lesson.resume();
  }
  if (told.held.join() !== before.held.join() && !isElsewhere()) lesson?.send({ kind: "hello" });
}

function stopWaiting() {
  clearTimeout(silence);
  silence = 0;
}

/** @param {number} code */
function hangUp(code) {
  stopWaiting();
  socket.onclose = socket.onmessage = null;
  socket.close();
  const state = CLOSINGS[code] ?? "lost";
  enter(state);
  // Only a tap takes a seat again after a sleep, or a forgotten tab would keep one for ever.
  if (state === "lost" || state === "full") setTimeout(connect, RETRY_MS * (1 + Math.random()));
}

/** @type {Transport} */
const transport = {
  document,
  send(message) {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    // A tablet that has slept may believe in a socket that is long dead.
    silence ||= setTimeout(hangUp, SILENCE_MS, 0);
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
    pace = FREE;
    if (lesson) lesson.resume();
    else lesson = mount(/** @type {HTMLElement} */ (document.querySelector(".mg-overlay")), transport);
  };
  socket.onmessage = ({ data }) => {
    /** @type {Reply & {pace?: Pace}} */
    const reply = JSON.parse(data);
    stopWaiting();
    if (reply.pace) return keepPace(reply.pace);
    enter(pace.isPaused ? "paused" : "playing");
    html.lang = reply.view?.lang ?? html.lang;
    hear(reply);
  };
  socket.onclose = ({ code }) => hangUp(code);
}

connect();
