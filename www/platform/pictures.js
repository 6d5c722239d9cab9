/** @import { App } from "../app.js" */

// Players' own pictures. They are pixels, so they are kept beside the save and never go in a link or a game's file.

/** @type {(ImageBitmap | undefined)[]} by seat */
export const photos = [undefined, undefined];
/** @type {(string | undefined)[]} the data URL of each */
export const sources = [undefined, undefined];

/** How often each has been replaced. */
export const editions = [0, 0];

export const keyOf = (/** @type {number} */ seat) => `connect-n/picture/${seat}`;

/**
 * @param {number} seat
 * @param {string} source a data URL, decoded by hand because a strict content security policy bars loading one
 */
export async function showPicture(seat, source) {
  const bytes = Uint8Array.from(atob(source.slice(source.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  photos[seat] = await createImageBitmap(new Blob([bytes]));
  sources[seat] = source;
  editions[seat] += 1;
}

/** @param {App} app */
export async function loadPictures(app) {
  for (const seat of [0, 1]) {
    try {
      const source = localStorage.getItem(keyOf(seat));
      if (!source || source === sources[seat]) continue;
      await showPicture(seat, source);
      app.refresh();
    } catch {
      // The seat's empty frame stands in for a picture that is missing or damaged.
    }
  }
}
