/** What a phone repeats of the big screen: the trick, the suits, the points and the scores. */

import { element, keyed, picture, setAttribute, setText } from "../../dom.js";

/** @typedef {import("./types.js").View} View */

/**
 * A suit of a family's own deck has no picture, only its colour and its letter.
 * @param {import("./types.js").Suit} suit
 */
export function suitSign({ art, code, colour }) {
  if (art) return picture(art, "sign");
  const sign = element("span", { class: "sign own", "aria-hidden": "true" }, code);
  sign.style.borderColor = colour;
  return sign;
}

/**
 * A place for each player, in the order of play.
 * @param {HTMLElement} list
 * @param {View} view
 */
export function showTrick(list, { players, trick, suits }) {
  const places = players.map((player) => ({
    ...player,
    laid: trick.find(({ animal }) => animal === player.animal),
  }));
  keyed(
    list,
    places,
    ({ animal, laid, passed, deals }) => [animal, laid?.picture, laid?.suit, passed, deals].join(),
    ({ animal, laid, passed, deals }) => {
      const place = element("div", { class: laid ? "place laid" : "place", role: "img" });
      const named = suits.find(({ code }) => code === laid?.suit);
      if (laid) place.append(element("img", { class: "face", alt: "", src: laid.picture }));
      if (named) place.append(suitSign(named));
      place.append(picture(`avatars/${animal}-calm`, "owner"));
      if (laid) place.append(picture("tables/props/basket", "basket"));
      if (passed) place.append(picture("icons/check", "mark"));
      if (deals && !laid) place.append(picture("icons/cards", "mark dealer"));
      place.append(element("div", { class: "score" }, element("span"), element("b")));
      return place;
    },
    (place, { due, laid, score, gained, total }) => {
      const [inRound, inAll] = place.querySelectorAll(".score > *");
      setText(inRound, gained ? `+${gained}` : "");
      setText(inAll, `${total}`);
      setAttribute(place, "aria-label", laid ? `${laid.label} ${score}` : score);
      place.classList.toggle("due", due);
      place.classList.toggle("winning", Boolean(laid?.winning));
    },
  );
}

/**
 * @param {HTMLElement} sheet
 * @param {View} view
 */
export function showScores(sheet, { players, words, notes }) {
  const ranked = [...players].sort((one, other) => one.total - other.total);
  const rows = ranked.map(({ animal, name, gained, total, moon }) => {
    const face = picture(`avatars/${animal}-${total === ranked[0].total ? "happy" : "calm"}`);
    const who = element("th", { scope: "row" }, face, element("span", { dir: "auto" }, name));
    const shot = element(
      "span",
      { role: "img", "aria-label": words.moon },
      picture("deck/suits/M"),
    );
    const inRound = element("td", {}, moon ? shot : `+${gained}`);
    return element("tr", {}, who, inRound, element("td", {}, `${total}`));
  });
  const heads = ["", words.round, words.total].map((word) => element("th", { scope: "col" }, word));
  const table = element("table", {}, element("tr", {}, ...heads), ...rows);
  fill(sheet, table, ...notes.map((note) => element("p", {}, note)));
}

/**
 * @param {HTMLElement} panel
 * @param {import("./types.js").Tally} tally
 */
export function showTally(panel, { text, rows }) {
  const parts = rows.flatMap(({ title, label, pictures }) => {
    const faces = pictures.map((src) => element("img", { alt: "", src }));
    const cards = element("div", { class: "faces", role: "img", "aria-label": label }, ...faces);
    return [element("p", { class: "title" }, title), ...(faces.length ? [cards] : [])];
  });
  fill(panel, element("p", {}, text), ...parts);
}

/**
 * What reads the same is left alone, so that a screen reader keeps its place.
 * @param {HTMLElement} panel
 * @param {HTMLElement[]} parts
 */
function fill(panel, ...parts) {
  if (panel.textContent === parts.map((part) => part.textContent).join("")) return;
  panel.textContent = "";
  panel.append(...parts);
}
