/** @import { View } from "../pkg/game.js" */
/** @import { Layout } from "./layout.js" */
import { cornerOf, placeAt } from "./layout.js";
import { spriteOf } from "./pieces.js";

/**
 * The parts of the picture that do not change from move to move.
 * @typedef {object} Scenery
 * @property {Layout} layout
 * @property {Record<string, string>} palette
 * @property {HTMLCanvasElement} frame the board, with a hole for every cell
 * @property {HTMLCanvasElement[]} sprites
 */

const COLOURS = ["cell", "board", "rack", "rack-shade", "on-rack", "ink", "muted", "glow", "accent", "surface"];

/**
 * @param {Layout} layout
 * @param {View} view
 * @returns {Scenery}
 */
export function sceneryFor(layout, view) {
  const style = getComputedStyle(document.documentElement);
  const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
  const palette = Object.fromEntries(COLOURS.map((name) => [name, read(name)]));
  const sprites = view.seats.map(({ icon, colour }, seat) => spriteOf(icon, seat, read(colour), layout.cell));
  return { layout, palette, frame: frameFor(layout, palette), sprites };
}

/** @param {Layout} layout */
export const cornerRadius = ({ margin, cell }) => margin + Math.min(margin, cell / 10);

/**
 * With gravity a rack with round windows, which pieces fall behind; without, a tray of tiles.
 * @param {Layout} layout
 * @param {Record<string, string>} palette
 */
function frameFor(layout, palette) {
  const { rules, cell, margin, width, height, ratio } = layout;
  const frame = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (frame.getContext("2d"));
  const shade = context.createLinearGradient(0, 0, 0, 2 * height);
  shade.addColorStop(0, palette.rack);
  shade.addColorStop(1, palette["rack-shade"]);
  context.fillStyle = rules.gravity ? shade : palette.board;
  context.roundRect(0, 0, width, height, cornerRadius(layout));
  context.fill();

  const gap = Math.max(1, Math.round(cell * (rules.gravity ? 0.05 : 0.03)));
  const holes = new Path2D();
  for (let index = 0; index < rules.width * rules.height; index += 1) {
    const [x, y] = cornerOf(layout, placeAt(rules, index));
    holes.roundRect(x + gap, y + gap, cell - 2 * gap, cell - 2 * gap, cell * (rules.gravity ? 0.5 : 0.12));
  }
  if (rules.gravity) {
    context.strokeStyle = context.fillStyle = palette["rack-shade"];
    context.lineWidth = gap * 1.2;
    context.stroke(holes);
    // The slots that pieces go in by.
    context.beginPath();
    for (let column = 0; column < rules.width; column += 1) {
      context.roundRect(margin + (column + 0.2) * cell, -margin, 0.6 * cell, 1.45 * margin, margin / 3);
    }
    context.fill();
  }
  context.globalCompositeOperation = "destination-out";
  context.fill(holes);
  context.globalCompositeOperation = "source-over";

  if (margin >= 12 * ratio) {
    context.fillStyle = rules.gravity ? palette["on-rack"] : palette.muted;
    context.font = `600 ${Math.min(0.62 * margin, 0.55 * cell)}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (let column = 0; column < rules.width; column += 1) {
      const letter = String.fromCharCode(97 + column);
      // Under gravity, keys and hints use the number, and the names of cells use the letter.
      const both = `${letter} · ${column + 1}`;
      const numbered = context.measureText(both).width < 0.8 * cell ? both : String(column + 1);
      context.fillText(rules.gravity ? numbered : letter, margin + (column + 0.5) * cell, height - 0.55 * margin);
    }
    for (let row = 0; row < rules.height; row += 1) {
      context.fillText(String(row + 1), 0.55 * margin, height - margin - (row + 0.5) * cell);
    }
  }
  return frame;
}
