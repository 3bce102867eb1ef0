/** A game's own page, under a bar that says whose phone this is. */

import { element, onTap, picture, setAttribute, setPicture, setText } from "./dom.js";

const RELOAD_MS = 2000;

/**
 * @param {import("./types.js").Shell} shell
 * @param {string} game
 * @returns {import("./types.js").Part}
 */
export function play(shell, game) {
  const face = picture();
  const name = element("h1", { dir: "auto" });
  const exit = element("button", { class: "button" }, picture("icons/exit"));
  const table = element("div", { class: `game ${game}` });
  const pausedText = element("p", { class: "lead" });
  const paused = veil(picture("icons/pause"), pausedText);
  const stay = element("button", { class: "button main" });
  const leave = element("button", { class: "button" });
  const leaving = veil(picture("icons/exit"), stay, leave);
  const style = element("link", { rel: "stylesheet", href: `games/${game}/page.css` });

  /** @type {import("./types.js").Mounted | undefined} */
  let mounted;
  /** @type {unknown} */
  let view;
  let closed = false;
  /** @type {number | null} */
  let failedAt = null;

  function cover() {
    table.toggleAttribute("inert", !paused.hidden || !leaving.hidden);
  }

  /** @param {boolean} on */
  function askToLeave(on) {
    leaving.hidden = !on;
    cover();
    (on ? stay : exit).focus();
  }

  onTap(exit, () => askToLeave(leaving.hidden === true));
  onTap(stay, () => askToLeave(false));
  onTap(leave, () => shell.send({ do: "leave" }));

  /** @type {Promise<import("./types.js").GamePage>} */
  const script = import(`./games/${game}/page.js`);
  const styled = new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = reject;
  });
  document.head.append(style);
  Promise.all([script, styled]).then(
    ([page]) => {
      if (closed) return;
      mounted = page.mount(table, shell);
      mounted.update(view);
    },
    (error) => {
      failedAt = Date.now();
      console.error(error);
    },
  );

  const bar = element("header", {}, face, name, exit);
  const stage = element("div", { id: "stage" }, table, paused, leaving);
  return {
    root: element("main", { id: "play" }, bar, stage),
    show({ me, words, ...screen }) {
      if (me) setPicture(face, `avatars/${me.animal}-calm`);
      setText(name, me?.name);
      setAttribute(exit, "aria-label", words.leave);
      exit.hidden = !screen.may_leave;
      setText(stay, words.stay);
      setText(leave, words.leave);
      if (screen.paused && screen.paused !== pausedText.textContent) shell.say(screen.paused);
      setText(pausedText, screen.paused);
      paused.hidden = !screen.paused;
      cover();
      view = screen.view;
      mounted?.update(view);
    },
    tell: (text) => (mounted?.refuse ?? shell.tell)(text),
    // A browser remembers that a module failed to load, until the page is loaded again.
    isBroken: () => failedAt !== null && Date.now() - failedAt > RELOAD_MS,
    close() {
      closed = true;
      style.remove();
      shell.keepTime(false);
      mounted?.unmount();
    },
  };
}

/** @param {HTMLElement[]} children */
function veil(...children) {
  const panel = element("div", { class: "panel" }, ...children);
  return element("div", { class: "veil", hidden: "" }, panel);
}
