/** @import { App } from "./app.js" */

// Players' own pictures. They are pixels, so they are kept beside the save and never go in a link or a file.

const SIDE = 160;

/** @type {({source: string, image: ImageBitmap} | undefined)[]} */
const pictures = [undefined, undefined];
let version = 0;

const keyOf = (/** @type {number} */ seat) => `connect-n/picture/${seat}`;

/** Changes whenever a picture does. */
export const pictureVersion = () => version;

/** @param {number} seat */
export const pictureOf = (seat) => pictures[seat]?.image;

/**
 * @param {number} seat
 * @param {string} source a data URL, decoded by hand because a strict content security policy bars loading one
 */
async function decode(seat, source) {
  const bytes = Uint8Array.from(atob(source.slice(source.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
  pictures[seat] = { source, image: await createImageBitmap(new Blob([bytes])) };
  version += 1;
}

/** @param {App} app */
export async function loadPictures(app) {
  for (const seat of [0, 1]) {
    try {
      const source = localStorage.getItem(keyOf(seat));
      if (!source || source === pictures[seat]?.source) continue;
      await decode(seat, source);
      app.refresh();
    } catch {
      // The seat's empty frame stands in for a picture that is missing or damaged.
    }
  }
}

/**
 * Crops the middle of a picture and scales it down. Rejects if the file is no picture.
 * @param {number} seat
 * @param {File} file
 * @returns {Promise<boolean>} whether it could also be saved
 */
export async function setPicture(seat, file) {
  const whole = await createImageBitmap(file);
  const side = Math.min(whole.width, whole.height);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, (whole.width - side) / 2, (whole.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  whole.close();
  const source = canvas.toDataURL("image/webp", 0.85);
  await decode(seat, source);
  try {
    localStorage.setItem(keyOf(seat), source);
    return true;
  } catch {
    return false;
  }
}
