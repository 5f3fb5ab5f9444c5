// The page around a game, a lesson, the builder or marking. It keeps a socket to `mathgames start`.

import { mountBuilder } from "../../../web/builder.js";
import { mountMarking } from "../../../web/marking.js";
import { mount } from "../../../web/overlay.js";

const RETRY_MS = 2000;

const html = document.documentElement;
const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {WebSocket} */
let socket;
/** @type {(reply: Reply) => void} */
let hear;

/** @param {"playing" | "lost" | "refused"} state */
function enter(state) {
  for (const one of document.querySelectorAll("[data-when]")) {
    one.toggleAttribute("hidden", !one.getAttribute("data-when")?.split(" ").includes(state));
  }
}

/** @type {Transport} */
const transport = {
  document,
  send: (message) => socket.send(JSON.stringify(message)),
  listen(listener) {
    hear = listener;
    return () => socket.close();
  },
};

/** @param {Reply & {refusal?: Record<string, string>}} reply */
function show(reply) {
  enter(reply.refusal ? "refused" : "playing");
  html.lang = reply.view?.lang ?? reply.screen?.lang ?? html.lang;
  document.title = part("title").dataset[html.lang] ?? "";
  if (reply.refusal) part("#refusal").textContent = reply.refusal[html.lang];
  else hear(reply);
}

/** @param {() => void} onOpen */
function connect(onOpen) {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/socket`);
  socket.onopen = onOpen;
  socket.onmessage = ({ data }) => show(JSON.parse(data));
  // All is in the folder, so a server that has started again needs only a fresh page.
  socket.onclose = () => {
    enter("lost");
    setTimeout(connect, RETRY_MS, () => location.reload());
  };
}

const MOUNTS = { "#builder": mountBuilder, "#marking": mountMarking, ".mg-overlay": mount };
const [place, mountThere] = Object.entries(MOUNTS).filter(([selector]) => part(selector))[0];
connect(() => mountThere(part(place), transport));
