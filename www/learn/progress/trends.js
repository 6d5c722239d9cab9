/** @import { Sheet } from "../practice/sheets.js" */

// How often each kind of mistake has come, over the latest games.

const MOST_GAMES = 30;
const MOST_BARS = 6;
const MOST_KINDS = 4;
/** Fewer games than this show no trend. */
export const FEWEST_GAMES = 4;
/** A change of less than this share of the earlier rate is taken for chance. */
const NOISE = 0.25;

/**
 * Rates are mistakes a round.
 * @typedef {object} Trend
 * @property {string} kind
 * @property {number[]} bars the rate in each stretch of games, the oldest first
 * @property {number} before in the older half
 * @property {number} lately in the newer half
 * @property {"rarer" | "steady" | "commoner"} way
 */

/** @param {Sheet[]} sheets @param {string} kind */
function rateOf(sheets, kind) {
  const rounds = sheets.reduce((sum, sheet) => sum + sheet.rounds, 0);
  return sheets.flatMap((sheet) => sheet.kinds).filter((each) => each === kind).length / rounds;
}

/** `sheets` in `count` stretches of about equal length. @param {Sheet[]} sheets @param {number} count */
function stretches(sheets, count) {
  const edge = (/** @type {number} */ index) => Math.floor((index * sheets.length) / count);
  return Array.from({ length: count }, (_, index) => sheets.slice(edge(index), edge(index + 1)));
}

/** @param {Sheet[]} sheets @param {string} kind @returns {Trend} */
function trendOf(sheets, kind) {
  const [before, lately] = stretches(sheets, 2).map((half) => rateOf(half, kind));
  const bars = stretches(sheets, Math.min(MOST_BARS, sheets.length)).map((stretch) => rateOf(stretch, kind));
  const isSteady = Math.abs(lately - before) <= NOISE * before;
  return { kind, bars, before, lately, way: isSteady ? "steady" : lately < before ? "rarer" : "commoner" };
}

/** The kinds of the latest games, the commonest first. @param {Sheet[]} sheets the oldest first */
export function commonestKinds(sheets) {
  const latest = sheets.slice(-MOST_GAMES);
  const kinds = [...new Set(latest.flatMap((sheet) => sheet.kinds))];
  return kinds.sort((one, other) => rateOf(latest, other) - rateOf(latest, one)).slice(0, MOST_KINDS);
}

/** @param {Sheet[]} sheets the oldest first */
export function trendsOf(sheets) {
  if (sheets.length < FEWEST_GAMES) return [];
  return commonestKinds(sheets).map((kind) => trendOf(sheets.slice(-MOST_GAMES), kind));
}
