import { makeSvg } from "../dom.js";
import { pictureOf } from "../pictures.js";

/**
 * Every piece is an outline in a square of 100, filled by the even-odd rule. Emoji would depend on the fonts.
 * @type {Record<string, string>}
 */
const OUTLINES = {
  cross:
    "M50 36.5 68 18.5a9.5 9.5 0 0 1 13.5 13.5L63.5 50l18 18a9.5 9.5 0 0 1-13.5 13.5L50 63.5l-18 18A9.5 9.5 0 0 1 18.5 68l18-18-18-18A9.5 9.5 0 0 1 32 18.5Z",
  disc: "M12 50a38 38 0 1 0 76 0 38 38 0 1 0-76 0Z",
  ring: "M12 50a38 38 0 1 0 76 0 38 38 0 1 0-76 0Zm17 0a21 21 0 1 0 42 0 21 21 0 1 0-42 0Z",
  star: "m50 9 12 26 29 4-21 20 5 29-25-14-25 14 5-29L9 39l29-4Z",
  heart: "M50 87C28 70 12 57 12 39a20 20 0 0 1 38-9 20 20 0 0 1 38 9c0 18-16 31-38 48Z",
  diamond: "M50 8Q64 32 86 50 64 68 50 92 36 68 14 50 36 32 50 8Z",
  triangle: "M45 15q5-8 10 0l31 54q4 9-6 9H20q-10 0-6-9Z",
  moon: "M54 12a38 38 0 1 0 33 48A29 29 0 0 1 54 12Z",
  bolt: "M60 7 21 56h23l-6 37 41-52H55Z",
  flower:
    "M35 35a17 17 0 1 1 30 0 17 17 0 1 1 0 30 17 17 0 1 1-30 0 17 17 0 1 1 0-30Zm6 15a9 9 0 1 0 18 0 9 9 0 1 0-18 0Z",
  leaf: "M82 18C40 14 14 36 22 70l-7 9 6 6 9-7c34 8 56-18 52-60ZM33 67q10-20 33-33-15 21-33 33Z",
  fish: "M8 50q30-44 62-7l18-15q-6 22 0 44L70 57Q38 94 8 50Zm17-4a5 5 0 1 0 10 0 5 5 0 1 0-10 0Z",
  crown: "m12 28 22 19 16-31 16 31 22-19-9 40H21Zm10 45h56v9H22Z",
};
/** Pictures are framed square for one seat and round for the other, so that they differ in shape too. */
const FRAMES = ["M24 15h52q9 0 9 9v52q0 9-9 9H24q-9 0-9-9V24q0-9 9-9Z", "M8 50a42 42 0 1 0 84 0 42 42 0 1 0-84 0Z"];

/**
 * @param {string} icon
 * @param {number} seat
 */
const outlineOf = (icon, seat) => OUTLINES[icon] ?? FRAMES[seat];

/**
 * A piece drawn once, to be copied to every cell that holds it.
 * @param {string} icon
 * @param {number} seat
 * @param {string} colour
 * @param {number} size in device pixels
 */
export function spriteOf(icon, seat, colour, size) {
  const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
  const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
  const [outline, picture] = [new Path2D(outlineOf(icon, seat)), icon in OUTLINES ? undefined : pictureOf(seat)];
  context.scale(size / 100, size / 100);
  context.fillStyle = context.strokeStyle = colour;
  context.fill(outline, "evenodd");
  context.clip(outline, "evenodd");
  if (picture) {
    context.drawImage(picture, 8, 8, 84, 84);
    context.lineWidth = 12;
    context.stroke(outline);
  } else {
    const light = context.createLinearGradient(30, 10, 70, 90);
    light.addColorStop(0, "#ffffff30");
    light.addColorStop(1, "#00000018");
    context.fillStyle = light;
    context.fillRect(0, 0, 100, 100);
  }
  return sprite;
}

/**
 * Draws a piece in an `<svg>` of the page, in the colour of its `--seat`.
 * @param {Element} svg
 * @param {string} icon
 * @param {number} seat
 */
export function showPiece(svg, icon, seat) {
  svg.replaceChildren(makeSvg("path", { d: outlineOf(icon, seat), "fill-rule": "evenodd" }));
  if (icon in OUTLINES || !pictureOf(seat)) return;
  const holder = makeSvg("foreignObject", { x: 0, y: 0, width: 100, height: 100 });
  holder.append(spriteOf(icon, seat, "transparent", 100));
  svg.append(holder);
}
