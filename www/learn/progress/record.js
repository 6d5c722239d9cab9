/** @import { Listing } from "../../pkg/library.js" */
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { face } from "../../art/faces.js";
import { t } from "../../words.js";

const OUTCOMES = /** @type {const} */ (["won", "drawn", "lost"]);

/** @param {string} strength @param {Listing[]} games */
function row(strength, games) {
  const counts = OUTCOMES.map((outcome) => games.filter((game) => game.outcome === outcome).length);
  return html`<tr>
    <th scope="row"><span class="rival"><span aria-hidden="true">${guard([strength], () => face(strength))}</span>${t("character", { strength })}</span></th>
    ${counts.map((count, index) => html`<td class=${count ? OUTCOMES[index] : "none"}>${count}</td>`)}</tr>`;
}

/**
 * A table for each game, the latest played first, with a row for each strength that has been met. A match counts once.
 * @param {Listing[]} games finished ones against the computer, the newest first
 * @param {string[]} strengths the weakest first
 */
export function recordTables(games, strengths) {
  const table = (/** @type {string} */ level) => {
    const against = (/** @type {string} */ strength) =>
      games.filter((game) => game.level === level && game.strength === strength);
    const met = strengths.filter((strength) => against(strength).length);
    return html`<table class="record">
      <thead><tr><th scope="col">${t("levelName", { level })}</th>
        ${OUTCOMES.map((outcome) => html`<th scope="col">${t("recordOf", { outcome })}</th>`)}</tr></thead>
      <tbody>${met.map((strength) => row(strength, against(strength)))}</tbody></table>`;
  };
  return [...new Set(games.map(({ level }) => level))].map(table);
}
