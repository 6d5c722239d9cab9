/** @import { App } from "../app.js" */
/** @import { StudyCopy } from "./copy.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { byId } from "../dom.js";
import { button, withValue } from "../parts.js";
import { t } from "../words.js";

/** What is being tried off the game's own line, and the way back to it. @param {StudyCopy} copy */
function branchNote(copy) {
  const { branch, shared, moves } = copy.scene;
  if (!branch.length || !moves.length) return nothing;
  return html`<p class="aside"><span>${t("trying", { cells: branch })}</span>
    ${button("undo", t("backToMoves"), () => copy.steer((study) => study.goTo(shared)))}</p>`;
}

/** @param {StudyCopy} copy */
function deletionNote(copy) {
  const cell = copy.scene.pruned;
  const undo = () => copy.edit((study) => study.undoPrune());
  const note = html`<span>${t("branchDeleted", { cell })}</span>${button("undo", t("undoDelete"), undo)}`;
  return html`<p class="aside" aria-live="polite">${cell ? note : nothing}</p>`;
}

/**
 * What can be done with the move on the board: comment on it, promote its line, or delete it.
 * @param {App} app
 */
export function branchTools(app) {
  let isWriting = false;

  function toggleWriting() {
    isWriting = !isWriting;
    app.refresh();
    if (isWriting) byId("comment")?.focus();
  }

  /** @param {StudyCopy} copy */
  function commentBox(copy) {
    const { comment, picture } = copy.scene;
    const label = t("commentOn", { ply: picture.ply, cell: picture.last });
    return html`<textarea id="comment" rows="2" aria-label=${label} placeholder=${label} .value=${live(comment)}
      @input=${withValue((text) => copy.edit((study) => study.setComment(text)))}></textarea>`;
  }

  return (/** @type {StudyCopy} */ copy) => {
    const { branch, onMainLine, comment, full } = copy.scene;
    return html`<div class="row branch">
        ${button(undefined, t(isWriting ? "commentDone" : "comment"), toggleWriting)}
        ${onMainLine ? nothing : button(undefined, t("promote"), () => copy.edit((study) => study.promote()))}
        ${branch.length ? button("trash", t("delete"), () => copy.edit((study) => study.prune()), { label: t("deleteBranch") }) : nothing}
      </div>
      ${isWriting ? commentBox(copy) : nothing}
      <p class="unseen" aria-live="polite">${isWriting ? "" : comment}</p>
      ${full ? html`<p class="warning" role="alert">${t("studyFull")}</p>` : nothing}
      ${branchNote(copy)}${deletionNote(copy)}`;
  };
}
