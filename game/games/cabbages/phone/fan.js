/** Lays a hand out in overlapping rows. Shares are of a card's width. */

const ASPECT = 1.4;
const ACROSS = { least: 0.6, most: 1.06 };
// A row shows its index, down to the points, even when the card below it is lifted.
const DOWN = { least: 0.88, most: 1.62 };
const HEADROOM = 0.24;
const WIDEST = 180;

/**
 * @typedef {{x: number, y: number, w: number, h: number}} Strip The uncovered part of a card.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @returns {{size: number, strips: Strip[]}} `size` is a card's width, as large as it goes.
 */
export function fan(count, width, height) {
  let [size, rows] = [0, 1];
  for (let tried = 1; tried <= count; tried++) {
    const fits = Math.min(
      width / (1 + ACROSS.least * (Math.ceil(count / tried) - 1)),
      height / (HEADROOM + ASPECT + DOWN.least * (tried - 1)),
      WIDEST,
    );
    if (fits > size) [size, rows] = [fits, tried];
  }
  const columns = Math.ceil(count / rows);
  const spare = height - size * (HEADROOM + ASPECT);
  const across = Math.min(size * ACROSS.most, (width - size) / Math.max(1, columns - 1));
  const down = Math.min(size * DOWN.most, spare / Math.max(1, rows - 1));
  const top = size * HEADROOM + (spare - down * (rows - 1)) / 2;
  const strips = [];
  for (let row = 0; row < rows; row++) {
    // The longer rows lie lowest, so that each hides the foot of the one above.
    const length = Math.floor((count + row) / rows);
    const left = (width - size - across * (length - 1)) / 2;
    for (let column = 0; column < length; column++) {
      strips.push({
        x: left + column * across,
        y: top + row * down,
        w: column === length - 1 ? size : Math.min(size, across),
        h: row === rows - 1 ? size * ASPECT : Math.min(size * ASPECT, down),
      });
    }
  }
  return { size, strips };
}
