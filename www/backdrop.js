/** @import { View } from "./pkg/game.js" */
import { darkScheme, make, reducedMotion } from "./dom.js";
import { SCENES } from "./scenes.js";

const CONFETTI_MILLIS = 3200;

const canvas = make("canvas", { className: "backdrop", ariaHidden: "true" });
/** @type {number | undefined} */
let round;

function drawScene() {
  if (round === undefined) return canvas.remove();
  const ratio = Math.min(devicePixelRatio, 2);
  Object.assign(canvas, { width: innerWidth * ratio, height: innerHeight * ratio });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Scenes are drawn 100 units high, and as wide as the window makes them.
  context.scale(canvas.height / 100, canvas.height / 100);
  const width = (100 * innerWidth) / innerHeight;
  SCENES[round % SCENES.length](context, width);
  context.fillStyle = darkScheme.matches ? "#070d3080" : "#ffffff18";
  context.fillRect(0, 0, width, 100);
  document.body.append(canvas);
}

/** @param {string} colour the winner's */
function throwConfetti(colour) {
  const layer = make("canvas", {
    className: "backdrop confetti",
    ariaHidden: "true",
    width: innerWidth,
    height: innerHeight,
  });
  const context = /** @type {CanvasRenderingContext2D} */ (layer.getContext("2d"));
  const scraps = Array.from({ length: 140 }, () => ({
    x: Math.random(),
    lead: Math.random(),
    spin: 4 + 10 * Math.random(),
  }));
  const start = performance.now();
  const frame = () => {
    const time = (performance.now() - start) / CONFETTI_MILLIS;
    if (time >= 1) return layer.remove();
    context.clearRect(0, 0, layer.width, layer.height);
    scraps.forEach(({ x, lead, spin }, index) => {
      context.fillStyle = [colour, colour, "#ffc83d", "#fff"][index % 4];
      const sway = Math.sin(time * spin * 2 + index);
      context.fillRect(
        x * layer.width + 24 * sway,
        (2.1 * time - lead) * layer.height,
        9,
        13 * Math.cos(time * spin * 4),
      );
    });
    requestAnimationFrame(frame);
  };
  document.body.append(layer);
  frame();
}

/**
 * Shows the round's scene, and celebrates the end of a match.
 * @param {View} view
 * @param {boolean} live whether this has just happened, rather than been restored
 */
export function showBackdrop(view, live) {
  round = view.series?.round;
  drawScene();
  if (!live || !view.series?.finished || reducedMotion.matches) return;
  const champion = view.seats.reduce((best, seat) => (seat.wins > best.wins ? seat : best));
  throwConfetti(getComputedStyle(document.body).getPropertyValue(`--${champion.colour}`));
}

addEventListener("resize", drawScene);
darkScheme.addEventListener("change", drawScene);
