/** What a phone repeats of the big screen: the trick, the suits and the scores. */

import { element, keyed, picture, setAttribute } from "../../dom.js";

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
    ({ animal, laid, passed }) => `${animal} ${laid?.picture} ${laid?.suit} ${passed}`,
    ({ animal, laid, passed }) => {
      const place = element("div", { class: laid ? "place laid" : "place", role: "img" });
      const named = suits.find(({ code }) => code === laid?.suit);
      if (laid) place.append(element("img", { class: "face", alt: "", src: laid.picture }));
      if (named) place.append(suitSign(named));
      place.append(picture(`avatars/${animal}-calm`, "owner"));
      if (laid) place.append(picture("tables/props/basket", "basket"));
      if (passed) place.append(picture("icons/check", "mark"));
      return place;
    },
    (place, { name, due, laid }) => {
      setAttribute(place, "aria-label", laid?.label ?? name);
      setAttribute(place, "aria-hidden", laid ? null : "true");
      place.classList.toggle("due", due);
      place.classList.toggle("winning", Boolean(laid?.winning));
    },
  );
}

/**
 * @param {HTMLElement} sheet
 * @param {View} view
 */
export function showScores(sheet, { players, words }) {
  const ranked = [...players].sort((one, other) => one.total - other.total);
  const rows = ranked.map(({ animal, name, gained, total }) => {
    const face = picture(`avatars/${animal}-${total === ranked[0].total ? "happy" : "calm"}`);
    const who = element("th", { scope: "row" }, face, element("span", { dir: "auto" }, name));
    return element("tr", {}, who, element("td", {}, `+${gained}`), element("td", {}, `${total}`));
  });
  const heads = ["", words.round, words.total].map((word) => element("th", { scope: "col" }, word));
  const table = element("table", {}, element("tr", {}, ...heads), ...rows);
  if (sheet.textContent === table.textContent) return;
  sheet.textContent = "";
  sheet.append(table);
}
