/** @import { Board } from "./board.js" */
/** @import { Picture } from "./picture.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-99, 0],
  End: [99, 0],
};

/**
 * A held key may go on steering and undoing, but not playing or restarting.
 * @type {(event: KeyboardEvent, action: () => unknown) => () => unknown}
 */
export const once = ({ repeat }, action) => (repeat ? () => {} : action);

/** Whether the key is for the browser, or has been taken already. @param {KeyboardEvent} event */
export const isForOthers = (event) =>
  !event.key || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;

/**
 * What a key does on the board: arrows steer, Enter and Space play, and so does a column's digit under gravity.
 * @param {KeyboardEvent} event
 * @param {Board} board
 * @param {object} context
 * @param {Picture["rules"]} context.rules
 * @param {boolean} context.steers whether the arrows are free for it
 * @param {boolean} context.enters the same of Enter and Space
 * @param {(number: number) => unknown} context.noColumn
 * @returns {(() => unknown) | undefined}
 */
export function boardAction(event, board, { rules, steers, enters, noColumn }) {
  const { key } = event;
  if (steers && Object.hasOwn(ARROWS, key)) return () => board.steer(...ARROWS[key]);
  if (enters && (key === "Enter" || key === " ")) return once(event, () => board.playCursor());
  if (!rules.gravity || !/^[1-9]$/.test(key)) return undefined;
  const number = Number(key);
  return once(event, () => (number <= rules.width ? board.playColumn(number - 1) : noColumn(number)));
}
