/** @import { Layout } from "./layout.js" */
/** @import { Context, Palette } from "./pen.js" */
/** @import { Photos, Picture, Surface } from "./picture.js" */
/** @import { Look } from "./pieces.js" */
import { letterOf } from "./layout.js";
import { blank, box, fill, fontOf, noise, write } from "./pen.js";
import { isInked, lookOf, spriteOf } from "./pieces.js";
import { SURFACES } from "./surfaces.js";

/**
 * The parts of the picture that do not change from move to move.
 * @typedef {object} Scenery
 * @property {Layout} layout
 * @property {Surface} surface
 * @property {Palette} palette
 * @property {HTMLCanvasElement} ground what lies behind the pieces
 * @property {HTMLCanvasElement} [front] what lies before them
 * @property {Look[]} looks by seat
 * @property {HTMLCanvasElement[][]} sprites by seat, then by tilt
 */

const TILTS = [0, 0.07, -0.07];

/** @param {number} index a cell */
const handAt = (index) => Math.floor(TILTS.length * noise(index));

/** @param {number} index a cell */
export const tiltAt = (index) => TILTS[handAt(index)];

/** @type {(scenery: Scenery, seat: number, index: number) => HTMLCanvasElement} */
export const spriteAt = ({ sprites }, seat, index) => sprites[seat][handAt(index)] ?? sprites[seat][0];

/**
 * @param {Layout} layout
 * @param {Picture} picture
 * @param {Palette} palette
 * @param {Photos} [photos]
 * @returns {Scenery}
 */
export function sceneryFor(layout, { surface, pieces }, palette, photos, coordinates = true) {
  const { width, height, radius, cell } = layout;
  const ground = blank(width, height);
  fill(ground, box(0, 0, width, height, radius), palette(`${surface}-ground`));
  ground.save();
  ground.globalCompositeOperation = "source-atop";
  const front = SURFACES[surface](ground, layout, palette);
  ground.restore();
  if (coordinates) label(front ?? ground, layout, palette, palette(`${surface}-text`));
  const looks = pieces.map((piece, seat) => lookOf(piece, seat, surface, palette, photos?.[seat]));
  const sprites = looks.map((look) => (isInked(look) ? TILTS : [0]).map((tilt) => spriteOf(look, cell, tilt)));
  return { layout, surface, palette, ground: ground.canvas, front: front?.canvas, looks, sprites };
}

/** @type {(context: Context, layout: Layout, palette: Palette, colour: string) => void} */
function label(context, { rules, cell, gutter, height }, palette, colour) {
  context.globalCompositeOperation = "source-over";
  context.font = fontOf(palette, Math.min(0.64 * gutter, 0.62 * cell));
  for (let column = 0; column < rules.width; column += 1) {
    write(context, letterOf(column), gutter + (column + 0.5) * cell, height - 0.62 * gutter, colour);
  }
  for (let row = 0; row < rules.height; row += 1) {
    write(context, String(row + 1), 0.54 * gutter, height - gutter - (row + 0.5) * cell, colour, 0.8 * gutter);
  }
}
