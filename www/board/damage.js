/** @import { View } from "../pkg/game.js" */
/** @import { Overlay } from "../app.js" */
/** @import { Motion } from "./paint.js" */
/** @import { Scenery } from "./scenery.js" */
import { placeAt, placeOf } from "./layout.js";

/** @typedef {{scenery: Scenery, view: View, overlay: Overlay, motion: Motion}} Frame */

/** Past this, one pass over the whole board is quicker than a pass for each column. */
const MOST_COLUMNS = 5;

/**
 * The columns in which two frames differ, or nothing if the whole board should be drawn.
 * An ordinary move touches two or three, which is what keeps a large board quick.
 * @param {Frame | undefined} before
 * @param {Frame} after
 */
export function changedColumns(before, after) {
  if (before?.scenery !== after.scenery) return undefined;
  const { rules, cells } = after.view;
  /** @type {Set<number>} */
  const columns = new Set();
  for (const { view, overlay, motion } of [before, after]) {
    if (view.winningCells.length || motion.aimed || Object.values(overlay).some(Boolean)) return undefined;
    for (const name of [view.moves[view.ply - 1], motion.preview]) if (name) columns.add(placeOf(name).column);
    for (const index of motion.arrivals?.keys() ?? []) columns.add(placeAt(rules, index).column);
  }
  cells.forEach((owner, index) => {
    if (owner !== before.view.cells[index]) columns.add(placeAt(rules, index).column);
  });
  return columns.size <= MOST_COLUMNS ? columns : undefined;
}
