/** @import { App } from "./app.js" */
import { byId } from "./dom.js";

/** Gives the keyboard to the cursor's cell, and leaves the page scrolled as it is. */
export function focusBoard() {
  /** @type {HTMLElement | null} */ (document.querySelector('#grid [tabindex="0"]'))?.focus({ preventScroll: true });
}

/**
 * When what has the keyboard is hidden or removed, hands it to the page that is showing, or else to the board.
 * It has to be the last to watch, so that every part has been drawn.
 * @param {App} app
 */
export function keepFocus(app) {
  /** @type {Element | undefined} */
  let holder;
  document.addEventListener("focusin", ({ target }) => {
    holder = /** @type {Element} */ (target);
  });
  app.watch(() => {
    if (!holder || (holder.isConnected && !holder.closest("[hidden]"))) return;
    holder = undefined;
    if (byId("page").hidden) focusBoard();
    else byId("page").focus({ preventScroll: true });
  });
}
