/** The animals at the table, and adding oneself. */

import {
  element,
  keyed,
  onTap,
  picture,
  setAttribute,
  setColours,
  setPicture,
  setText,
} from "./dom.js";

const MAX_NAME_LENGTH = 24;
const LONG_NAME = 11;

/**
 * @param {import("./types.js").Shell} shell
 * @returns {import("./types.js").Part}
 */
export function choose(shell) {
  const [title, text] = [element("h1"), element("p")];
  const seats = element("div", { class: "seats" });
  const addLabel = element("span");
  const add = element("button", { class: "button main" }, picture("icons/plus"), addLabel);
  const list = element("div", { class: "list" }, element("div", {}, title, text), seats, add);

  const label = element("label", { for: "name" });
  const name = element("input", {
    id: "name",
    dir: "auto",
    required: "",
    maxlength: `${MAX_NAME_LENGTH}`,
    autocomplete: "off",
    autocapitalize: "words",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const cancel = element("button", { class: "button" });
  const join = element("button", { class: "button main", type: "submit" });
  const buttons = element("div", { class: "row" }, cancel, join);
  const form = element("form", { class: "panel", hidden: "" }, label, name, buttons);

  /** @param {boolean} on */
  function askName(on) {
    [list.hidden, form.hidden] = [on, !on];
    (on ? name : add).focus();
  }

  // Only from a click does an iPhone open its keyboard.
  add.addEventListener("click", () => askName(true));
  cancel.addEventListener("click", () => askName(false));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    shell.send({ do: "add", name: name.value });
  });

  /** @param {import("./types.js").Player} player */
  function makeSeat({ key }) {
    const parts = [picture(), element("span", { dir: "auto" }), element("small")];
    const seat = element("button", { class: "button seat" }, ...parts);
    onTap(seat, () => shell.send({ do: "claim", key }));
    return seat;
  }

  return {
    root: element("main", { id: "choose" }, list, form),
    show({ words, players = [], ...screen }) {
      setText(title, screen.title);
      setText(text, screen.text);
      setText(addLabel, words.add);
      setText(label, words.your_name);
      setText(cancel, words.cancel);
      setText(join, words.join);
      add.hidden = !screen.may_add;
      seats.classList.toggle("few", players.length <= 4);
      keyed(seats, players, (player) => player.key, makeSeat, showSeat);
    },
  };
}

/**
 * @param {HTMLElement} seat
 * @param {import("./types.js").Player} player
 * @param {number} index
 */
function showSeat(seat, player, index) {
  const [face, name, note] = seat.children;
  setColours(seat, player.colours);
  setPicture(face, `avatars/${player.animal}-${player.taken ? "calm" : "happy"}`);
  setText(name, player.name);
  setText(note, player.note);
  note.id = `note-${index}`;
  setAttribute(seat, "aria-label", player.name);
  setAttribute(seat, "aria-describedby", note.id);
  seat.classList.toggle("taken", player.taken);
  name.classList.toggle("long", player.name.length > LONG_NAME);
}
