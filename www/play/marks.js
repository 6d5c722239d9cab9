/** @import { Overlay } from "../board/picture.js" */
/** @import { Survey } from "../pkg/analyst.js" */
import { say } from "../words.js";

/**
 * What an analysis draws on the board.
 * @param {Survey | undefined} survey
 * @param {number} starter the seat of player 1
 * @returns {Overlay}
 */
export function marksOf(survey, starter) {
  return {
    marks: survey?.marks.map(({ cell, rating }) => ({
      cell,
      kind: rating.kind,
      short: say(rating.short),
      text: say(rating.text),
    })),
    threats: survey?.threats.flatMap((cells, player) => cells.map((cell) => ({ cell, seat: (starter + player) % 2 }))),
  };
}
