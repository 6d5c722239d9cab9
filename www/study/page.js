/** @import { Errand, Page, Tools } from "../pages.js" */
/** @import { KeptStudy, Study } from "../pkg/library.js" */
/** @import { Source } from "./copy.js" */
/** @import { LessonButton } from "./review.js" */
import { html, nothing } from "lit-html";
import { byId, onChange } from "../dom.js";
import { button, dropdown } from "../parts.js";
import { causeOf, personally, say, t } from "../words.js";
import { aidsBox } from "./aids.js";
import { branchTools } from "./branch.js";
import { StudyCopy } from "./copy.js";
import { EditorPanel } from "./editor.js";
import { exportBox } from "./export.js";
import { ImportBox } from "./import.js";
import { Keeper, keptStudy } from "./keeper.js";
import { connectWalking } from "./keys.js";
import { legend } from "./legend.js";
import { moveTree, stepper } from "./moves.js";
import { Review } from "./review.js";
import { Shelf } from "./shelf.js";

/**
 * A copy of a game, to step through, try other moves on and have reviewed. Games come in and go out here too.
 * @param {Tools} tools
 * @param {LessonButton} lessonButton
 * @returns {Page}
 */
export function studyPage(tools, lessonButton) {
  const { app, places, library } = tools;
  const aids = { analysis: false, threats: false, numbers: false };
  const importBox = new ImportBox(tools, openNew);
  const exporter = exportBox(app);
  const branchBox = branchTools(app);
  const shelf = new Shelf(tools, { open: openKept, deleted: (id) => id === copy.study.id && switchToTable() });
  const keeper = new Keeper({ failedOrMended: () => app.refresh(), storeChanged });
  /** @type {StudyCopy} */
  let copy;
  /** @type {Review} */
  let review;
  /** @type {{panel: EditorPanel, entry: string} | undefined} it stays open for as long as the table has this entry */
  let editing;
  let isShowing = false;
  /** Until the table has moved on from this entry, Study is found as it was left. */
  let tableWhenLeft = "";

  /** @param {Study} study @param {Source} source */
  function open(study, source = {}) {
    copy = new StudyCopy(app, study, { source, aids, changed: (changed) => keeper.sync(changed) });
    review = new Review(app, copy, { tryAgain: playFromHere, lessonButton });
    editing = undefined;
    putOnBoard();
    keeper.sync(copy);
  }

  function putOnBoard() {
    if (!isShowing) return;
    app.copy = editing?.panel.copy ?? copy;
    // This is how a reload, or the Back button, finds a study that is not of the table's game.
    const study = copy.source.isTables ? undefined : copy.study.id;
    if (history.state?.study !== study) history.replaceState({ study }, "");
  }

  /** A live game is only given up for study once its round has ended. */
  const entryInPlay = () => app.live?.entry() ?? app.table.entry();
  /** Throws a message if the entry cannot be read. @param {Source} source */
  const openGame = (source) => open(new library.Study(source.entry ?? "", source.round), source);
  const ofTheTable = () => ({ entry: entryInPlay(), isTables: true });

  /** Draws a panel that has been replaced, from its top. */
  function showAfresh() {
    app.refresh();
    byId("page").scrollTop = 0;
    byId("page").focus({ preventScroll: true });
  }

  function switchToTable() {
    redrawing(() => openGame(ofTheTable()));
  }

  /** One that was imported or set up exists nowhere else, so it is kept at once. @param {Study} study */
  function openNew(study) {
    open(study);
    copy.saved.edits = -1;
    keeper.sync(copy);
    showAfresh();
  }

  /** @param {KeptStudy} kept */
  function openKept({ text }) {
    try {
      open(library.Study.reopen(text));
      copy.saved = { edits: copy.scene.edits, text };
      showAfresh();
    } catch (error) {
      app.say(causeOf(error));
    }
  }

  function storeChanged() {
    if (copy) keeper.sync(copy);
    shelf.read();
  }

  /** @param {string} id */
  async function comeBackTo(id) {
    const meanwhile = copy;
    const kept = await keptStudy(id).catch(() => undefined);
    if (kept && app.copy === meanwhile && meanwhile.isUnmoved) openKept(kept);
  }

  /** @param {Errand} errand */
  function enter({ entry, review: wantsReview, files }) {
    isShowing = true;
    const source = entry ? { entry } : ofTheTable();
    const leftOpen = entry || wantsReview ? undefined : history.state?.study;
    const isUndisturbed = !entry && !wantsReview && source.entry === tableWhenLeft;
    const isAtHand = leftOpen ? leftOpen === copy?.study.id : isUndisturbed || source.entry === copy?.source.entry;
    if (entry || wantsReview || files || editing?.entry !== source.entry) editing = undefined;
    try {
      // Coming back to the same game finds it as it was left.
      if (!editing && (!isAtHand || (wantsReview && copy.source.round !== undefined))) openGame(source);
    } catch (error) {
      openGame(ofTheTable());
      app.note = { text: causeOf(error) };
    }
    putOnBoard();
    const isInstead = app.live && !app.live.entry() && copy.source.entry === app.table.entry();
    if (!entry && isInstead) queueMicrotask(() => app.say(t("liveNoStudy")));
    if (leftOpen && !isAtHand) comeBackTo(leftOpen);
    if (wantsReview && copy.study.critique()?.progress !== 100) review.run(true);
    if (files) importBox.readFiles(files);
  }

  /** @param {string} entry */
  function playComputer(entry) {
    app.act((table) => table.rehearse(entry));
    places.goToTable();
  }

  function playFromHere() {
    playComputer(copy.study.rehearsal());
  }

  /** @param {EditorPanel} [panel] */
  function setEditor(panel) {
    editing = panel && { panel, entry: entryInPlay() };
    putOnBoard();
    showAfresh();
  }

  /** @param {Study} study */
  function analyse(study) {
    aids.analysis = true;
    openNew(study);
  }

  const openEditor = () =>
    setEditor(new EditorPanel(tools, copy.study, { analyse, play: playComputer, close: () => setEditor() }));

  /** @param {() => void} change */
  const redrawing = (change) => {
    change();
    app.refresh();
  };

  /** The computer, or another tab, may move while the player has not yet looked at anything. */
  const whenTableMoved = onChange();
  function keepUp() {
    const { source, scene } = copy;
    const isIdle = source.isTables && scene.picture.revision === 0 && scene.edits === 0 && !review.begun;
    const isBehind = () => isIdle && source.round === undefined && source.entry !== entryInPlay();
    whenTableMoved(
      [app.scene.picture.revision, app.live?.scene.over],
      () => isBehind() && queueMicrotask(switchToTable),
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
    const choose = (/** @type {string} */ index) => redrawing(() => openGame({ ...copy.source, round: Number(index) }));
    return dropdown(
      "round",
      t("round"),
      results.map((_, index) => [String(index), text(index)]),
      String(round),
      choose,
    );
  }

  function actions() {
    const { moves, picture } = copy.scene;
    const startReview = () => redrawing(() => review.run(true));
    return html`<div class="row even exits">
      ${review.begun || !moves.length ? nothing : button("review", t("review"), startReview, { primary: true })}
      ${button("computer", t("playFromHere"), playFromHere, { usable: picture.open })}
      ${button("setup", t("setUpPosition"), openEditor)}
      ${copy.source.isTables ? nothing : button("play", t("tableGame"), switchToTable, { label: t("studyTableGame") })}
    </div>`;
  }

  function saveWarning() {
    if (!keeper.hasFailed) return nothing;
    return html`<p class="callout error" role="alert"><span>${t("studyNotSaved")}</span>
      ${button(undefined, t("tryAgain"), () => keeper.sync(copy))}</p>`;
  }

  function template() {
    if (editing) return editing.panel.template();
    keepUp();
    review.follow();
    const { title, annotated } = copy.scene;
    return html`${saveWarning()}
      ${review.begun ? review.summary() : nothing}
      ${title.trim() ? html`<h2 class="study-title">${title}</h2>` : nothing}
      ${stepper(copy)}
      ${review.begun || annotated || !copy.source.entry ? nothing : html`<small>${t("studyIntro")}</small>`}
      ${review.details()}${moveTree(copy)}${branchBox(copy)}${aidsBox(copy)}
      ${rounds()}${actions()}
      <div>${shelf.template(copy)}${importBox.template()}${exporter(copy)}${legend(copy.scene)}</div>`;
  }

  connectWalking(app);

  return {
    title: "placeStudy",
    template,
    enter,
    leave() {
      isShowing = false;
      tableWhenLeft = entryInPlay();
      app.copy = undefined;
    },
  };
}
