/** @import { App, Copy } from "../app.js" */
/** @import { Overlay } from "../board/picture.js" */
/** @import { Answer } from "../pkg/analyst.js" */
/** @import { Study } from "../pkg/library.js" */
/** @import { Library } from "../platform/library.js" */
import { marksOf } from "../play/stage.js";
import { causeOf } from "../words.js";

/** The table counts its deals upward, and the copies theirs downward, so the board never takes one for the other. */
let lastDeal = 0;

/**
 * A study on the board, in the table's place.
 * @implements {Copy}
 */
export class StudyCopy {
  #app;
  #deal;
  /** @type {{overlay: Overlay, revision: number} | undefined} what the review is pointing out */
  #pointing;
  analysis = false;

  /**
   * Throws a message if the entry cannot be read.
   * @param {App} app
   * @param {Library} library
   * @param {{entry: string, round?: number, isTables: boolean}} source
   */
  constructor(app, library, source) {
    this.#app = app;
    this.source = source;
    this.study = new library.Study(source.entry, source.round);
    this.scene = this.study.scene();
    this.exports = this.study.exports();
    lastDeal -= 1;
    this.#deal = lastDeal;
  }

  /**
   * Moves the study's cursor.
   * @param {(study: Study) => void} step
   * @param {Overlay} [overlay] to show until it next moves
   */
  steer(step, overlay) {
    step(this.study);
    this.scene = this.study.scene();
    this.#pointing = overlay && { overlay, revision: this.scene.picture.revision };
    this.#app.refresh();
  }

  /** Whether the player has left the cursor where the review, or the start, put it. */
  get isUnmoved() {
    return this.scene.picture.revision === (this.#pointing?.revision ?? 0);
  }

  showing() {
    const { picture, people, status } = this.scene;
    const marks = this.analysis ? marksOf(this.study.survey(picture.revision), picture.starter) : {};
    return {
      picture: { ...picture, deal: this.#deal },
      people,
      status,
      tallies: this.source.isTables ? this.#app.scene.tallies : undefined,
      overlay: this.#pointing?.overlay ?? marks,
    };
  }

  /** @param {number} column @param {number} row */
  landing(column, row) {
    return this.study.landing(column, row);
  }

  /** @param {number} column @param {number} row */
  click(column, row) {
    try {
      this.steer((study) => study.click(column, row));
    } catch (error) {
      this.#app.say(causeOf(error));
    }
  }

  /** @param {boolean} forward */
  step(forward) {
    this.steer((study) => (forward ? study.forward() : study.back()));
  }

  ticket() {
    return [this.#deal, this.study.reviewing || (this.analysis && this.scene.picture.revision)];
  }

  job() {
    return this.study.job(this.analysis);
  }

  /** @param {number} revision @param {Answer} answer */
  hear(revision, answer) {
    this.study.hear(revision, answer);
  }
}
