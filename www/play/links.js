/** @import { App } from "../app.js" */
import { findEntry } from "../games/store.js";
import { Table } from "../pkg/table.js";
import { causeOf } from "../words.js";

/**
 * Opens a link, beside the history's copy of its game if there is one.
 * @param {App} app
 * @param {string} fragment
 * @param {"openLink" | "importLink"} [how]
 * @returns {Promise<string | undefined>} why it could not be opened
 */
export async function openLink(app, fragment, how = "openLink") {
  const key = Table.keyOf(fragment);
  // Without the history, the link still holds the whole game.
  const stored = key ? await findEntry(key).catch(() => undefined) : undefined;
  try {
    app.act((table) => table[how](fragment, stored));
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
