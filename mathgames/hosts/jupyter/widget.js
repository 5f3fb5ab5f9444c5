// The front end as an anywidget, whose messages go to the kernel.

import { mountBuilder } from "../../web/builder.js";
import { mountMarking } from "../../web/marking.js";
import { mount } from "../../web/overlay.js";

/** @type {Record<string, (element: HTMLElement, transport: Transport) => {close(): void}>} */
const MOUNTS = { session: mount, builder: mountBuilder, marking: mountMarking };

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  render({ model, el }) {
    const still = model.get("hides");
    if (still) el.appendChild(document.createElement("style")).textContent = `.${still} { display: none }`;
    const page = MOUNTS[model.get("shows")](el, {
      document: model.widget_manager,
      send: (message) => model.send(message),
      listen(listener) {
        model.on("msg:custom", listener);
        return () => model.off("msg:custom", listener);
      },
    });
    return () => page.close();
  },
};
