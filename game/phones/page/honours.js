/** After a match: the player's own award, and how the evening or the Cup stands. */

import { element, keyed, picture, setPicture, setText } from "./dom.js";

/** @typedef {import("./types.js").Face | null | undefined} Me */

export function awardCard() {
  const [sticker, face] = [picture(undefined, "sticker"), picture(undefined, "face")];
  const [title, lines] = [element("h2"), element("div")];
  const root = element("section", { class: "award", role: "status" }, face, sticker, title, lines);
  return {
    root,
    /**
     * @param {import("./types.js").Award | undefined} award
     * @param {Me} me
     */
    show(award, me) {
      root.hidden = !award;
      if (!award) return;
      setPicture(sticker, award.sticker);
      if (me) setPicture(face, `avatars/${me.animal}-happy`);
      setText(title, award.title);
      keyed(lines, award.lines, String, (line) => element("p", {}, line));
    },
  };
}

export function standingList() {
  const [title, list] = [element("h2"), element("ul")];
  const root = element("section", { class: "standing" }, title, list);
  return {
    root,
    /**
     * @param {import("./types.js").Standing | undefined} standing
     * @param {Me} me
     */
    show(standing, me) {
      root.hidden = !standing;
      setText(title, standing?.title);
      keyed(
        list,
        standing?.rows ?? [],
        (row) => JSON.stringify(row),
        ({ name, animal, score }) =>
          element(
            "li",
            {},
            picture(`avatars/${animal}-happy`),
            element("span", { dir: "auto" }, name),
            element("b", {}, score),
          ),
        (item, row) => item.classList.toggle("mine", row.name === me?.name),
      );
    },
  };
}
