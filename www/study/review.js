/** @import { App } from "../app.js" */
/** @import { Critique, Finding } from "../pkg/analyst.js" */
/** @import { StudyCopy } from "./copy.js" */
import { html, nothing } from "lit-html";
import { button } from "../parts.js";
import { personally, say, t } from "../words.js";
import { graph } from "./graph.js";

/** @param {boolean} isEstimate */
const badge = (isEstimate) => (isEstimate ? html` <span class="badge">${t("estimate")}</span>` : nothing);

/** The review of a study's game: the deciding move first, then the graph and the other mistakes. */
export class Review {
  #app;
  #copy;
  #tryAgain;
  /** @type {number | undefined} the move that the player has chosen to look at */
  #chosen;
  /** How many moves of the mistake's line are showing. */
  #steps = 0;
  /** The mistake that was last put on the board. */
  #pointedOut = "";
  begun = false;

  /**
   * @param {App} app
   * @param {StudyCopy} copy
   * @param {() => unknown} tryAgain
   */
  constructor(app, copy, tryAgain) {
    this.#app = app;
    this.#copy = copy;
    this.#tryAgain = tryAgain;
  }

  /** @param {boolean} on */
  run(on) {
    this.begun = true;
    this.#copy.study.reviewing = on;
  }

  /** Shows the deciding move as soon as it is found, unless the player is looking at something else. */
  follow() {
    const mistake = this.#inFocus();
    const key = JSON.stringify(mistake) ?? "";
    if (key === this.#pointedOut) return;
    this.#pointedOut = key;
    if (mistake && this.#copy.isUnmoved) queueMicrotask(() => this.#point(mistake, 0));
  }

  #inFocus() {
    const critique = this.#copy.study.critique();
    const numbered = (/** @type {number | undefined} */ number) =>
      critique?.mistakes.find(({ move }) => move === number);
    return numbered(this.#chosen) ?? numbered(critique?.deciding);
  }

  /** @param {number} player 1 or 2, or past that whoever moves so many turns on */
  #seatOf(player) {
    return (this.#copy.scene.picture.starter + player - 1) % 2;
  }

  /**
   * Shows the position before the mistake, with the first `steps` moves of its line.
   * @param {Finding} mistake
   * @param {number} steps
   */
  #point(mistake, steps) {
    this.#steps = steps;
    if (steps) this.#chosen = mistake.move;
    const line = mistake.line
      .slice(0, steps)
      .map((cell, index) => ({ cell, seat: this.#seatOf(mistake.player + index) }));
    const played = { cell: mistake.played, seat: this.#seatOf(mistake.player) };
    const overlay = steps ? { line } : { mistake: played, better: mistake.better, cells: mistake.cells };
    this.#copy.steer((study) => study.goTo(mistake.move - 1), overlay);
  }

  /** @param {Finding} mistake */
  #words({ move, player, played, why }) {
    const people = personally(this.#copy.scene.people);
    const seat = this.#seatOf(player);
    return {
      headline: t("mistakeAt", { move, seat, cell: played }, people),
      why: t(why.key, { ...why, other: people[1 - seat] }),
    };
  }

  /** @param {Finding} mistake @param {boolean} isDeciding */
  #finding(mistake, isDeciding) {
    const { headline, why } = this.#words(mistake);
    const isSettled = mistake.proven || mistake.lost;
    return html`<h2>${t(isDeciding ? "decidingMove" : "aMistake")}${badge(!isSettled)}</h2>
      <p>${headline} ${why}</p>
      <p class="better">${t(mistake.proven ? "better" : "probablyBetter", { cell: mistake.better })}${badge(isSettled && !mistake.proven)}</p>`;
  }

  /** @param {Critique | undefined} critique */
  #noFinding(critique) {
    const failure = this.#copy.study.failure();
    if (failure) return say(failure);
    if (this.#copy.study.reviewing) return t("lookingForMistake");
    if (critique?.progress !== 100) return t("reviewStopped");
    if (critique.mistakes.length) return t("noDecidingMove");
    return t(critique.graph.some((worth) => worth?.kind === "estimate") ? "noMistakeFound" : "noMistakeMade");
  }

  /** @param {Finding} mistake */
  #controls(mistake) {
    const { length } = mistake.line;
    const steps = this.#copy.isUnmoved ? this.#steps : 0;
    const step = { step: steps, length, seat: this.#seatOf(mistake.player + steps - 1), cell: mistake.line[steps - 1] };
    const stepper = html`
      ${button("previous", t("stepBack"), () => this.#point(mistake, steps - 1), { usable: steps > 0, bare: true })}
      ${button(undefined, t("stepThrough"), () => this.#point(mistake, steps + 1), { usable: steps < length })}`;
    const usable = this.#copy.scene.picture.open;
    return html`<div class="row">
        ${length > 1 ? stepper : nothing}${button("restart", t("tryFromHere"), this.#tryAgain, { primary: true, usable })}
      </div>
      <small aria-live="polite">${steps ? t("lineStep", step, personally(this.#copy.scene.people)) : ""}</small>`;
  }

  /** @param {Critique | undefined} critique */
  #progress(critique) {
    const turn = (/** @type {boolean} */ on) => () => {
      this.run(on);
      this.#app.refresh();
    };
    if (critique?.progress === 100) return nothing;
    const { reviewing } = this.#copy.study;
    return html`<div class="row">
      <progress max="100" value=${critique?.progress ?? 0} aria-label=${t("reviewProgress")}></progress>
      ${reviewing ? button("pause", t("stop"), turn(false)) : button("resume", t("goOn"), turn(true))}</div>`;
  }

  /** What the coach has to say of the game. */
  summary() {
    const critique = this.#copy.study.critique();
    const mistake = this.#inFocus();
    const words = mistake
      ? this.#finding(mistake, mistake.move === critique?.deciding)
      : html`<p>${this.#noFinding(critique)}</p>`;
    return html`<div class="finding">
      <div class="words" aria-live="polite">${words}</div>${mistake ? this.#controls(mistake) : nothing}
    </div>${this.#progress(critique)}`;
  }

  /** The graph, and every mistake. */
  details() {
    const critique = this.#copy.study.critique();
    if (!critique) return nothing;
    const item = (/** @type {Finding} */ mistake) => {
      const { headline, why } = this.#words(mistake);
      const choose = () => {
        this.#chosen = mistake.move;
        this.#point(mistake, 0);
        document.querySelector(".finding")?.scrollIntoView({ block: "nearest" });
      };
      return html`<li><button type="button" class="card" @click=${choose}>
        <span><b>${headline}</b> <small>${why}${badge(!mistake.proven && !mistake.lost)}</small></span></button></li>`;
    };
    const isListed = critique.mistakes.length > (this.#inFocus() ? 1 : 0);
    return html`${graph(critique, this.#copy.scene, (ply) => this.#copy.steer((study) => study.goTo(ply)))}
      ${isListed ? html`<ol class="cards" aria-label=${t("mistakes")}>${critique.mistakes.map(item)}</ol>` : nothing}`;
  }
}
