/** @import { Tools } from "../../pages.js" */
/** @import { Answer, Kind } from "../../pkg/analyst.js" */
/** @import { PuzzleBank, Task } from "../../pkg/library.js" */

import { randomSeed } from "../../platform/random.js";
import { Thinker } from "../../platform/thinker.js";
import { numberOf, today } from "./days.js";
import { noteMet, readDiary } from "./diary.js";
import { levelOn, puzzleStanding } from "./standing.js";

/**
 * A puzzle, and where it is from.
 * @typedef {object} Puzzle
 * @property {Task} task
 * @property {Kind} [theme] known only for those of the bank
 * @property {Kind} [chosen] the theme that the player asked for
 * @property {string} [day] for the daily puzzle
 * @property {boolean} counts whether its first result changes the level
 */

/** Finds puzzles: in the bank, or on the player's own rules by a search. */
export class Dealer {
  #tools;
  /** @type {PuzzleBank | undefined} */
  #bank;
  /** A worker of its own looks for the next puzzle while the other judges the moves of this one. */
  #searcher = new Thinker();
  /** @type {{rules: string, answer: Promise<Answer>} | undefined} */
  #search;

  /** @param {Tools} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  /** Rejects if the bank cannot be fetched. */
  async load() {
    const { default: text } = await import("./bank.txt");
    this.#bank ??= new this.#tools.library.PuzzleBank(text);
    return this.#bank;
  }

  /** None until the bank has come. @param {string} rules */
  themes(rules) {
    return this.#bank?.themes(rules) ?? [];
  }

  /** @returns {Promise<Puzzle>} */
  async daily() {
    const { default: text } = await import("./daily.txt");
    const bank = new this.#tools.library.PuzzleBank(text);
    const day = today();
    const { task, theme } = bank.daily(numberOf(day));
    bank.free();
    return { task, theme, day, counts: true };
  }

  /**
   * A puzzle as long as the player has earned. Rejects with the coach's message if a search finds none.
   * @param {string} rules
   * @param {Kind} [chosen]
   * @returns {Promise<Puzzle>}
   */
  async next(rules, chosen) {
    const level = puzzleStanding(this.#tools.app).levels.find((run) => run.rules.notation === rules);
    if (!level) return this.#found(rules);
    const bank = await this.load();
    const { task, theme, place } = bank.pick(
      rules,
      chosen,
      level.moves,
      new Uint32Array(readDiary().met),
      randomSeed(),
    );
    noteMet(place);
    return { task, theme, chosen, counts: true };
  }

  /** @param {string} rules @returns {Promise<Puzzle>} */
  async #found(rules) {
    const search = this.#search?.rules === rules ? this.#search : this.#startSearch(rules);
    const answer = await search.answer;
    if (this.#search === search) this.#search = undefined;
    if (answer.kind !== "puzzle") throw answer.kind === "failure" ? answer.message : answer;
    if (!this.#search) this.#startSearch(rules);
    return { task: { link: answer.link, saves: [] }, counts: true };
  }

  /** @param {string} rules */
  #startSearch(rules) {
    const seed = Number(BigInt.asUintN(32, randomSeed()));
    const request = { kind: /** @type {const} */ ("puzzle"), rules, moves: levelOn(this.#tools.app, rules), seed };
    const job = { revision: 0, wantsBook: false, request };
    this.#search = { rules, answer: new Promise((hear) => this.#searcher.run({ job, hear })) };
    return this.#search;
  }
}
