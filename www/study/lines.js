/** @import { BestLine } from "../pkg/analyst.js" */
/** @import { StudyCopy } from "./copy.js" */
import { html, nothing } from "lit-html";
import { indexOf, placeAt } from "../board/layout.js";
import { button } from "../parts.js";
import { personally, say, t } from "../words.js";

/** @param {BestLine} line @param {StudyCopy} copy */
function lineRow(line, copy) {
  const { rating, moves } = line;
  const steps = copy.preview?.line === line ? copy.preview.steps : 0;
  const move = (/** @type {string} */ cell, /** @type {number} */ index) => html`<button type="button"
    tabindex=${index === Math.max(0, steps - 1) ? 0 : -1} aria-current=${index + 1 === steps ? "true" : nothing}
    @click=${() => copy.show(line, index + 1)}>${cell}</button>`;
  return html`<li><b class="worth ${rating.kind}" role="img" aria-label=${say(rating.text)} title=${say(rating.text)}
    >${say(rating.short)}</b>${moves.map(move)}</li>`;
}

/** Makes the moves that are showing part of the study. @param {StudyCopy} copy @param {string[]} cells */
function keep(copy, cells) {
  const { rules } = copy.scene.picture;
  for (const cell of cells) {
    const { column, row } = placeAt(rules, indexOf(rules, cell));
    copy.click(column, row);
  }
}

/** @param {StudyCopy} copy */
function caption(copy) {
  const { preview, scene } = copy;
  const people = personally(scene.people);
  if (!preview) return t("bestFor", { seat: scene.picture.turn }, people);
  const { line, steps } = preview;
  const seat = (scene.picture.turn + steps - 1) % 2;
  const { length } = line.moves;
  const isWin = steps === length && line.winning.length > 0;
  return t(isWin ? "lineWins" : "lineStep", { step: steps, length, seat, cell: line.moves[steps - 1] }, people);
}

/** @param {StudyCopy} copy */
function footer(copy) {
  const { preview, study } = copy;
  if (preview) {
    return html`<div class="row">
      ${button("check", t("keepLine"), () => keep(copy, preview.line.moves.slice(0, preview.steps)))}
      ${button("close", t("close"), () => copy.show(preview.line, 0))}</div>`;
  }
  const failure = study.failure();
  const state = study.reviewing ? "analysisWaits" : copy.survey?.done ? "analysisDone" : "analysisDeepens";
  return html`<small>${failure ? say(failure) : t(state)}</small>`;
}

/** @type {BestLine[]} they stand still while one of them is being stepped through */
let shown = [];

/** The best few moves, and how play could go on from each. @param {StudyCopy} copy */
export function bestLines(copy) {
  if (!copy.aids.analysis || !copy.scene.picture.open) return nothing;
  if (!copy.preview) shown = copy.survey?.lines ?? [];
  return html`<div class="lines">
    <b aria-live=${copy.preview ? "polite" : "off"}>${caption(copy)}</b>
    <ol aria-label=${t("bestLines")}>${shown.map((line) => lineRow(line, copy))}</ol>
    ${footer(copy)}</div>`;
}
