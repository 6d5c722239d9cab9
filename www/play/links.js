/** @import { App } from "../app.js" */
import { Table } from "../pkg/table.js";
import { findEntry } from "../platform/database.js";
import { causeOf } from "../words.js";

/** A link ends in its checksum. What follows is the sentence that it was sent in. */
const AFTER_LINK = /[._-]*([^\w.-].*)?$/;

/**
 * Opens a link, beside the history's copy of its game if there is one.
 * @param {App} app
 * @param {string} written its fragment
 * @param {"openLink" | "importLink"} [how]
 * @returns {Promise<string | undefined>} why it could not be opened
 */
export async function openLink(app, written, how = "openLink") {
  const fragment = written.replace(AFTER_LINK, "");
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
