/** @import { App } from "../../app.js" */
/** @import { OpenPuzzle } from "./room.js" */
import { byId } from "../../dom.js";
import { t } from "../../words.js";
import { inWords } from "./days.js";
import { resultOn, streak } from "./diary.js";

const MOST_SQUARES = 5;

/** @param {string} fragment */
const addressOf = (fragment) => new URL(`#${fragment}`, location.href).href;

/** A square for each try, which tells nothing of the moves or the theme. @param {string} day */
function squaresOf(day) {
  const { slips, shown } = resultOn(day);
  return "🟥".repeat(Math.min(slips, MOST_SQUARES)) + (shown ? "💡" : "🟩");
}

/** @param {string} day */
function resultLine(day) {
  const values = { date: inWords(day, { dateStyle: "medium" }), squares: squaresOf(day), streak: streak() };
  return `${t("dailyLine", values)} ${addressOf("learn")}`;
}

/**
 * Hands text to the system's share sheet, or else to the clipboard, or else shows it to be copied by hand.
 * @param {App} app
 * @param {OpenPuzzle} open
 * @param {string} text
 */
async function share(app, open, text) {
  try {
    if ("share" in navigator) return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    app.say(t("puzzleCopied"));
  } catch {
    open.byHand = text;
    app.refresh();
    byId("puzzle-text")?.focus();
  }
}

/** @param {App} app @param {OpenPuzzle} open @param {string} day */
export const shareResult = (app, open, day) => share(app, open, resultLine(day));

/** @param {App} app @param {OpenPuzzle} open */
export const sharePuzzle = (app, open) => share(app, open, addressOf(open.puzzle.task.link));
