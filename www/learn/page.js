/** @import { Page, Tools } from "../pages.js" */
/** @import { Run } from "../pkg/table.js" */
/** @import { Screen } from "./screens.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { drawStill } from "../board/still.js";
import { darkScheme } from "../dom.js";
import { symbol } from "../parts.js";
import { say, t } from "../words.js";
import { Classroom } from "./classroom.js";
import { connectLessonKeys } from "./lesson-keys.js";
import { lessonLists, lessonsHeading, nextLessonCard } from "./lesson-list.js";
import { lessonPanel } from "./lesson-panel.js";
import { Screens } from "./screens.js";

const PICTURE = { width: 56, height: 56 };

/**
 * The lessons and puzzles on offer. While a puzzle is being solved, the table's own controls stand in this page's place.
 * @param {Tools} tools
 * @returns {Page}
 */
export function learnPage(tools) {
  const { app, library } = tools;
  const classroom = new Classroom(tools);
  const screens = new Screens(tools);
  let isHere = false;
  connectLessonKeys(classroom);
  addEventListener("popstate", () => isHere && location.hash === "#learn" && show(history.state ?? {}));

  /** @param {{lesson?: string, screen?: Screen}} where neither, for the lists */
  function show({ lesson, screen }) {
    screens.leave();
    classroom.show(lesson);
    screens.show(lesson ? undefined : screen);
  }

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

  const offers = () => html`
      ${lessonsHeading()}${nextLessonCard(library, classroom)}${screens.cards()}
      <h2>${t("puzzles")}</h2>
      <p>${t("puzzlesDetail")}</p>
      <p class="callout" aria-live="polite">${progress()}</p>
      <ul class="cards">
        ${card(symbol("hint"), t("dailyPuzzle"), t("dailyDetail"))}
        ${app.table.puzzleRuns().map(runCard)}
      </ul>
      <small>${t("solvedAtOnce", { count: app.scene.setup.puzzlesSolved })}</small>
      ${lessonLists(library, classroom)}`;

  return {
    title: "placeLearn",
    template: () =>
      classroom.lesson ? lessonPanel(app, classroom, classroom.lesson) : (screens.template() ?? offers()),
    enter({ lesson, screen }) {
      // A reload or Back returns to its lesson, but choosing Learn during one leads to the list.
      show(lesson || screen || isHere ? { lesson, screen } : (history.state ?? {}));
      isHere = true;
    },
    leave() {
      isHere = false;
      classroom.leave();
      screens.leave();
    },
  };
}
