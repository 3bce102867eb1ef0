/** Koffer packen on a phone or a tablet, with no word to read. */

import { element, keyed, onTap, picture, setAttribute, setPicture, setText } from "../../dom.js";

// The second half of a double tap must not land on whatever the first has brought up.
const ECHO_MS = 450;

/**
 * What client.py sends.
 * @typedef {{id: string, label: string, look: string, picture: string | null, offer: boolean}} Button
 * @typedef {{kind: string, columns: number, buttons: Button[]}} Board
 * @typedef {{animal: string, name: string, due: boolean, packed: number | null}} Player
 * @typedef {{away: number, limit: number, packed: number}} Train
 *
 * @typedef {object} View
 * @property {number | null} revision
 * @property {string | null} asking
 * @property {string} text
 * @property {string} news
 * @property {string | null} named
 * @property {string | null} drawn
 * @property {Train | null} train
 * @property {Player[]} players
 * @property {Board[]} boards
 * @property {Button[]} tools
 */

/** @type {import("../../types.js").GamePage["mount"]} */
export function mount(root, shell) {
  /** @type {View} */
  let view;
  let last = { x: 0, y: 0, at: -Infinity };
  /** @type {HTMLElement | undefined} */
  let pressed;

  const [sign, hand] = [picture(), picture("avatars/pointing-hand", "pointer")];
  const teacher = picture("avatars/pointing-hand", "teacher");
  const bubble = element("div", { class: "bubble" }, sign);
  const tools = element("div", { class: "tools" });
  const heading = element("h2", { class: "unseen" });
  const boards = element("div", { class: "boards" });
  const [star, players] = [picture(undefined, "star"), element("div", { class: "players" })];
  const glass = picture("koffer/hourglass", "glass");
  const [inSuitcase, lamps] = [element("span"), element("div", { class: "lamps" })];
  const track = element("div", { class: "track" }, lamps, picture("koffer/engine"));
  const station = element("div", { class: "station" }, picture("koffer/card-back"), inSuitcase);
  station.append(track);
  const watching = element("div", { class: "watching", "aria-hidden": "true" }, star, players);
  watching.append(station);
  root.append(
    heading,
    boards,
    watching,
    element("div", { class: "strip" }, bubble, hand, glass, tools),
  );

  /**
   * @param {string} id
   * @param {MouseEvent} event
   * @param {HTMLElement} target
   */
  function press(id, { clientX: x, clientY: y, timeStamp: at, type }, target) {
    const isNear = Math.hypot(x - last.x, y - last.y) < target.offsetWidth / 2;
    if (type === "pointerup" && isNear && at < last.at + ECHO_MS) return;
    last = { x, y, at };
    pressed = target;
    shell.send({ do: "press", button: id, revision: view.revision });
  }

  /** @param {Button} button */
  function make({ id, offer }) {
    if (!offer) return element("div", { role: "img" }, picture());
    const button = element("button", {}, picture());
    onTap(button, (event) => press(id, event, button), { maySlide: true });
    button.addEventListener("animationend", () => button.removeAttribute("data-refused"));
    return button;
  }

  /**
   * @param {HTMLElement} parent
   * @param {Button[]} buttons
   * @param {string} kind
   */
  function showButtons(parent, buttons, kind) {
    keyed(
      parent,
      buttons,
      ({ id, offer }) => `${id} ${offer}`,
      make,
      (made, button) => {
        const image = /** @type {HTMLElement} */ (made.firstElementChild);
        setAttribute(made, "class", `${kind} ${button.look}`);
        setAttribute(made, "aria-label", button.label);
        setAttribute(made, "aria-current", made.classList.contains("named") ? "true" : null);
        image.hidden = !button.picture;
        if (button.picture) setPicture(image, button.picture);
        if (kind === "cell" && made.classList.contains("pointed")) made.append(teacher);
        else if (teacher.parentNode === made) teacher.remove();
      },
    );
  }

  /**
   * @param {HTMLElement} area
   * @param {Board} board
   */
  function showBoard(area, { kind, columns, buttons }) {
    const isNext = (kind === "picker") === (view.asking === "name");
    area.classList.toggle("next", isNext);
    area.style.setProperty("--columns", `${columns}`);
    area.style.setProperty("--rows", `${Math.ceil(buttons.length / columns)}`);
    showButtons(/** @type {HTMLElement} */ (area.firstElementChild), buttons, "cell");
  }

  /** @param {Train} train */
  function showTrain({ away, limit, packed }) {
    setText(inSuitcase, `${packed}`);
    track.style.setProperty("--away", `${away}`);
    track.style.setProperty("--limit", `${limit}`);
  }

  function show() {
    const due = view.players.filter((player) => player.due);
    root.classList.toggle("my-turn", Boolean(view.asking));
    root.classList.toggle(
      "reciting",
      view.boards.some(({ kind }) => kind === "suitcase"),
    );
    root.dataset.asking = view.asking ?? "";
    setText(heading, view.text);
    bubble.hidden = hand.hidden = !view.asking;
    glass.hidden = Boolean(view.asking);
    setPicture(sign, signOf(view));
    keyed(boards, view.boards, ({ kind }) => kind, makeBoard, showBoard);
    showButtons(tools, view.tools, "button");
    boards.hidden = !view.boards.length;
    watching.classList.toggle("beside", !boards.hidden);
    watching.hidden = Boolean(view.asking);
    setPicture(star, due.length === 1 ? `avatars/${due[0].animal}-happy` : "koffer/eyes");
    keyed(players, view.players, ({ animal }) => animal, makePlayer, showPlayer);
    station.hidden = !view.train || !boards.hidden;
    if (view.train) showTrain(view.train);
  }

  return {
    update(data) {
      const before = view;
      view = /** @type {View} */ (data);
      const focused = root.contains(document.activeElement);
      show();
      if (view.news && view.news !== before?.news) shell.say(view.news);
      if (view.text !== before?.text) shell.say(view.text);
      // A board that has gone or is hidden has taken a keyboard's or a screen reader's focus with it.
      if (focused && view.asking !== before?.asking) {
        /** @type {HTMLElement | null} */ (root.querySelector(".next button"))?.focus();
      }
    },
    refuse(why) {
      shell.say(why);
      if (pressed?.offsetParent) pressed.setAttribute("data-refused", "");
    },
    unmount() {},
  };
}

/** @param {View} view */
function signOf({ asking, named, drawn }) {
  if (named ?? drawn) return `koffer/pictures/${named ?? drawn}`;
  if (asking === "youngest") return "koffer/youngest";
  return asking === "look" ? "koffer/eyes" : "icons/question";
}

/** @param {Board} board */
function makeBoard({ kind }) {
  return element("div", { class: "area" }, element("div", { class: `board ${kind}` }));
}

/** @param {Player} player */
function makePlayer({ animal }) {
  const count = element("span", {}, picture("koffer/card-back"), element("span"));
  return element("div", { class: "player" }, picture(`avatars/${animal}-calm`), count);
}

/**
 * @param {HTMLElement} plate
 * @param {Player} player
 */
function showPlayer(plate, { due, packed }) {
  plate.classList.toggle("due", due);
  plate.children[1].toggleAttribute("hidden", packed === null);
  setText(plate.children[1].children[1], `${packed ?? ""}`);
}
