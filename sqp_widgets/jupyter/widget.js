/** The notebook's host for a screen, through anywidget. */
import { mount } from "../screen/screen.js";
import { rememberPage } from "./lesson-page.js";

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  render({ model, el }) {
    const screen = mount(el, (action) => model.send(action));
    const update = () => screen.show(JSON.parse(model.get("snapshot")));
    model.on("change:snapshot", update);
    update();
    const stopRemembering = rememberPage(model);
    return () => {
      model.off("change:snapshot", update);
      stopRemembering();
      screen.close();
    };
  },
};
