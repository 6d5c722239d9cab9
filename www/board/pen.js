// The few strokes that everything on the board is made of.
import { make } from "../dom.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {string | CanvasGradient} Paint */
/** @typedef {(name: string) => string} Palette the value of a CSS variable */

/**
 * Each variable is read once, since reading one can make the browser work out every style.
 * @param {Element} element
 * @returns {Palette}
 */
export function paletteOf(element = document.documentElement) {
  const style = getComputedStyle(element);
  /** @type {Record<string, string>} */
  const known = {};
  return (name) => (known[name] ??= style.getPropertyValue(`--${name}`).trim());
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {Context} */ (canvas.getContext("2d"));

/** @type {(width: number, height: number) => Context} */
export const blank = (width, height) => contextOf(make("canvas", { width, height }));

/** From 0 to 255. @param {string} colour `#rrggbb`, or `color(srgb R G B)` as a browser writes a mix */
export function lightnessOf(colour) {
  const shades = colour.startsWith("color(")
    ? colour
        .split(" ")
        .slice(1, 4)
        .map((share) => 255 * Number.parseFloat(share))
    : [1, 3, 5].map((start) => Number.parseInt(colour.slice(start, start + 2), 16));
  return 0.3 * shades[0] + 0.6 * shades[1] + 0.1 * shades[2];
}

/** The same scatter every time, from 0 to 1. @param {number} seed */
export const noise = (seed) => Math.abs(Math.sin(seed * 91.7 + 1) * 4375.5) % 1;

/** @type {(x: number, y: number, radius: number, path?: Path2D) => Path2D} */
export function circle(x, y, radius, path = new Path2D()) {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @type {(x: number, y: number, width: number, height: number, radius: number) => Path2D} */
export function box(x, y, width, height, radius) {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

/** @type {(context: Context, path: Path2D, paint: Paint) => void} */
export function fill(context, path, paint) {
  context.fillStyle = paint;
  context.fill(path, "evenodd");
}

/** @type {(context: Context, path: Path2D | string, paint: Paint, width: number) => void} */
export function stroke(context, path, paint, width) {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke(new Path2D(path));
}

/** @type {(gradient: CanvasGradient, from: string, to: string) => CanvasGradient} */
export function blend(gradient, from, to) {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}

/** @type {(palette: Palette, size: number, style?: string) => string} */
export const fontOf = (palette, size, style = "700") => `${style} ${size}px ${palette("font") || "sans-serif"}`;

/**
 * Centres text on a point by the height of its figures, which looks level in any typeface.
 * @type {(context: Context, text: string, x: number, y: number, paint: Paint, widest?: number) => void}
 */
export function write(context, text, x, y, paint, widest) {
  context.fillStyle = paint;
  context.textAlign = "center";
  context.fillText(text, x, y + context.measureText("0").actualBoundingBoxAscent / 2, widest);
}

/**
 * Runs `draw` in a square of 100 that is centred on a point and `size` across.
 * @type {(context: Context, centre: {x: number, y: number}, size: number, draw: () => void) => void}
 */
export function within(context, { x, y }, size, draw) {
  context.save();
  context.transform(size / 100, 0, 0, size / 100, x - size / 2, y - size / 2);
  draw();
  context.restore();
}
