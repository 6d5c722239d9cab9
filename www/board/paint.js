/** @import { View } from "../pkg/game.js" */
/** @import { Overlay } from "../app.js" */
/** @import { Mark } from "../pkg/analyst.js" */
/** @import { Scenery } from "./scenery.js" */
import { cornerOf, placeAt, placeOf } from "./layout.js";
import { cornerRadius } from "./scenery.js";

/**
 * How far each animation has got, from 0 to 1, and where the pointer is.
 * @typedef {{arrivals?: Map<number, number>, stroke?: number, preview?: string, aimed?: boolean}} Motion
 */

/** The fill and the text of each kind of proven mark. */
const PROVEN = { win: ["#146c3a", "#fff"], draw: ["#565d70", "#fff"], loss: ["#a8231b", "#fff"] };

/**
 * Draws the board from the view alone.
 * @param {CanvasRenderingContext2D} context
 * @param {Scenery} scenery
 * @param {View} view
 * @param {Overlay} overlay
 * @param {Motion} motion
 * @param {number} [column] the only one to draw
 */
export function paint(context, scenery, view, overlay, { arrivals, stroke = 1, preview, aimed }, column) {
  const { layout, palette, sprites } = scenery;
  const { cell, margin, width, height, rules } = layout;
  const corner = (/** @type {string} */ name) => cornerOf(layout, placeOf(name));
  const centre = (/** @type {string} */ name) =>
    /** @type {[number, number]} */ (corner(name).map((edge) => edge + cell / 2));
  /** @type {(name: string, radius: number) => void} */
  const circle = (name, radius) => {
    context.beginPath();
    context.arc(...centre(name), radius * cell, 0, 2 * Math.PI);
  };
  /** @type {(name: string, seat: number, alpha: number) => void} */
  const ghost = (name, seat, alpha) => {
    context.globalAlpha = alpha;
    context.drawImage(sprites[seat], ...corner(name));
    context.globalAlpha = 1;
  };

  context.save();
  if (column !== undefined) {
    // One rectangle at a time: under any other clip, the browser smooths edges differently.
    context.beginPath();
    context.rect(margin + column * cell, 0, cell, height);
    context.clip();
  }
  context.clearRect(0, 0, width, height);
  context.fillStyle = palette.cell;
  context.beginPath();
  context.roundRect(1, 1, width - 2, height - 2, cornerRadius(layout));
  context.fill();

  if (preview && (aimed || rules.gravity)) {
    const [x, y] = corner(preview);
    context.fillStyle = palette.accent;
    context.globalAlpha = aimed ? 0.25 : 0.12;
    context.fillRect(x, margin, cell, height - 2 * margin);
    if (!rules.gravity) context.fillRect(margin, y, width - 2 * margin, cell);
  }
  context.fillStyle = palette.glow;
  context.globalAlpha = 1;
  for (const name of overlay.cells ?? []) context.fillRect(...corner(name), cell, cell);
  context.globalAlpha = stroke;
  for (const name of view.winningCells) context.fillRect(...corner(name), cell, cell);
  context.globalAlpha = 1;

  view.cells.forEach((owner, index) => {
    const progress = arrivals?.get(index) ?? 1;
    if (!owner || progress <= 0 || (column !== undefined && column !== placeAt(rules, index).column)) return;
    const [x, y] = cornerOf(layout, placeAt(rules, index));
    if (progress >= 1) context.drawImage(sprites[owner - 1], x, y);
    else if (rules.gravity) context.drawImage(sprites[owner - 1], x, y - (y - margin + cell / 2) * fallLeft(progress));
    else {
      const size = cell * swell(progress);
      context.drawImage(sprites[owner - 1], x + (cell - size) / 2, y + (cell - size) / 2, size, size);
    }
  });
  if (preview) ghost(preview, view.turn, aimed ? 0.65 : 0.35);
  for (const step of overlay.line ?? []) ghost(step.cell, step.seat, 0.55);
  context.drawImage(scenery.frame, 0, 0);

  context.lineCap = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  const last = view.moves[view.ply - 1];
  if (last && !view.winningCells.length && !arrivals?.size) {
    circle(last, 0.075);
    context.fillStyle = palette.cell;
    context.strokeStyle = palette.ink;
    context.lineWidth = Math.max(1, cell / 45);
    context.fill();
    context.stroke();
  }
  context.strokeStyle = palette.ink;
  context.lineWidth = Math.max(2, cell / 13);
  for (const [from, to] of stroke > 0 ? view.winningRuns : []) {
    const [[x, y], [endX, endY]] = [centre(from), centre(to)];
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + (endX - x) * stroke + 0.01, y + (endY - y) * stroke);
    context.stroke();
  }

  context.fillStyle = palette.ink;
  context.font = `700 ${0.4 * cell}px system-ui, sans-serif`;
  for (const [index, step] of (overlay.line ?? []).entries()) context.fillText(String(index + 1), ...centre(step.cell));
  context.lineWidth = Math.max(2, cell / 16);
  context.setLineDash([cell / 20, cell / 7]);
  for (const name of overlay.threats ?? []) {
    circle(name, 0.41);
    context.stroke();
  }
  context.setLineDash([]);
  if (overlay.suggestion) {
    circle(overlay.suggestion, 0.36);
    context.strokeStyle = palette.accent;
    context.lineWidth = Math.max(3, cell / 10);
    context.stroke();
  }
  for (const mark of overlay.marks ?? []) paintMark(context, scenery, mark, ...centre(mark.cell));
  context.restore();
}

/**
 * Proven marks are solid, and estimates are outlined in dashes.
 * @param {CanvasRenderingContext2D} context
 * @param {Scenery} scenery
 * @param {Mark} mark
 * @param {number} x
 * @param {number} y
 */
function paintMark(context, { layout, palette }, { rating }, x, y) {
  const size = Math.min(layout.cell * (layout.cell < 40 * layout.ratio ? 0.98 : 0.8), 72 * layout.ratio);
  const [ground, ink] = rating.kind === "estimate" ? [palette.surface, palette.ink] : PROVEN[rating.kind];
  context.beginPath();
  context.roundRect(x - size / 2, y - size / 3.6, size, size / 1.8, rating.kind === "loss" ? size / 20 : size / 3);
  context.fillStyle = ground;
  context.fill();
  if (rating.kind === "estimate") {
    context.strokeStyle = palette.muted;
    context.lineWidth = layout.ratio;
    context.setLineDash([3 * layout.ratio, 3 * layout.ratio]);
    context.stroke();
    context.setLineDash([]);
  }
  context.fillStyle = ink;
  context.font = `${rating.kind === "estimate" ? "italic" : "700"} ${0.36 * size}px system-ui, sans-serif`;
  context.fillText(rating.short, x, y + size / 50, 0.9 * size);
}

/** The part of the drop that remains: a fall, then one small bounce. @param {number} progress */
function fallLeft(progress) {
  return progress < 0.75 ? 1 - (progress / 0.75) ** 2 : 0.05 * Math.sin(((progress - 0.75) / 0.25) * Math.PI);
}

/** Grows a little past full size, then settles. @param {number} progress */
function swell(progress) {
  return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2;
}
