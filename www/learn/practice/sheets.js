/** @import { Exercise } from "./schedule.js" */

import { database } from "../../platform/database.js";
import { isCount } from "../kept.js";
import { dueAt } from "./schedule.js";

// What the coach found in each game against the computer. A finding itself is not kept: it is found again when wanted,
// so a sheet does not depend on the coach's words. `docs/formats.md` specifies it.

const VERSION = 1;

/**
 * @typedef {object} Sheet
 * @property {number} version
 * @property {string} id the game's
 * @property {number} date the game's
 * @property {string} entry the game, which may since have been deleted from the history
 * @property {number} rounds
 * @property {string[]} kinds one for each of the player's mistakes that could have been seen
 * @property {Exercise[]} exercises
 */

/** @typedef {{sheet: Sheet, exercise: Exercise}} Task */

/** @param {any} value */
const isExercise = (value) =>
  ["round", "move", "successes", "triedAt"].every((name) => isCount(value?.[name])) &&
  typeof value.position === "string";

/** @param {any} value @returns {value is Sheet} */
export const isSheet = (value) =>
  value?.version === VERSION &&
  [value.id, value.entry].every((text) => typeof text === "string") &&
  [value.date, value.rounds - 1].every(isCount) &&
  Array.isArray(value.kinds) &&
  value.kinds.every((/** @type {unknown} */ kind) => typeof kind === "string") &&
  Array.isArray(value.exercises) &&
  value.exercises.every(isExercise);

/** @param {Omit<Sheet, "version">} content @returns {Sheet} */
export const newSheet = (content) => ({ version: VERSION, ...content });

/** The oldest game first. */
export async function readSheets() {
  const sheets = await (await database()).getAll("practice");
  return sheets.filter(isSheet).sort((one, other) => one.date - other.date);
}

/** Of two states of an exercise, the one that was tried later stands. @type {(own: Sheet, other: Sheet) => Sheet} */
function merged(own, other) {
  const later = (/** @type {Exercise} */ exercise) =>
    other.exercises.find(
      ({ round, move, triedAt }) => round === exercise.round && move === exercise.move && triedAt > exercise.triedAt,
    ) ?? exercise;
  return { ...own, exercises: own.exercises.map(later) };
}

/** Stores sheets, or what is newer in them than in those here. @param {Sheet[]} sheets */
export async function addSheets(sheets) {
  const { store, done } = (await database()).transaction("practice", "readwrite");
  const add = async (/** @type {Sheet} */ sheet) => {
    const own = await store.get(sheet.id);
    await store.put(isSheet(own) ? merged(own, sheet) : sheet);
  };
  await Promise.all([...sheets.map(add), done]);
}

/**
 * Every exercise that is not yet learnt, the soonest due first. Where games share a position, the latest has it, so a
 * mistake that is made again is due again.
 * @param {Sheet[]} sheets the oldest first
 */
export function tasksOf(sheets) {
  /** @type {Map<string, Task>} */
  const tasks = new Map();
  for (const sheet of sheets) for (const exercise of sheet.exercises) tasks.set(exercise.position, { sheet, exercise });
  const open = [...tasks.values()].filter(({ exercise }) => dueAt(exercise) < Infinity);
  return open.reverse().sort((one, other) => dueAt(one.exercise) - dueAt(other.exercise));
}

/** @param {Sheet[]} sheets */
export const dueTasks = (sheets) => tasksOf(sheets).filter(({ exercise }) => dueAt(exercise) <= Date.now());
