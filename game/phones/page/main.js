/** Shows whatever screen the table sends. */

import { choose } from "./choose.js";
import { keepTime } from "./clock.js";
import { element, setColours } from "./dom.js";
import { follow, send } from "./link.js";
import { play } from "./play.js";
import { hush, say, showReach, signs, tell } from "./signs.js";
import { wait } from "./wait.js";

const MEND_MS = 1500;
const PARTS = { choose, wait, play };
const page = document.documentElement;

/** @type {import("./types.js").Words} */
let words = JSON.parse(page.dataset.words ?? "{}");
/** @type {import("./types.js").Screen | undefined} */
let shown;
/** @type {import("./types.js").Part} */
let part = { root: element("main"), show() {} };
let mendedAt = 0;

/** @type {import("./types.js").Shell} */
const shell = {
  async send(body) {
    const arrived = await send(body);
    if (!arrived) tell(words.not_sent);
    return arrived;
  },
  keepTime,
  tell,
  say,
  hush,
};

/** @param {import("./types.js").Screen} screen */
function show(screen) {
  const before = shown;
  shown = screen;
  words = screen.words;
  page.lang = screen.language.replace("_", "-");
  setColours(page, screen.me?.colours);
  if (!before || subject(screen) !== subject(before)) {
    const old = part;
    old.close?.();
    part = PARTS[screen.kind](shell, screen.game ?? "");
    old.root.replaceWith(part.root);
  }
  if (screen.title && screen.title !== before?.title) say(`${screen.title} ${screen.text ?? ""}`);
  // The notice on the first screen was shown before the reload.
  if (before && screen.notice && screen.notice.number !== before.notice?.number) {
    (part.tell ?? tell)(screen.notice.text);
  }
  part.show(screen);
}

/** @param {import("./types.js").Screen} screen */
function subject({ kind, game, me }) {
  return kind === "play" ? `${game} ${me?.animal}` : kind;
}

/** Fetches again what was lost with the Wi-Fi. */
function mend() {
  if (part.isBroken?.()) location.reload();
  if (Date.now() - mendedAt < MEND_MS) return;
  mendedAt = Date.now();
  for (const image of document.images) {
    const source = image.getAttribute("src");
    if (source && image.complete && !image.naturalWidth) image.src = source;
  }
}

document.body.append(part.root, ...signs);
showReach("looking", words);
follow(show, (reach) => {
  part.root.toggleAttribute("inert", showReach(reach, words));
  if (reach === "found") mend();
  if (reach === "stale") keepTime(false);
});
