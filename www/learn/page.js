/** @import { Page, Tools } from "../pages.js" */
/** @import { Run } from "../pkg/table.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { drawStill } from "../board/still.js";
import { darkScheme } from "../dom.js";
import { symbol } from "../parts.js";
import { say, t } from "../words.js";

const PICTURE = { width: 56, height: 56 };

/**
 * The puzzles on offer. While one is being solved, the table's own controls stand in this page's place.
 * @param {Tools} tools
 * @returns {Page}
 */
export function learnPage({ app, library }) {
  /**
   * @param {unknown} picture
   * @param {string} title
   * @param {string} detail
   * @param {string} [rules] nothing for the daily puzzle
   */
  const card = (picture, title, detail, rules) => html`<li>
    <button type="button" class="card" @click=${() => app.act((table) => table.findPuzzle(rules))}>
      <span class="picture" aria-hidden="true">${picture}</span><span><b>${title}</b> <small>${detail}</small></span>
    </button></li>`;

  /** @param {Run} run @param {number} place the game's own rules come after the three named ones */
  function runCard({ level, rules, moves }, place) {
    const draw = () => drawStill(library.prospect(rules.notation, "-").picture, PICTURE);
    const title = place < 3 ? t("levelName", { level }) : t("rulesInFull", rules);
    return card(guard([rules.notation, darkScheme.matches], draw), title, t("nextWinIn", { moves }), rules.notation);
  }

  function progress() {
    const { coach, picture } = app.scene;
    const failure = coach === "failed" && app.table.failure(picture.revision);
    return failure ? say(failure) : coach === "finding" ? t("finding") : "";
  }

  return {
    title: "placeLearn",
    template: () => html`
      <h2>${t("puzzles")}</h2>
      <p>${t("puzzlesDetail")}</p>
      <p class="callout" aria-live="polite">${progress()}</p>
      <ul class="cards">
        ${card(symbol("hint"), t("dailyPuzzle"), t("dailyDetail"))}
        ${app.table.puzzleRuns().map(runCard)}
      </ul>
      <small>${t("solvedAtOnce", { count: app.scene.setup.puzzlesSolved })}</small>`,
  };
}
