/** @import { Errand, Page, Tools } from "../pages.js" */
import { html, nothing } from "lit-html";
import { byId, onChange } from "../dom.js";
import { button, dropdown, toggle } from "../parts.js";
import { causeOf, personally, say, t } from "../words.js";
import { StudyCopy } from "./copy.js";
import { exportBox } from "./export.js";
import { ImportBox } from "./import.js";
import { branchNote, moveList, stepper } from "./moves.js";
import { Review } from "./review.js";

/**
 * A copy of a game, to step through, try other moves on and have reviewed. Games come in and go out here too.
 * @param {Tools} tools
 * @returns {Page}
 */
export function studyPage(tools) {
  const { app, places, library } = tools;
  const importBox = new ImportBox(tools);
  const exporter = exportBox(app);
  /** @type {StudyCopy} */
  let copy;
  /** @type {Review} */
  let review;

  /** @param {StudyCopy["source"]} source */
  function open(source) {
    const analysis = copy?.analysis ?? false;
    copy = Object.assign(new StudyCopy(app, library, source), { analysis });
    review = new Review(app, copy, playFromHere);
    app.copy = copy;
  }

  const ofTheTable = () => ({ entry: app.table.entry(), isTables: true });

  /** @param {Errand} errand */
  function enter({ entry, review: wantsReview, file }) {
    const source = entry ? { entry, isTables: false } : ofTheTable();
    try {
      // Coming back to the same game finds it as it was left.
      if (source.entry !== copy?.source.entry || (wantsReview && copy.source.round !== undefined)) open(source);
    } catch (error) {
      open(ofTheTable());
      app.note = { text: causeOf(error) };
    }
    app.copy = copy;
    if (wantsReview && copy.study.critique()?.progress !== 100) review.run(true);
    if (file) importBox.readFile(file);
  }

  function playFromHere() {
    app.act((table) => table.rehearse(copy.study.rehearsal()));
    places.go("play");
  }

  /** @param {() => void} change */
  const redrawing = (change) => {
    change();
    app.refresh();
  };

  /** The computer, or another tab, may move while the player has not yet looked at anything. */
  const whenTableMoved = onChange();
  function keepUp() {
    const isIdle = copy.source.isTables && copy.scene.picture.revision === 0 && !review.begun;
    const isBehind = () => isIdle && copy.source.round === undefined && copy.source.entry !== app.table.entry();
    whenTableMoved(
      app.scene.picture.revision,
      () => isBehind() && queueMicrotask(() => redrawing(() => open(ofTheTable()))),
    );
  }

  function rounds() {
    const { rounds: results, round, people } = copy.scene;
    if (results.length < 2) return nothing;
    const text = (/** @type {number} */ index) => {
      const result = results[index];
      return t("roundResult", {
        number: index + 1,
        result: result ? say(result, personally(people)) : t("unfinished"),
      });
    };
    const choose = (/** @type {string} */ index) => redrawing(() => open({ ...copy.source, round: Number(index) }));
    return dropdown(
      "round",
      t("round"),
      results.map((_, index) => [String(index), text(index)]),
      String(round),
      choose,
    );
  }

  function aids() {
    const { moves, picture, perfectPlay } = copy.scene;
    const failure = !review.begun && copy.study.failure();
    const setAnalysis = (/** @type {boolean} */ on) =>
      redrawing(() => {
        copy.analysis = on;
        if (failure) copy.study.reviewing = false;
      });
    return html`
      <div class="row">
        ${review.begun || !moves.length ? nothing : button("review", t("review"), () => redrawing(() => review.run(true)), { primary: true })}
        ${button("computer", t("playFromHere"), playFromHere, { usable: picture.open })}
      </div>
      ${toggle(t("studyAnalysis"), copy.analysis, setAnalysis)}
      ${copy.analysis ? html`<small>${failure ? say(failure) : t("marksLegend")}</small>` : nothing}
      ${perfectPlay ? html`<small>${t("perfectPlay", { result: perfectPlay })}</small>` : nothing}`;
  }

  function template() {
    keepUp();
    review.follow();
    return html`
      ${review.begun ? review.summary() : nothing}
      ${stepper(copy)}${branchNote(copy)}
      ${review.begun || copy.scene.branch.length ? nothing : html`<small>${t("studyIntro")}</small>`}
      ${review.details()}${rounds()}${aids()}${moveList(copy)}
      ${importBox.template()}${exporter(copy)}`;
  }

  byId("page").addEventListener("keydown", (event) => {
    const isStep = event.key === "ArrowLeft" || event.key === "ArrowRight";
    const isFree = event.target instanceof Element && event.target.matches("section, button");
    if (isStep && isFree && !event.altKey && !event.metaKey) app.copy?.step(event.key === "ArrowRight");
  });

  return {
    title: "placeStudy",
    template,
    enter,
    leave() {
      app.copy = undefined;
    },
  };
}
