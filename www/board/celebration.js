/** @import { Frame } from "./paint.js" */
/** @import { Context } from "./pen.js" */
import { centreOf, clamp, indexOf } from "./layout.js";
import { circle, fill, noise, stroke, within } from "./pen.js";
import { spriteAt } from "./scenery.js";

const SPARKLE = "M50 0q6 44 50 50-44 6-50 50-6-44-50-50 44-6 50-50";

/** Rises from 0 to 1 and falls again as `progress` passes from 0 to 1. @param {number} progress */
const swell = (progress) => (progress > 0 && progress < 1 ? Math.sin(Math.PI * progress) : 0);

/** How strongly the other pieces show. They come back far enough for the position to be read. @param {number} cheer */
export const dimming = (cheer) => 1 - 0.32 * Math.min(1, 6 * cheer) - 0.35 * Math.sqrt(swell(cheer));

/**
 * Light runs along the line, and a wave passes through the winners twice.
 * @param {Context} context
 * @param {Frame} frame
 */
export function paintWin(context, { scenery, picture, pose: { cheer } }) {
  if (!cheer) return;
  const { layout, palette, surface } = scenery;
  const reach = Math.min(1, 5 * cheer);
  const onPaper = surface === "paper";
  const light = palette(onPaper ? "paper-glow" : "board-gold");
  let runs = "";
  for (const run of picture.winningRuns) {
    const [from, to] = run.map((name) => centreOf(layout, indexOf(picture.rules, name)));
    runs += `M${from.x} ${from.y}l${(to.x - from.x) * reach + 0.01} ${(to.y - from.y) * reach}`;
  }
  stroke(context, runs, light, layout.cell * (onPaper ? 0.6 : 0.3));
  picture.winningCells.forEach((name, order, { length }) => {
    const index = indexOf(picture.rules, name);
    const wave = 2.6 * cheer - (0.5 * order) / length;
    const pulse = swell(1.4 * wave) + swell(1.4 * (wave - 1));
    within(context, centreOf(layout, index), layout.cell * (1 + 0.16 * pulse), () => {
      if (!onPaper) fill(context, circle(50, 50, 52 * clamp(2 * reach - order / length, 0, 1)), light);
      context.drawImage(spriteAt(scenery, picture.cells[index] - 1, index), 0, 0, 100, 100);
      paintSparkles(context, index, wave / 2, palette("board-gold"));
    });
  });
}

/** @type {(context: Context, seed: number, progress: number, colour: string) => void} */
function paintSparkles(context, seed, progress, colour) {
  for (let spark = 0; spark < 4 && swell(progress); spark += 1) {
    const angle = 1.6 * spark + 6 * noise(seed);
    const distance = 40 + 36 * progress;
    const centre = { x: 50 + distance * Math.cos(angle), y: 50 + distance * Math.sin(angle) };
    const size = (14 + 18 * noise(seed + spark)) * swell(progress);
    within(context, centre, size, () => fill(context, new Path2D(SPARKLE), colour));
  }
}
