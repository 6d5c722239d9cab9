/** @import { App } from "./app.js" */
/** @import { Job } from "./pkg/game.js" */
/** @import { Hint, Report } from "./pkg/analyst.js" */
import { byId, onChange } from "./dom.js";
import { Thinker } from "./thinker.js";

/** @typedef {ReturnType<typeof connectCoach>} Coach */

/**
 * Decides what the worker is doing: the computer's move first, then what the player asked, then the analysis.
 * @param {App} app
 */
export function connectCoach(app) {
  const thinker = new Thinker();
  /** @type {{outlastsMoves: boolean, onEnd: () => void} | undefined} */
  let question;
  /** @type {{hint: Hint, revision: number} | undefined} */
  let lastHint;

  function runPending() {
    const [ended, job] = [question, app.following && app.view.thinking ? undefined : app.game.pendingJob()];
    question = undefined;
    thinker.run(job && { job, onReport: (report) => receive(job, report, runPending), onEnd() {} });
    ended?.onEnd();
  }

  /**
   * @param {Job} job
   * @param {Report} report
   * @param {() => void} retry
   */
  function receive(job, report, retry) {
    if (job.revision !== app.view.revision) return;
    if (report.kind === "move") app.act((game) => game.reply(job.revision, report.cell));
    if (report.kind === "defence") app.act((game) => game.reply(job.revision, report.cell, report.onTrack));
    if (report.kind === "puzzle") app.act((game) => game.startPuzzle(report.link));
    if (report.kind === "analysis") app.mark(report.analysis);
    if (report.kind === "hint") showIdea(report.hint);
    if (report.kind === "failure") {
      const action = () => {
        app.say(undefined);
        retry();
      };
      app.say({ text: report.message, label: "Try again", action });
    }
  }

  /**
   * @param {Job} job
   * @param {{onReport?: (report: Report) => void, onEnd?: () => void, outlastsMoves?: boolean}} options
   */
  function ask(job, { onReport, onEnd = () => {}, outlastsMoves = false } = {}) {
    question?.onEnd();
    const asked = { outlastsMoves, onEnd };
    question = asked;
    thinker.run({
      job,
      onReport: onReport ?? ((report) => receive(job, report, () => ask(job))),
      onEnd: () => question === asked && runPending(),
    });
  }

  /** @param {Hint} hint */
  function showIdea(hint) {
    lastHint = { hint, revision: app.view.revision };
    app.mark({ cells: hint.cells });
    app.say({ text: hint.idea, proven: hint.ideaProven, label: "Show move", action: () => showMove(hint) });
  }

  /** @param {Hint} hint */
  function showMove(hint) {
    app.mark({ suggestion: hint.cell });
    app.say({ text: hint.advice, proven: hint.rating.kind !== "estimate" });
  }

  /** @param {string} [rules] nothing for the daily puzzle */
  function findPuzzle(rules) {
    app.say("Finding a puzzle…");
    ask(app.game.puzzleJob(rules));
  }

  byId("hint").onclick = () => {
    if (lastHint?.revision === app.view.revision) return showMove(lastHint.hint);
    const job = app.game.hintJob();
    if (!job) return;
    app.say("Looking…");
    ask(job);
  };
  byId("next-puzzle").onclick = () => findPuzzle(app.view.rules.notation);

  const whenChanged = onChange();
  app.watch((view) =>
    whenChanged([view.revision, view.settings.analysis, view.thinking && app.following], () => {
      if (view.thinking || !question?.outlastsMoves) runPending();
    }),
  );

  return { ask, findPuzzle, dismiss: () => question && runPending() };
}
