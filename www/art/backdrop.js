import { darkScheme } from "../dom.js";
import { makeLayer, resetLayer } from "./layer.js";
import { SCENES } from "./scenes.js";

const canvas = makeLayer("backdrop", -1);
/** @type {number | undefined} */
let shown;

function draw() {
  if (shown === undefined) return;
  const { context } = resetLayer(canvas);
  // Scenes are drawn 100 units high, and as wide as the window makes them.
  context.scale(canvas.height / 100, canvas.height / 100);
  const width = (100 * canvas.width) / canvas.height;
  SCENES[shown % SCENES.length](context, width);
  context.fillStyle = darkScheme.matches ? "#070d3080" : "#ffffff18";
  context.fillRect(0, 0, width, 100);
}

/**
 * Puts a round's scene behind the page, or takes it away.
 * @param {number | undefined} round
 */
export function showScene(round) {
  if (round === shown) return;
  shown = round;
  if (round === undefined) canvas.remove();
  else document.body.append(canvas);
  draw();
}

new ResizeObserver(draw).observe(canvas);
darkScheme.addEventListener("change", draw);
canvas.addEventListener("contextrestored", draw);
