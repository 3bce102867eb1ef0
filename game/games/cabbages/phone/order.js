/** The order in which a player has laid out their hand. The table never hears of it. */

const PASSED = 3;
const KEY = "cabbages-order";

/** @typedef {import("./types.js").Card} Card */

export class Order {
  constructor() {
    this.round = 0;
    /** @type {string[]} Empty while sorted. Played cards keep their places, for a take-back. */
    this.ids = [];
    try {
      Object.assign(this, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    } catch {} // Where storage is barred, the order lasts until a reload.
  }

  /**
   * A card that arrives goes behind the one that it follows in `sorted`.
   * @param {Card[]} sorted
   * @param {number} round
   */
  arrange(sorted, round) {
    const strangers = sorted.filter(({ id }) => !this.ids.includes(id));
    const isNewDeal = round !== this.round || strangers.length > PASSED;
    this.round = round;
    if (this.ids.length && isNewDeal) this.keep([]);
    if (!this.ids.length) return sorted;
    for (const card of strangers) {
      const before = sorted[sorted.indexOf(card) - 1];
      this.ids.splice(this.ids.indexOf(before?.id) + 1, 0, card.id);
      this.keep(this.ids);
    }
    return [...sorted].sort((one, other) => this.ids.indexOf(one.id) - this.ids.indexOf(other.id));
  }

  /**
   * @param {string} id
   * @param {string} target The card whose place it takes.
   * @param {Card[]} shown
   */
  move(id, target, shown) {
    const ids = this.ids.length ? this.ids : shown.map((card) => card.id);
    const to = ids.indexOf(target);
    ids.splice(ids.indexOf(id), 1);
    ids.splice(to, 0, id);
    this.keep(ids);
  }

  /**
   * Of equal cards the table drops the last, but the gap belongs where the chosen one lay.
   * @param {Card[]} before
   * @param {Card[]} after
   * @param {string[]} chosen
   */
  part(before, after, chosen) {
    const stays = (/** @type {Card} */ card) => after.some(({ id }) => id === card.id);
    const twins = before.filter((card) => chosen.includes(card.id) && stays(card));
    for (const gone of before.filter((card) => !chosen.includes(card.id) && !stays(card))) {
      const at = twins.findIndex((twin) => twin.picture === gone.picture);
      if (at < 0) continue;
      const [{ id }] = twins.splice(at, 1);
      this.keep(this.ids.map((each) => (each === id ? gone.id : each === gone.id ? id : each)));
    }
  }

  /** @param {string[]} ids */
  keep(ids) {
    this.ids = ids;
    try {
      localStorage.setItem(KEY, JSON.stringify(this));
    } catch {}
  }
}
