/** @import { App } from "./app.js" */
import { byId } from "./dom.js";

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
    const heir = byId("page").hidden ? document.querySelector('#grid [tabindex="0"]') : byId("page");
    holder = undefined;
    /** @type {HTMLElement} */ (heir).focus({ preventScroll: true });
  });
}
