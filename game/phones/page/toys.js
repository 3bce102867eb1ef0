/** Pictures to tap for fun, which the big screen answers. */

import { element, keyed, onTap, picture, setAttribute } from "./dom.js";

/** @param {import("./types.js").Shell} shell */
export function toyBox(shell) {
  const root = element("div", { class: "toys" });

  /** @param {import("./types.js").Toy} toy */
  function make({ id, picture: name }) {
    const button = element("button", { class: "button" }, picture(name));
    onTap(button, () => shell.send({ do: "toy", toy: id }), { maySlide: true });
    return button;
  }

  return {
    root,
    /** @param {import("./types.js").Toy[]} toys */
    show(toys = []) {
      root.hidden = !toys.length;
      root.classList.toggle("many", toys.length > 9);
      keyed(
        root,
        toys,
        ({ id }) => id,
        make,
        (button, { label }) => setAttribute(button, "aria-label", label),
      );
    },
  };
}
