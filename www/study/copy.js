/** @import { App, Copy } from "../app.js" */
/** @import { Overlay } from "../board/picture.js" */
/** @import { Answer, BestLine } from "../pkg/analyst.js" */
/** @import { Study } from "../pkg/library.js" */
/** @import { Card } from "./cards.js" */

import { nextDeal } from "../deals.js";
import { causeOf, t } from "../words.js";
import { lineOverlay, overlayOf } from "./signs.js";

/** @typedef {{analysis: boolean, threats: boolean, numbers: boolean}} Aids what the player wants marked on the board */

/**
 * Where a study's game came from. One that was kept, imported or set up has no entry.
 * @typedef {{entry?: string, round?: number, isTables?: boolean}} Source
 */

/**
 * A study on the board, in the table's place.
 * @implements {Copy}
 */
export class StudyCopy {
  #app;
  #changed;
  #deal = nextDeal();
  /** @type {{overlay?: Overlay, walk?: (forward: boolean) => void, revision: number} | undefined} what the review is pointing out */
  #pointing;
  /** @type {{line: BestLine, steps: number} | undefined} one of the best lines, as far as it is on the board */
  preview;
  /** @type {Card | undefined} what the review is saying. Its question takes the clicks on its own position. */
  card;
  /** The `edits` that storage has, and the text that it had them in. */
  saved = { edits: 0, text: "" };

  /**
   * @param {App} app
   * @param {Study} study
   * @param {{source: Source, aids: Aids, changed: (copy: StudyCopy) => unknown}} setting
   */
  constructor(app, study, { source, aids, changed }) {
    this.#app = app;
    this.#changed = changed;
    this.study = study;
    this.source = source;
    this.aids = aids;
    this.scene = study.scene();
  }

  /**
   * Moves the study's cursor.
   * @param {(study: Study) => void} step
   * @param {Overlay} [overlay] to show until it next moves
   * @param {(forward: boolean) => void} [walk] steps through the line of the overlay, in place of the game
   */
  steer(step, overlay, walk) {
    step(this.study);
    this.#read();
    this.preview = undefined;
    this.#pointing = overlay && { overlay, walk, revision: this.scene.picture.revision };
    this.#app.refresh();
  }

  /** Changes the tree. What is marked on the board stays, unless the position changes. @param {(study: Study) => void} change */
  edit(change) {
    change(this.study);
    this.#read();
    this.#app.refresh();
  }

  #read() {
    const before = this.scene;
    this.scene = this.study.scene();
    if (this.scene.picture.revision !== before.picture.revision) this.#clearSigns();
    if (this.scene.edits !== before.edits) this.#changed(this);
  }

  #clearSigns() {
    this.preview = undefined;
    if (this.#pointing) this.#pointing.overlay = undefined;
  }

  /** @param {Partial<Aids>} aids */
  setAids(aids) {
    Object.assign(this.aids, aids);
    this.#clearSigns();
    this.#app.refresh();
  }

  /** Shows the first `steps` moves of a line, or for 0 goes back to the marks. @param {BestLine} line @param {number} steps */
  show(line, steps) {
    this.#clearSigns();
    this.preview = steps > 0 ? { line, steps: Math.min(steps, line.moves.length) } : undefined;
    this.#app.refresh();
  }

  /** Whether the player has left the cursor where the review, or the start, put it. */
  get isUnmoved() {
    const pointing = this.#pointing;
    const isKept = pointing ? Boolean(pointing.overlay) : !this.preview;
    return isKept && this.scene.picture.revision === (pointing?.revision ?? 0);
  }

  get question() {
    return this.card?.question;
  }

  get survey() {
    return this.aids.analysis ? this.study.survey(this.scene.picture.revision) : undefined;
  }

  showing() {
    const { picture, people, rounds, round } = this.scene;
    // "Your turn" would be wrong above the story of the game.
    const isTold = this.#pointing?.overlay && this.card?.isStory;
    const status = (isTold && rounds[round]) || this.scene.status;
    const line = this.preview && lineOverlay(this.preview, picture.turn);
    return {
      picture: { ...picture, deal: this.#deal },
      people,
      status,
      tallies: this.source.isTables && !this.#app.live ? this.#app.scene.tallies : undefined,
      overlay: line ?? this.#pointing?.overlay ?? overlayOf(this.scene, this.aids, this.survey),
    };
  }

  /** @param {number} column @param {number} row */
  landing(column, row) {
    return this.study.landing(column, row);
  }

  /** @param {number} column @param {number} row */
  click(column, row) {
    try {
      const cell = this.question?.isOnBoard && this.landing(column, row);
      if (this.question && cell) this.question.attempt(cell);
      else this.steer((study) => study.click(column, row));
    } catch (error) {
      this.#app.say(this.scene.full ? t("studyFull") : causeOf(error));
    }
  }

  /** @param {boolean} forward */
  step(forward) {
    if (this.preview) this.show(this.preview.line, this.preview.steps + (forward ? 1 : -1));
    else if (this.isUnmoved && this.#pointing?.walk) this.#pointing.walk(forward);
    else this.steer((study) => (forward ? study.forward() : study.back()));
  }

  /** Goes to the start or the end of the line. @param {boolean} forward */
  leap(forward) {
    if (this.preview) this.show(this.preview.line, forward ? Infinity : 0);
    else this.steer((study) => (forward ? study.toEnd() : study.goTo(0)));
  }

  ticket() {
    return [
      this.#deal,
      this.question?.pending ?? (this.study.reviewing || (this.aids.analysis && this.scene.picture.revision)),
    ];
  }

  job() {
    return this.question?.job() ?? this.study.job(this.aids.analysis);
  }

  /** @param {number} revision @param {Answer} answer */
  hear(revision, answer) {
    if (this.question?.pending) this.question.hear(answer);
    else this.study.hear(revision, answer);
  }
}
