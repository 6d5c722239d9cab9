import { make } from "../dom.js";
import { keyOf, showPicture } from "./pictures.js";

const SIDE = 160;

/** The middle of a picture, scaled down, as a data URL. Rejects if the file is no picture. @param {Blob} file */
export async function cropped(file) {
  const whole = await createImageBitmap(file);
  const side = Math.min(whole.width, whole.height);
  const canvas = make("canvas", { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(whole, (whole.width - side) / 2, (whole.height - side) / 2, side, side, 0, 0, SIDE, SIDE);
  whole.close();
  return canvas.toDataURL("image/webp", 0.85);
}

/**
 * Rejects if `source` is no picture.
 * @param {number} seat
 * @param {string} source
 * @returns {Promise<boolean>} whether it could also be saved
 */
export async function keepPicture(seat, source) {
  await showPicture(seat, source);
  try {
    localStorage.setItem(keyOf(seat), source);
    return true;
  } catch {
    return false;
  }
}
