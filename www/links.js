/** @import { App } from "./app.js" */
import { causeOf } from "./dom.js";

/**
 * The link is built from the game and never kept in the address bar, where it would go stale.
 * @param {App} app
 */
export function linkTo(app) {
  return new URL(`#${app.game.link()}`, location.href).href;
}

/**
 * Hands the link to the system's share sheet, or failing that to the clipboard.
 * @param {App} app
 */
export async function sendLink(app) {
  const url = linkTo(app);
  try {
    if ("share" in navigator) {
      await navigator.share({ title: "Connect-n", url });
      return app.act((game) => game.markSent());
    }
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  app.act((game) => game.markSent());
  try {
    await navigator.clipboard.writeText(url);
    app.say(
      app.view.puzzle ? "The puzzle's link is copied." : "Link copied. Send it, and open the one that comes back.",
    );
  } catch {
    app.say(`Copy this link and send it: ${url}`);
  }
}

/** @param {App} app */
export function connectLinks(app) {
  const open = () => {
    const fragment = location.hash.slice(1);
    if (!fragment) return;
    try {
      app.act((game) => game.openLink(fragment));
    } catch (error) {
      app.say(causeOf(error));
    }
    // Otherwise a reload would go back to the link instead of the game since.
    history.replaceState(null, "", location.pathname + location.search);
  };
  addEventListener("hashchange", open);
  open();
}
