/** The cards chosen for the pass, kept through a reload. Where storage is barred they are lost. */

const KEY = "cabbages-pass";

/** @typedef {import("./types.js").View} View */

/** @param {View} view */
const dealOf = ({ round, hand }) => `${round} ${hand.map(({ id }) => id)}`;

/**
 * @param {View} view
 * @param {string[]} chosen
 */
export function keepPass(view, chosen) {
  try {
    if (view.asking !== "pass") localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify({ deal: dealOf(view), chosen }));
  } catch {}
}

/**
 * @param {View} view
 * @returns {string[]}
 */
export function keptPass(view) {
  try {
    const { deal, chosen } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    if (view.asking === "pass" && deal === dealOf(view)) return chosen;
  } catch {}
  return [];
}
