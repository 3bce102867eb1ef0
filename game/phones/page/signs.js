/** What lies over any screen: notices, and the word on a table that does not answer. */

import { element, picture, setText } from "./dom.js";

const NOTICE_MS = 2500;
const MS_A_LETTER = 50;

const notice = element("p", { id: "notice", "aria-hidden": "true", hidden: "" });
const spoken = element("div", { class: "unseen", role: "log", "aria-live": "polite" });
const looking = element("p", { id: "looking", role: "status" });
const title = element("h1");
const text = element("p");
const door = element("a", { class: "button main", href: "/" });
const trouble = element(
  "div",
  { class: "veil trouble", role: "alert", hidden: "" },
  element("div", { class: "panel" }, picture("avatars/owl-sorry"), title, text, door),
);
let noticeTimer = 0;

export const signs = [notice, looking, trouble, spoken];

/** @param {string} words */
export function say(words) {
  // A new element is said even if its words are the same.
  spoken.append(element("p", {}, words));
  if (spoken.children.length > 3) spoken.firstElementChild?.remove();
}

/** @param {string} words */
export function tell(words) {
  say(words);
  setText(notice, words);
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(hush, NOTICE_MS + MS_A_LETTER * words.length);
}

export function hush() {
  notice.hidden = true;
}

/**
 * @param {import("./link.js").Reach} reach
 * @param {import("./types.js").Words} words
 * @returns {boolean} Whether the screen is covered.
 */
export function showReach(reach, words) {
  const covered = reach !== "found" && reach !== "looking";
  setText(looking, reach === "looking" ? words.looking : "");
  trouble.hidden = !covered;
  setText(title, words[`${reach}_title`]);
  setText(text, words[`${reach}_text`]);
  setText(door, words.type_code);
  door.hidden = reach !== "stale";
  return covered;
}
