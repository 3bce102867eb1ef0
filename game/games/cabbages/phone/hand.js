/** The hand: a button a card, which a tap chooses and a drag moves. */

import { element, keyed, onTap, picture, setAttribute, setText } from "../../dom.js";
import { fan } from "./fan.js";
import { Order } from "./order.js";

// Further than a tap may slip.
const DRAG_PIXELS = 13;

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").View} View */

/**
 * @param {(card: Card) => void} tapped
 * @param {() => void} moved
 */
export function makeHand(tapped, moved) {
  const root = element("div", { class: "hand", role: "group" });
  const order = new Order();
  /** @type {Card[]} */
  let cards = [];
  /** @type {import("./fan.js").Strip[]} */
  let strips = [];
  /** @type {{id: string, from: PointerEvent, x: number, y: number, by?: number[]} | null} */
  let drag = null;

  function layOut() {
    const fanned = fan(cards.length, root.clientWidth, root.clientHeight);
    strips = fanned.strips;
    root.style.setProperty("--card", `${fanned.size}px`);
    for (const [index, { x, y, w, h }] of strips.entries()) {
      const button = /** @type {HTMLElement} */ (root.children[index]);
      const held = drag?.id === cards[index].id ? drag : null;
      const [left, top] = held?.by ? [held.x + held.by[0], held.y + held.by[1]] : [x, y];
      button.classList.toggle("dragged", Boolean(held?.by));
      Object.assign(button.style, { left: `${left}px`, top: `${top}px` });
      Object.assign(button.style, { width: `${w}px`, height: `${h}px` });
    }
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    if (drag?.from.pointerId !== event.pointerId) return;
    const by = [event.clientX - drag.from.clientX, event.clientY - drag.from.clientY];
    if (!drag.by && Math.hypot(...by) < DRAG_PIXELS) return;
    drag.by = by;
    const [left, top] = [drag.x + by[0], drag.y + by[1]];
    const distances = strips.map(({ x, y }) => Math.hypot(x - left, y - top));
    const target = cards[distances.indexOf(Math.min(...distances))];
    if (target.id === drag.id) return layOut();
    order.move(drag.id, target.id, cards);
    moved();
  }

  /** @param {PointerEvent} event */
  function drop(event) {
    if (drag?.from.pointerId !== event.pointerId) return;
    drag = null;
    layOut();
  }

  /** @param {Card} card */
  function makeCard({ id }) {
    const note = element("span", { id: `${id}-note`, hidden: "" });
    const parts = [picture(undefined, "face"), picture(undefined, "mark"), note];
    const button = element("button", { class: "card", "aria-describedby": note.id }, ...parts);
    const index = () => cards.findIndex((card) => card.id === id);
    onTap(button, () => tapped(cards[index()]));
    button.addEventListener("pointerdown", (from) => {
      if (drag?.by || from.button !== 0) return;
      drag = { id, from, ...strips[index()] };
      button.setPointerCapture(from.pointerId);
    });
    return button;
  }

  root.addEventListener("pointermove", follow);
  root.addEventListener("pointerup", drop);
  root.addEventListener("pointercancel", drop);
  const resizing = new ResizeObserver(layOut);
  resizing.observe(root);

  return {
    root,
    order,
    close: () => resizing.disconnect(),
    /**
     * @param {View} view
     * @param {string[]} chosen
     */
    show(view, chosen) {
      cards = order.arrange(view.hand, view.round);
      if (!cards.some((card) => card.id === drag?.id)) drag = null;
      setAttribute(root, "aria-label", view.words.hand);
      keyed(
        root,
        cards,
        (card) => card.id,
        makeCard,
        (button, card) => showCard(button, card, view, chosen.includes(card.id)),
      );
      layOut();
    },
  };
}

/**
 * @param {HTMLElement} button
 * @param {Card} card
 * @param {View} view
 * @param {boolean} chosen
 */
function showCard(button, card, { asking, hint, words }, chosen) {
  const [face, mark, note] = /** @type {HTMLElement[]} */ ([...button.children]);
  const hinted = Boolean(hint?.cards.includes(card.id));
  const sign = chosen ? "check" : hinted ? "hint" : card.received ? "star" : "";
  const playability = card.playable ? words.playable : words.not_playable;
  const notes = [
    card.points,
    asking === "play" && playability,
    card.received && words.received,
    hinted && words.hint,
  ];
  setAttribute(face, "src", card.picture);
  setAttribute(mark, "src", sign ? `art/icons/${sign}.svg` : null);
  mark.hidden = !sign;
  setText(note, notes.filter(Boolean).join(", "));
  setAttribute(button, "aria-label", card.name);
  setAttribute(button, "aria-pressed", `${chosen}`);
  button.classList.toggle("playable", card.playable);
  button.classList.toggle("refused", asking === "play" && !card.playable);
}
