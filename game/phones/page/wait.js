/** There is nothing to do on the phone just now. */

import { element, onTap, picture, setPicture, setText } from "./dom.js";
import { awardCard, standingList } from "./honours.js";
import { toyBox } from "./toys.js";

const DOUBLE_TAP_MS = 600;

/**
 * @param {import("./types.js").Shell} shell
 * @returns {import("./types.js").Part}
 */
export function wait(shell) {
  const face = picture();
  const name = element("p", { class: "name", dir: "auto" });
  const [title, text] = [element("h1"), element("p")];
  // It may appear under a finger that is tapping its animal twice.
  const leave = element("button", { class: "button", disabled: "" });
  setTimeout(() => (leave.disabled = false), DOUBLE_TAP_MS);
  onTap(leave, () => shell.send({ do: "leave" }));
  const [award, standing, toys] = [awardCard(), standingList(), toyBox(shell)];
  const portrait = element("div", { class: "portrait" }, face, name);
  const words = element("div", { class: "words" }, title, text, standing.root, leave);

  return {
    root: element("main", { id: "wait" }, portrait, award.root, toys.root, words),
    show({ me, ...screen }) {
      setPicture(face, me ? `avatars/${me.animal}-happy` : "app-icon");
      portrait.classList.toggle("mine", Boolean(me));
      portrait.hidden = Boolean(screen.award ?? screen.toys);
      portrait.classList.toggle("small", Boolean(screen.standing));
      award.show(screen.award, me);
      standing.show(screen.standing, me);
      toys.show(screen.toys);
      setText(name, me?.name);
      setText(title, screen.title);
      setText(text, screen.text);
      setText(leave, me ? screen.words.leave : screen.words.cancel);
      leave.hidden = !screen.may_leave;
    },
  };
}
