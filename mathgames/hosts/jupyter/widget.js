// The front end as an anywidget, whose messages go to the kernel.

import { mount } from "../../web/overlay.js";

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  render({ model, el }) {
    const hidden = `.${model.get("hides")} { display: none }`;
    el.append(Object.assign(document.createElement("style"), { textContent: hidden }));
    const overlay = mount(el, {
      document: model.widget_manager,
      send: (message) => model.send(message),
      listen(listener) {
        model.on("msg:custom", listener);
        return () => model.off("msg:custom", listener);
      },
    });
    return () => overlay.close();
  },
};
