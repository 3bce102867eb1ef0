import { element, keyed, onTap } from "../../dom.js";

/** A row of buttons, each of which sends its name. */
export function mount(root, shell) {
  function make(name) {
    const button = element("button", { class: "button" }, name);
    onTap(button, (event) => shell.send({ do: "press", name, at: event.timeStamp }));
    return button;
  }
  return {
    update(view) {
      shell.keepTime(Boolean(view.timed));
      keyed(root, view.names, (name) => name, make);
    },
    unmount() {
      document.title = "unmounted";
    },
  };
}
