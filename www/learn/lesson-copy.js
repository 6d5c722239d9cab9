/** @import { App, Copy } from "../app.js" */
/** @import { LessonBoard } from "../pkg/library.js" */
import { causeOf } from "../words.js";

/** Long enough for the learner's piece to land, and for its threats to be seen. */
const REPLY_MILLIS = 550;

/** Far below the deals of the table and of the studies, so that the board never takes one for another. */
let lastDeal = -(2 ** 30);

/**
 * A lesson on the board, in the table's place.
 * @implements {Copy}
 */
export class LessonCopy {
  #app;
  #board;
  #onSolved;
  #deal = 0;
  #replyTimer = 0;

  /**
   * @param {App} app
   * @param {LessonBoard} board
   * @param {() => void} onSolved called in place of the redrawing when a step has just been solved
   */
  constructor(app, board, onSolved) {
    this.#app = app;
    this.#board = board;
    this.#onSolved = onSolved;
    this.scene = board.scene();
    this.#redeal();
  }

  get isSolved() {
    return this.scene.phase === "solved" || this.scene.phase === "finished";
  }

  retry() {
    this.#change(() => this.#board.retry());
  }

  reveal() {
    this.#change(() => this.#board.reveal());
  }

  restart() {
    this.#redeal();
    this.#change(() => this.#board.restart());
  }

  advance() {
    if (this.scene.phase !== "solved") return;
    this.#redeal();
    this.#change(() => this.#board.advance());
  }

  close() {
    clearTimeout(this.#replyTimer);
    this.#board.free();
  }

  showing() {
    const { picture, people, status, signs } = this.scene;
    return { picture: { ...picture, deal: this.#deal }, people, status, overlay: signs };
  }

  /** @param {number} column @param {number} row */
  landing(column, row) {
    return this.#board.landing(column, row);
  }

  /** @param {number} column @param {number} row */
  click(column, row) {
    try {
      if (this.scene.picture.open) this.#change(() => this.#board.click(column, row));
    } catch (error) {
      this.#app.say(causeOf(error));
    }
  }

  /** @param {boolean} forward */
  step(forward) {
    if (forward) this.advance();
    else if (this.scene.phase === "wrong") this.retry();
    else this.restart();
  }

  ticket() {
    return this.#deal;
  }

  /** A lesson's file and the rules hold every answer, so the coach has no work. */
  job() {
    return null;
  }

  hear() {}

  #redeal() {
    lastDeal -= 1;
    this.#deal = lastDeal;
  }

  /** @param {() => void} change */
  #change(change) {
    const wasSolved = this.isSolved;
    change();
    this.scene = this.#board.scene();
    clearTimeout(this.#replyTimer);
    if (this.scene.phase === "replying")
      this.#replyTimer = setTimeout(() => this.#change(() => this.#board.reply()), REPLY_MILLIS);
    if (this.isSolved && !wasSolved) this.#onSolved();
    else this.#app.refresh();
  }
}
