// The front end as an anywidget, whose messages go to the kernel.

import { mountMarking } from "../../web/marking.js";
import { mount } from "../../web/overlay.js";

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  render({ model, el }) {
    const still = model.get("hides");
    if (still) el.appendChild(document.createElement("style")).textContent = `.${still} { display: none }`;
    const page = (model.get("shows") === "marking" ? mountMarking : mount)(el, {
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
