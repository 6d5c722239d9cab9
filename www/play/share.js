/** @import { Page, Tools } from "../pages.js" */
import { html, nothing } from "lit-html";
import { byId } from "../dom.js";
import { button, field, selectAll } from "../parts.js";
import { t } from "../words.js";
import { nameField } from "./names.js";
import { linkTo, sendLink } from "./sending.js";

/**
 * The link to what is on the board, and what sending it means.
 * @param {Tools} tools
 * @returns {Page}
 */
export function sharePage({ app, places }) {
  let byHand = false;

  function sentByHand() {
    app.do("markSent");
    places.goToTable();
  }

  function template() {
    const { shares, people } = app.scene;
    const here = [0, 1].filter((seat) => !people[seat].computer && !people[seat].away);
    const link = html`<input id="link" type="text" readonly .value=${linkTo(app)} @focus=${selectAll}
      @copy=${() => setTimeout(() => app.do("markSent"))}>`;
    const send = byHand
      ? button("check", t("haveSent"), sentByHand, { primary: true })
      : button("send", t("share" in navigator ? "sendLink" : "copyLink"), () => sendLink(app, places), {
          primary: true,
        });
    return html`
      <h2>${t("shareTitle", { shares })}</h2>
      <p>${t("shareDetail", { shares })}</p>
      <div class="row">${here.map((seat) => nameField(app, seat, here.length > 1))}</div>
      ${byHand ? html`<p class="callout">${t("copyByHand")}</p>` : nothing}
      ${field("link", t("link"), link)}
      <div class="row">${send}${button("friends", t("invite"), () => places.go("invite", { invite: true }))}
        ${button("close", t("close"), () => places.goToTable())}</div>
      <small>${t("filesAreInStudy")}</small>`;
  }

  return {
    title: "share",
    template,
    enter(errand) {
      byHand = Boolean(errand.byHand);
      if (byHand) queueMicrotask(() => byId("link")?.focus());
    },
  };
}
