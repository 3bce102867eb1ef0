/** Making and updating elements. Text only ever becomes text. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  if (tag === "button") made.setAttribute("type", "button");
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * A picture that a screen reader skips.
 * @param {string} [name] Such as "icons/plus".
 */
export function picture(name, className = "") {
  const image = element("img", { alt: "", draggable: "false", class: className });
  if (name) setPicture(image, name);
  return image;
}

/**
 * @param {Element} image
 * @param {string} name
 */
export function setPicture(image, name) {
  setAttribute(image, "src", `art/${name}.svg`);
}

/**
 * Leaves the same text alone, which a screen reader would otherwise say again.
 * @param {Element} target
 * @param {string | null | undefined} text
 */
export function setText(target, text) {
  if (target.textContent !== (text ?? "")) target.textContent = text ?? "";
}

/**
 * @param {Element} target
 * @param {string} name
 * @param {string | null} value Null removes it.
 */
export function setAttribute(target, name, value) {
  if (value === null) target.removeAttribute(name);
  else if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

/**
 * Sets `--base`, `--shade` and `--tint`. The page's root has those of the phone's player.
 * @param {HTMLElement} target
 * @param {string[]} [colours]
 */
export function setColours(target, colours = []) {
  for (const [index, name] of ["--base", "--shade", "--tint"].entries()) {
    target.style.setProperty(name, colours[index] ?? "");
  }
}

/** @type {Map<number, Node>} What each finger that is down has landed on. */
const touched = new Map();
addEventListener(
  "pointerdown",
  (event) => {
    if (event.isPrimary) touched.clear();
    if (event.target instanceof Node) touched.set(event.pointerId, event.target);
  },
  true,
);
for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(type, (event) => touched.delete(event.pointerId), true);
}

/** @type {WeakMap<Element, string | number>} */
const keys = new WeakMap();

/**
 * Gives `parent` one child for each item, in order. A key keeps its element. Moving an element
 * would end a touch on it, so the others move around the one that is touched.
 * @template Item
 * @template {HTMLElement} Child
 * @param {HTMLElement} parent
 * @param {readonly Item[]} items
 * @param {(item: Item) => string | number} keyOf
 * @param {(item: Item) => Child} make
 * @param {(child: Child, item: Item, index: number) => void} [update] Also called for new ones.
 */
export function keyed(parent, items, keyOf, make, update) {
  const focused = document.activeElement;
  const before = /** @type {Child[]} */ ([...parent.children]);
  const spare = new Map(before.map((child) => [keys.get(child), child]));
  const children = items.map((item, index) => {
    const child = spare.get(keyOf(item)) ?? make(item);
    spare.delete(keyOf(item));
    keys.set(child, keyOf(item));
    update?.(child, item, index);
    return child;
  });
  for (const child of before) if (!children.includes(child)) child.remove();

  const held = [...touched.values(), focused]
    .map((node) => children.find((child) => child.contains(node)))
    .find(Boolean);
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next || child === held) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    if (parent.contains(focused)) focused.focus({ preventScroll: true });
  }
}

const SLIP_PIXELS = 12;
const CLICK_MS = 500;
let liftedAt = -Infinity;
addEventListener("pointerup", (event) => (liftedAt = event.timeStamp), true);
addEventListener("click", () => (liftedAt = -Infinity));
addEventListener("keydown", () => (liftedAt = -Infinity), true);

/**
 * Acts when a finger lifts where it landed, and for a keyboard or a screen reader. Unlike a click,
 * that holds for a long press, and while another finger rests on the glass.
 * @param {HTMLElement} target
 * @param {(event: MouseEvent) => void} action
 * @param {{maySlide?: boolean}} [options] Whether the finger may lift anywhere on the target.
 */
export function onTap(target, action, { maySlide = false } = {}) {
  /** @type {PointerEvent | null} */
  let landed = null;
  /** @param {PointerEvent} event */
  const isSteady = (event) =>
    landed?.pointerId === event.pointerId &&
    Math.hypot(event.clientX - landed.clientX, event.clientY - landed.clientY) <= SLIP_PIXELS;
  /** @param {PointerEvent} event */
  const hasSlidWithin = ({ pointerId, clientX, clientY }) =>
    landed?.pointerId === pointerId && target.contains(document.elementFromPoint(clientX, clientY));

  // A browser that took the slide for scrolling would cancel the touch.
  if (maySlide) target.style.touchAction = "none";
  target.addEventListener("pointerdown", (event) => {
    landed = event.button === 0 ? event : null;
  });
  target.addEventListener("pointermove", (event) => {
    if (!maySlide && landed?.pointerId === event.pointerId && !isSteady(event)) landed = null;
  });
  target.addEventListener("pointercancel", () => (landed = null));
  target.addEventListener("contextmenu", (event) => event.preventDefault());
  target.addEventListener("pointerup", (event) => {
    if (!isSteady(event) && !hasSlidWithin(event)) return;
    landed = null;
    if (!target.matches(":disabled")) action(event);
  });
  target.addEventListener("click", (event) => {
    // The click that follows a lifted finger has been judged, even if it falls on a new element.
    if (!event.isTrusted || event.timeStamp - liftedAt > CLICK_MS) action(event);
  });
}
