/** @import { App } from "../app.js" */
import { html } from "lit-html";
import { byId } from "../dom.js";
import { button, field, selectAll } from "../parts.js";
import { addressOf } from "../platform/sharing.js";
import { t } from "../words.js";

/**
 * The link to a position, to copy with a button or by hand.
 * @param {App} app
 * @param {string} fragment
 */
export function linkBox(app, fragment) {
  const url = addressOf(fragment);
  async function copyLink() {
    try {
      await navigator.clipboard.writeText(url);
      app.say(t("copied"));
    } catch {
      app.say(t("copyByHand"));
      byId("position-link")?.focus();
    }
  }
  const input = html`<input id="position-link" type="text" readonly .value=${url} @focus=${selectAll}>`;
  return html`<div class="row link">${field("position-link", t("positionLink"), input)}${button("link", t("copyLink"), copyLink)}</div>`;
}
