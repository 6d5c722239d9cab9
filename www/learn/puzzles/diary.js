import { isCount, kept } from "../kept.js";
import { dayAt, numberOf, today } from "./days.js";

// What became of each puzzle. The levels are in the table's save. `docs/puzzles.md` specifies the format.

const VERSION = 1;
const MOST_MET = 1000;
const MOST_RECENT = 20;

/** @typedef {{slips: number, shown: boolean, solved: boolean}} Result */

/**
 * @typedef {object} Diary
 * @property {number} version
 * @property {Record<string, Result>} days for each daily puzzle
 * @property {Record<string, Result>} recent for the last few others, by link
 * @property {number[]} met the places in the bank of the puzzles that have been dealt
 */

/** @typedef {{task: {link: string}, day?: string}} Subject */

/** @type {Result} */
const UNTRIED = { slips: 0, shown: false, solved: false };

/** @param {any} result */
const isResult = (result) =>
  isCount(result?.slips) && typeof result.shown === "boolean" && typeof result.solved === "boolean";

/** @param {any} results */
const areResults = (results) => results instanceof Object && Object.values(results).every(isResult);

/** @param {any} value @returns {value is Diary} */
const isDiary = (value) =>
  value?.version === VERSION &&
  [value.days, value.recent].every(areResults) &&
  Array.isArray(value.met) &&
  value.met.every(isCount);

const { read, write } = kept("puzzles", isDiary);

/** @returns {Diary} */
export const readDiary = () => read() ?? { version: VERSION, days: {}, recent: {}, met: [] };

/** @param {Result} result */
export const isUntried = ({ slips, shown, solved }) => !slips && !shown && !solved;

/** @param {Result} result */
export const isClean = ({ slips, shown, solved }) => solved && !slips && !shown;

/** @param {string} day */
export const resultOn = (day) => readDiary().days[day] ?? UNTRIED;

/** A daily puzzle that has been met by its link first is no longer unseen. @param {Subject} puzzle @returns {Result} */
export function resultOf({ task, day }) {
  const { days, recent } = readDiary();
  const byLink = recent[task.link] ?? UNTRIED;
  return day ? (days[day] ?? { slips: byLink.slips, shown: byLink.shown || byLink.solved, solved: false }) : byLink;
}

/** For a puzzle that is met again after it was solved. A daily puzzle's result stands. @param {Subject} puzzle */
export function startAfresh(puzzle) {
  if (!puzzle.day && resultOf(puzzle).solved) noteResult(puzzle, UNTRIED);
}

/** @param {Subject} puzzle @param {Result} result */
export function noteResult({ task, day }, result) {
  const diary = readDiary();
  if (day) return write({ ...diary, days: { ...diary.days, [day]: result } });
  const others = Object.entries(diary.recent).filter(([link]) => link !== task.link);
  write({ ...diary, recent: Object.fromEntries([...others, [task.link, result]].slice(-MOST_RECENT)) });
}

/** @param {number} place */
export function noteMet(place) {
  const diary = readDiary();
  write({ ...diary, met: [...diary.met, place].slice(-MOST_MET) });
}

/** The days in a row on which the daily puzzle was solved. Today does not break it until it is over. */
export function streak() {
  const { days } = readDiary();
  const last = numberOf(today()) - (days[today()]?.solved ? 0 : 1);
  let length = 0;
  while (days[dayAt(last - length)]?.solved) length += 1;
  return length;
}

/** A result that is complete stands. @type {(own: Result | undefined, other: Result) => Result} */
function mergedResult(own, other) {
  if (own?.solved) return own;
  return { slips: Math.max(own?.slips ?? 0, other.slips), shown: own?.shown || other.shown, solved: other.solved };
}

/**
 * Adds what a backup has. Nothing here is undone.
 * @param {unknown} other
 * @returns {boolean} whether it could be read
 */
export function mergeDiary(other) {
  if (!isDiary(other)) return false;
  const own = readDiary();
  const days = Object.entries(other.days).map(([day, result]) => [day, mergedResult(own.days[day], result)]);
  const met = [...other.met.filter((place) => !own.met.includes(place)), ...own.met].slice(-MOST_MET);
  write({ ...own, days: { ...own.days, ...Object.fromEntries(days) }, met });
  return true;
}
