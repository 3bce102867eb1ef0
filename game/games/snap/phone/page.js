/** One huge paw, and well apart from it the player's cards. */

import { timeOf } from "../../clock.js";
import { element, onTap, picture, setAttribute, setPicture, setText } from "../../dom.js";

/**
 * @typedef {object} Verdict
 * @property {number} number
 * @property {string} title
 * @property {string} text
 * @property {string} face
 * @property {"happy" | "sorry" | "calm"} own What it means for this player.
 *
 * @typedef {object} View
 * @property {number} count
 * @property {string} cards The count in words.
 * @property {string} text
 * @property {string | null} due The animal whose turn it is, unless cards turn by themselves.
 * @property {boolean} turns Whether people turn their own cards.
 * @property {boolean} may_turn
 * @property {boolean} resting Whether a slap would do nothing.
 * @property {boolean} urgent Whether the status calls for a slap: to be ready, or for a last time.
 * @property {number} countdown 3, 2 or 1 before play, and otherwise 0.
 * @property {Verdict | null} verdict
 * @property {{slap: string, turn: string}} words
 */

const ONE_HAND_MS = 150; // fingers that land within this time are one slap
const DOWN_MS = 260;
const CLICK_MS = 600;
const VERDICT_MS = 2200;

/**
 * @param {HTMLElement} root
 * @param {import("../../types.js").Shell} shell
 * @returns {import("../../types.js").Mounted}
 */
export function mount(root, shell) {
  const paw = picture("icons/paw", "paw");
  const slap = element("button", { class: "slap" }, picture("avatars/slap-burst", "burst"), paw);
  const countdown = element("b", { class: "countdown", "aria-hidden": "true" });
  const due = picture();
  const text = element("span", { dir: "auto" });
  const count = element("b", { class: "count", role: "img" });
  const turn = element("button", { class: "button turn" });
  const verdict = verdictPanel(shell);
  const stack = element("div", { class: "stack" }, picture("deck/back"), count);
  const hand = element("div", { class: "hand" }, stack, turn);
  // A browser gives a near miss to the closest thing that listens, which must not be the paw.
  hand.addEventListener("click", () => {});
  root.append(
    element("div", { class: "field" }, slap),
    element("p", { class: "status" }, due, text),
    countdown,
    verdict.root,
    hand,
  );

  let lift = 0;
  onSlap(slap, (at) => {
    shell.send({ do: "slap", at });
    slap.classList.add("down");
    clearTimeout(lift);
    lift = setTimeout(() => slap.classList.remove("down"), DOWN_MS);
  });
  onTap(turn, (event) => shell.send({ do: "turn", at: timeOf(event) }));
  shell.keepTime(true);

  let painted = false;
  /** @type {View | undefined} */
  let before;
  return {
    update(next) {
      const view = /** @type {View} */ (next);
      if (!painted) {
        painted = true;
        paint(paw).catch(() => (painted = false));
      }
      setAttribute(slap, "aria-label", view.words.slap);
      root.classList.toggle("resting", view.resting);
      root.classList.toggle("urgent", view.urgent);
      root.classList.toggle("mine", view.may_turn);
      countdown.hidden = !view.countdown;
      setText(countdown, String(view.countdown));
      due.hidden = !view.due;
      if (view.due) setPicture(due, `avatars/${view.due}-calm`);
      setText(text, view.text);
      setText(count, String(view.count));
      setAttribute(count, "aria-label", view.cards);
      setText(turn, view.words.turn);
      turn.hidden = !view.turns;
      // Unlike `disabled`, this keeps a screen reader's place, and a tap gets its reason.
      setAttribute(turn, "aria-disabled", String(!view.may_turn));
      // A verdict on the first view was shown before the reload.
      if (before) verdict.show(view.verdict, before.verdict);
      const called = view.urgent && !before?.urgent;
      if (called || (view.may_turn && !before?.may_turn)) shell.say(view.text);
      before = view;
    },
    unmount() {},
  };
}

/**
 * Acts as a finger lands, and for a keyboard or a screen reader, which only click.
 * @param {HTMLElement} target
 * @param {(at: number) => void} action
 */
function onSlap(target, action) {
  let slappedAt = -Infinity;
  let fingeredAt = -Infinity;
  /** @param {Event} event */
  function slap(event) {
    const at = timeOf(event);
    if (at - slappedAt < ONE_HAND_MS) return;
    slappedAt = at;
    action(at);
  }
  target.addEventListener("pointerdown", (event) => event.button === 0 && slap(event));
  target.addEventListener("pointerup", () => (fingeredAt = performance.now()));
  target.addEventListener("click", (event) => {
    if (performance.now() - fingeredAt > CLICK_MS) slap(event);
  });
  target.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari zooms on quick taps, and shows its magnifier, whatever the styles say.
  target.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
}

/**
 * Gives the table's own paw the player's colours, in place of the art's two magentas.
 * @param {HTMLImageElement} image
 */
async function paint(image) {
  const response = await fetch("art/avatars/paw.svg");
  if (!response.ok) throw new Error(response.statusText);
  const colours = document.documentElement.style;
  const art = (await response.text())
    .replace(/#FF00FF/g, colours.getPropertyValue("--base"))
    .replace(/#AA00AA/g, colours.getPropertyValue("--shade"));
  image.src = `data:image/svg+xml,${encodeURIComponent(art)}`;
}

/** @param {import("../../types.js").Shell} shell */
function verdictPanel(shell) {
  const face = picture();
  const title = element("strong");
  const text = element("span");
  const root = element("div", { class: "verdict panel", hidden: "" }, face, title, text);
  let timer = 0;
  return {
    root,
    /**
     * The same verdict may gain a margin, as slower slaps come in.
     * @param {Verdict | null} verdict
     * @param {Verdict | null} before
     */
    show(verdict, before) {
      if (!verdict) return;
      setPicture(face, `avatars/${verdict.face}`);
      setText(title, verdict.title);
      setText(text, verdict.text);
      root.dataset.own = verdict.own;
      if (verdict.number === before?.number) {
        if (verdict.text !== before.text && !root.hidden) shell.say(verdict.text);
        return;
      }
      shell.say(`${verdict.title}. ${verdict.text}`);
      root.hidden = false;
      clearTimeout(timer);
      timer = setTimeout(() => (root.hidden = true), VERDICT_MS);
    },
  };
}
