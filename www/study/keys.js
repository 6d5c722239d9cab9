/** @import { App } from "../app.js" */

import { isForOthers } from "../board/keys.js";
import { byId } from "../dom.js";
import { t } from "../words.js";
import { StudyCopy } from "./copy.js";

/** The page speaks of a step only if the move's number changes. @param {StudyCopy} copy @param {boolean} down */
function sidestep(copy, down) {
  const before = copy.scene.picture;
  copy.edit((study) => study.sidestep(down));
  const { ply, last } = copy.scene.picture;
  if (ply === before.ply && last !== before.last) byId("spoken").textContent = t("atMove", { ply, cell: last });
}

/** @type {Record<string, (copy: StudyCopy) => void>} */
const WALKS = {
  ArrowLeft: (copy) => copy.step(false),
  ArrowRight: (copy) => copy.step(true),
  ArrowUp: (copy) => sidestep(copy, false),
  ArrowDown: (copy) => sidestep(copy, true),
  Home: (copy) => copy.leap(false),
  End: (copy) => copy.leap(true),
};

/**
 * The arrows walk the tree from the panel. On the board they move its cursor, so there it takes Shift too.
 * @param {App} app
 */
export function connectWalking(app) {
  /** @param {KeyboardEvent} event @param {boolean} isFree */
  function walk(event, isFree) {
    if (!(app.copy instanceof StudyCopy) || !isFree || isForOthers(event) || !Object.hasOwn(WALKS, event.key)) return;
    event.preventDefault();
    WALKS[event.key](app.copy);
  }

  const page = byId("page");
  page.addEventListener("keydown", (event) =>
    walk(event, /** @type {Element} */ (event.target).matches("section, button, summary, [type=checkbox]")),
  );
  byId("grid").addEventListener("keydown", (event) => walk(event, event.shiftKey));
  // Someone who moves with the mouse has no use for the board's cursor, and expects the arrows to step.
  byId("grid").addEventListener("pointerup", ({ pointerType }) => {
    if (pointerType === "mouse" && app.copy instanceof StudyCopy) page.focus({ preventScroll: true });
  });
}
