/** @import { RulesView } from "../pkg/game.js" */

/**
 * Where the board lies on its canvas. Lengths are whole device pixels, which keeps edges sharp.
 * @typedef {{rules: RulesView, cell: number, margin: number, width: number, height: number, ratio: number}} Layout
 */

/** @typedef {{column: number, row: number}} Place */

const MAX_CELL = 168;

/**
 * The largest board that fits a space given in CSS pixels.
 * @param {RulesView} rules
 * @param {number} width
 * @param {number} height
 * @param {number} ratio device pixels to a CSS pixel
 * @returns {Layout}
 */
export function fit(rules, width, height, ratio) {
  const roomy = Math.min(width / rules.width, height / rules.height) >= 26;
  const margin = Math.round(
    (roomy ? Math.min(20, Math.min(width, height) / 22) : Math.min(width, height) > 420 ? 16 : 3) * ratio,
  );
  const across = (width * ratio - 2 * margin) / rules.width;
  const cell = Math.max(
    2,
    Math.floor(Math.min(across, (height * ratio - 2 * margin) / rules.height, MAX_CELL * ratio)),
  );
  return {
    rules,
    cell,
    margin,
    ratio,
    width: cell * rules.width + 2 * margin,
    height: cell * rules.height + 2 * margin,
  };
}

/**
 * The top left corner of a cell.
 * @param {Layout} layout
 * @param {Place} place
 * @returns {[number, number]}
 */
export function cornerOf({ rules, cell, margin }, { column, row }) {
  return [margin + column * cell, margin + (rules.height - 1 - row) * cell];
}

/** @param {Place} place */
export const nameOf = ({ column, row }) => String.fromCharCode(97 + column) + (row + 1);

/**
 * @param {string} name
 * @returns {Place}
 */
export const placeOf = (name) => ({ column: name.charCodeAt(0) - 97, row: Number(name.slice(1)) - 1 });

/**
 * The place of an entry of `View.cells`.
 * @param {RulesView} rules
 * @param {number} index
 * @returns {Place}
 */
export const placeAt = (rules, index) => ({ column: Math.floor(index / rules.height), row: index % rules.height });
