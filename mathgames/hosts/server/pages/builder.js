// The builder, on a socket to `mathgames serve`.

import { mountBuilder } from "../../../web/builder.js";

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/socket`);

socket.onopen = () =>
  mountBuilder(part("builder"), {
    document,
    send: (message) => socket.send(JSON.stringify(message)),
    listen(listener) {
      socket.onmessage = ({ data }) => listener(JSON.parse(data));
      return () => socket.close();
    },
  });
socket.onclose = () => {
  part("trouble").hidden = false;
  part("builder").inert = true;
};
