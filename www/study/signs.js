/** @import { Overlay } from "../board/picture.js" */
/** @import { BestLine, Survey } from "../pkg/analyst.js" */
/** @import { StudyScene } from "../pkg/library.js" */
/** @import { Aids } from "./copy.js" */
import { marksOf } from "../play/marks.js";

// What a study draws over its board.

/** @type {(cells: string[], seat: number) => Overlay["line"]} */
const inTurn = (cells, seat) => cells.map((cell, index) => ({ cell, seat: (seat + index) % 2 }));

/**
 * @param {{line: BestLine, steps: number}} preview
 * @param {number} seat to move
 * @returns {Overlay}
 */
export function lineOverlay({ line: { moves, winning }, steps }, seat) {
  return { line: inTurn(moves.slice(0, steps), seat), cells: steps === moves.length ? winning : [] };
}

/**
 * @param {StudyScene} scene
 * @param {Aids} aids
 * @param {Survey | undefined} survey
 * @returns {Overlay}
 */
export function overlayOf({ picture, moves, shared, branch, firstMover, spots }, aids, survey) {
  const overlay = marksOf(survey, picture.starter);
  if (aids.numbers) overlay.line = inTurn([...moves.slice(0, shared), ...branch], firstMover);
  if (aids.threats) {
    overlay.threats = spots;
    overlay.cells = spots.filter(({ seat, favours }) => seat === favours).map(({ cell }) => cell);
  }
  return overlay;
}
