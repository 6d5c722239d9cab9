import { make } from "../dom.js";

/**
 * A canvas that covers the window and takes no clicks.
 * @param {string} className
 * @param {number} zIndex
 */
export function makeLayer(className, zIndex) {
  const canvas = make("canvas", { className });
  canvas.setAttribute("aria-hidden", "true");
  Object.assign(canvas.style, {
    position: "fixed",
    inset: 0,
    width: "100%",
    height: "100%",
    zIndex,
    pointerEvents: "none",
  });
  return canvas;
}

/**
 * Gives a layer that is in the page fresh pixels to match its size.
 * @param {HTMLCanvasElement} canvas
 */
export function resetLayer(canvas) {
  const ratio = Math.min(devicePixelRatio, 2);
  canvas.width = Math.max(1, Math.round(canvas.clientWidth * ratio));
  canvas.height = Math.max(1, Math.round(canvas.clientHeight * ratio));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  return { context, ratio };
}
