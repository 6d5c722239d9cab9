import { reducedMotion } from "../dom.js";
import { makeLayer, resetLayer } from "./layer.js";

/** How quickly the air slows a scrap, per second. */
const DRAG = 2.6;
/** The speed at which scraps end up sinking, in heights of the window per second. */
const SINKING = 0.3;

/** @typedef {{side: number, across: number, up: number, delay: number, spin: number, colour: string}} Scrap */

/**
 * Fires scraps from both bottom corners, unless motion is unwelcome.
 * @param {string} colour the winner's, as a canvas understands it
 * @param {boolean} big for a match rather than a game
 */
export function throwConfetti(colour, big) {
  if (reducedMotion.matches) return;
  const layer = makeLayer("confetti", 100);
  document.body.append(layer);
  const { context, ratio } = resetLayer(layer);
  const colours = [colour, colour, "#ffc83d", colour, "#ff9ec4", colour, "#7cc7ff"];
  const scraps = Array.from({ length: big ? 210 : 70 }, (_, index) => ({
    side: index % 2,
    across: 0.05 + 0.65 * Math.random(),
    up: 0.55 + 0.65 * Math.random(),
    delay: (big ? 0.45 * (index % 3) : 0) + 0.12 * Math.random(),
    spin: 5 + 9 * Math.random(),
    colour: colours[index % colours.length],
  }));
  const seconds = big ? 3.8 : 2.2;
  const start = performance.now();
  const frame = () => {
    const time = (performance.now() - start) / 1000;
    if (time >= seconds) return layer.remove();
    context.clearRect(0, 0, layer.width, layer.height);
    context.globalAlpha = Math.min(1, 2 * (seconds - time));
    for (const scrap of scraps) if (time > scrap.delay) paintScrap(context, scrap, time - scrap.delay, ratio);
    requestAnimationFrame(frame);
  };
  frame();
}

/** @type {(context: CanvasRenderingContext2D, scrap: Scrap, age: number, ratio: number) => void} */
function paintScrap(context, { side, across, up, spin, colour }, age, ratio) {
  const { width, height } = context.canvas;
  const flown = 1 - Math.exp(-DRAG * age);
  const x = Math.abs(side - across * flown) * width + 10 * ratio * Math.sin((age * spin) / 2);
  const y = (1 - up * flown + SINKING * (age - flown / DRAG)) * height;
  context.setTransform(ratio, 0, 0, ratio, x, y);
  context.rotate((age * spin) / 3);
  context.scale(1, Math.cos(age * spin));
  context.fillStyle = colour;
  context.fillRect(-4, -6, 8, 12);
  context.resetTransform();
}
