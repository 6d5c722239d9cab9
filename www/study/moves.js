/** @import { StudyCopy } from "./copy.js" */
import { html, nothing } from "lit-html";
import { button } from "../parts.js";
import { t } from "../words.js";

/** @param {StudyCopy} copy */
const goer = (copy) => (/** @type {number} */ ply) => () => copy.steer((study) => study.goTo(ply));

/** The buttons that step through a study. @param {StudyCopy} copy */
export function stepper(copy) {
  const { picture, moves, shared, branch, canAdvance } = copy.scene;
  const goTo = goer(copy);
  const back = { bare: true, usable: picture.ply > 0 };
  const isAtEnd = shared === moves.length && !branch.length;
  return html`<div class="stepper">
    ${button("first", t("firstPosition"), goTo(0), back)}
    ${button("previous", t("previousMove"), () => copy.step(false), back)}
    ${button("next", t("nextMove"), () => copy.step(true), { bare: true, usable: canAdvance })}
    ${button("last", t("lastPosition"), goTo(moves.length), { bare: true, usable: !isAtEnd })}
  </div>`;
}

/** What is being tried off the game's own line, and the way back to it. @param {StudyCopy} copy */
export function branchNote(copy) {
  const { branch, shared, moves } = copy.scene;
  if (!branch.length) return nothing;
  const label = t(moves.length ? "backToMoves" : "clearBoard");
  return html`<p class="callout"><span>${t("trying", { cells: branch })}</span>${button("undo", label, goer(copy)(shared))}</p>`;
}

/** The game as it was played. @param {StudyCopy} copy */
export function moveList(copy) {
  const { moves, shared, branch } = copy.scene;
  if (!moves.length) return nothing;
  const item = (/** @type {string} */ cell, /** @type {number} */ index) => html`<li><button type="button"
    aria-current=${index + 1 === shared && !branch.length ? "true" : nothing} @click=${goer(copy)(index + 1)}
    ><small>${index + 1}.</small> ${cell}</button></li>`;
  return html`<h2>${t("moves")}</h2><ol class="moves" aria-label=${t("moves")}>${moves.map(item)}</ol>`;
}
