/** @import { Size } from "./picture.js" */

/**
 * Where the board lies on its canvas. Lengths are whole device pixels, which keeps edges sharp.
 * @typedef {object} Layout
 * @property {Size} rules
 * @property {number} ratio device pixels to a CSS pixel
 * @property {number} cell
 * @property {number} gutter the margin to the left and below, which holds the coordinates
 * @property {number} rim the margin above and to the right
 * @property {number} radius of the board's corners
 * @property {number} width
 * @property {number} height
 */

/** @typedef {{column: number, row: number}} Place */

/** Below this many CSS pixels a cell needs the rim's room more than the board needs symmetry. */
const ROOMY_CELL = 28;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The largest board that fits a space given in CSS pixels.
 * @param {Size} rules
 * @param {Size} space
 * @param {number} ratio
 * @returns {Layout}
 */
export function fit(rules, space, ratio, coordinates = true) {
  const side = Math.min(space.width, space.height);
  const roomy = Math.min(space.width / rules.width, space.height / rules.height) >= ROOMY_CELL;
  const wide = Math.round(ratio * (coordinates ? clamp(side / 22, 15, 30) : side / 28));
  const narrow = roomy || !coordinates ? wide : Math.round(wide / 3);
  const across = Math.floor(space.width * ratio) - wide - narrow;
  const down = Math.floor(space.height * ratio) - wide - narrow;
  const cell = Math.max(1, Math.floor(Math.min(across / rules.width, down / rules.height)));
  // The margins take what rounding leaves, so that the board reaches the edges of its space.
  const spare = Math.max(0, Math.min(across - cell * rules.width, down - cell * rules.height));
  const gutter = wide + (spare >> 1);
  const rim = narrow + spare - (spare >> 1);
  return {
    rules,
    ratio,
    cell,
    gutter,
    rim,
    radius: Math.min(0.9 * wide, 2 * narrow),
    width: cell * rules.width + gutter + rim,
    height: cell * rules.height + gutter + rim,
  };
}

/**
 * The top left corner of a cell.
 * @param {Layout} layout
 * @param {number} index in `Picture.cells`
 */
export function cornerOf({ rules, cell, gutter, rim }, index) {
  const { column, row } = placeAt(rules, index);
  return { x: gutter + column * cell, y: rim + (rules.height - 1 - row) * cell };
}

/** @type {(layout: Layout, index: number) => {x: number, y: number}} */
export function centreOf(layout, index) {
  const { x, y } = cornerOf(layout, index);
  return { x: x + layout.cell / 2, y: y + layout.cell / 2 };
}

/** @param {number} column */
export const letterOf = (column) => String.fromCharCode(97 + column);

/** @param {Place} place */
export const nameOf = ({ column, row }) => letterOf(column) + (row + 1);

/** @type {(rules: Size, name: string) => number} */
export const indexOf = (rules, name) => (name.charCodeAt(0) - 97) * rules.height + Number(name.slice(1)) - 1;

/** @type {(rules: Size, index: number) => Place} */
export const placeAt = (rules, index) => ({ column: Math.floor(index / rules.height), row: index % rules.height });
