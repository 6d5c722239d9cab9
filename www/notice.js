/** @import { App, Message } from "./app.js" */
/** @import { Offer } from "./pkg/game.js" */
import { badge, button, byId, make, onChange } from "./dom.js";
import { sendLink } from "./links.js";

/**
 * The line under the board: the latest message, or else what the game has to offer.
 * @param {App} app
 */
export function connectNotice(app) {
  const [notice, whenChanged] = [byId("notice"), onChange()];
  /** @param {Offer} offer */
  const accept = (offer) => {
    if (offer.action === "send") sendLink(app);
    else app.act((game) => (offer.action === "rules" ? game.setRules(offer.rules) : game.restart()));
  };

  app.watch(({ offer }) => {
    /** @type {Message | undefined} */
    const message = app.message ?? (offer && { ...offer, action: () => accept(offer) });
    whenChanged(message, () => {
      const hadFocus = notice.contains(document.activeElement);
      const parts = [
        make("span", {}, message?.proven === undefined ? "" : badge(message.proven), " ", message?.text ?? ""),
        message?.label && message.action ? button(message.label, message.action, "primary") : "",
      ];
      notice.replaceChildren(...(message ? [make("div", {}, ...parts)] : []));
      if (hadFocus) /** @type {HTMLElement} */ (document.querySelector('#grid [tabindex="0"]')).focus();
    });
  });
}
