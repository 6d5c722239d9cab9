/** @import { App } from "../app.js" */
/** @import { Places } from "../places.js" */
import { personally, say, t } from "../words.js";

/**
 * The link is built from the game and never kept in the address bar, where it would go stale.
 * @param {App} app
 */
export function linkTo(app) {
  return new URL(`#${app.table.link()}`, location.href).href;
}

/**
 * Hands the link to the system's share sheet, or else to the clipboard, or else shows it to be copied by hand.
 * @param {App} app
 * @param {Places} places
 */
export async function sendLink(app, places) {
  const url = linkTo(app);
  const { shares } = app.scene;
  const sent = async () => {
    // The game may have moved on while the share sheet was open.
    if (linkTo(app) === url) app.do("markSent");
    await places.goToTable();
  };
  try {
    if ("share" in navigator) return await navigator.share({ title: "Connect-n", url }).then(sent);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    return places.go("share", { byHand: true });
  }
  await sent();
  const text = t("copied", { shares });
  const { notice, offer, people } = app.scene;
  if (!notice || !offer) return app.say(text);
  // The way back to a match that the link has left must stay in sight.
  app.say({ text: `${text} ${say(notice, personally(people))}`, label: say(offer), action: () => app.do("accept") });
}
