/** @import { IconName } from "../../art/icons.js" */
/** @import { Tools } from "../../pages.js" */
/** @import { Kind } from "../../pkg/analyst.js" */
/** @import { Standing } from "./standing.js" */
import { html } from "lit-html";
import { symbol } from "../../parts.js";
import { t } from "../../words.js";
import { lessonFor, lessonProgress } from "../course.js";
import { readLearning } from "../learning.js";
import { dueTasks } from "../practice/sheets.js";
import { commonestKinds } from "./trends.js";

/** @typedef {{icon: IconName, why: string, title: string, go: () => unknown}} Suggestion */

/** @param {Tools} tools @param {{id: string, title: string}} lesson @param {string} why @returns {Suggestion} */
const takeLesson = ({ places }, { id, title }, why) => ({
  icon: "learn",
  why,
  title,
  go: () => places.go("learn", { lesson: id }),
});

/** The lesson on the player's commonest mistake, of those that they have not done. @param {Tools} tools @param {Standing} standing */
function remedy(tools, { games, sheets }) {
  if (!games.length) return undefined;
  const { rules } = tools.library.summary(games[0].entry).picture;
  for (const topic of commonestKinds(sheets)) {
    const lesson = lessonFor(/** @type {Kind} */ (topic), rules);
    if (lesson && !readLearning().lessons[lesson.id]?.done)
      return takeLesson(tools, lesson, t("suggestRemedy", { topic }));
  }
  return undefined;
}

/** @param {Tools} tools @param {Standing} standing @returns {Suggestion} */
function suggest(tools, standing) {
  const { places } = tools;
  const { done, next } = lessonProgress();
  const due = dueTasks(standing.sheets).length;
  if (due)
    return {
      icon: "restart",
      why: t("suggestPractice"),
      title: t("practiceDue", { count: due }),
      go: () => places.go("learn", { screen: "practice" }),
    };
  const play = {
    icon: /** @type {const} */ ("play"),
    why: t("suggestPlay"),
    title: t("suggestedGame"),
    go: () => places.go("setup"),
  };
  if (done && !standing.games.length) return play;
  return remedy(tools, standing) ?? (next ? takeLesson(tools, next, t(done ? "nextLesson" : "firstLesson")) : play);
}

/** The one thing to do next. @param {Tools} tools @param {Standing} standing */
export function suggestionCard(tools, standing) {
  const { icon, why, title, go } = suggest(tools, standing);
  return html`<button type="button" class="card suggestion" @click=${go}>
    <span class="picture" aria-hidden="true">${symbol(icon)}</span><span><small>${why}</small> <b>${title}</b></span>${symbol("next")}
  </button>`;
}
