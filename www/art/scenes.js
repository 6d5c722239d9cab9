// The backgrounds of a match's rounds. Each fills a space 100 high and `width` wide.
import { noise } from "../board/pen.js";

/** @typedef {CanvasRenderingContext2D} Context */

/** @type {(context: Context, width: number, ...colours: string[]) => void} */
function sky(context, width, ...colours) {
  const gradient = context.createLinearGradient(0, 0, 0, 100);
  for (const [index, colour] of colours.entries()) gradient.addColorStop(index / (colours.length - 1), colour);
  context.fillStyle = gradient;
  context.fillRect(0, 0, width, 100);
}

/** @type {(context: Context, colour: string, x: number, y: number, across: number, down?: number) => void} */
function blob(context, colour, x, y, across, down = across) {
  context.fillStyle = colour;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  context.fill();
}

/** @type {(context: Context, colour: string, points: [number, number][]) => void} */
function polygon(context, colour, points) {
  context.fillStyle = colour;
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.fill();
}

/**
 * Fills everything below the curve `top`.
 * @type {(context: Context, width: number, colour: string, top: (x: number) => number) => void}
 */
function land(context, width, colour, top) {
  const ridge = Array.from(
    { length: Math.ceil(2 * width) + 2 },
    (_, step) => /** @type {[number, number]} */ ([step / 2, top(step / 2)]),
  );
  polygon(context, colour, [...ridge, [width + 1, 100], [0, 100]]);
}

/**
 * Calls `draw` about every `gap` units across, with a place and two more random numbers.
 * @type {(width: number, gap: number, draw: (x: number, a: number, b: number) => void) => void}
 */
function scatter(width, gap, draw) {
  for (let step = 0; step * gap < width + gap; step += 1)
    draw((step - 0.5 + noise(step + gap)) * gap, noise(step * 3 + gap), noise(step * 7 - gap));
}

/** @type {(context: Context, width: number) => void} */
const stars = (context, width) =>
  scatter(width, 1.3, (x, a, b) => blob(context, "#ffffffcc", x, 80 * a, 0.08 + 0.2 * b));

/** @type {(context: Context, colour: string, x: number, foot: number, size: number) => void} */
function fir(context, colour, x, foot, size) {
  for (const tier of [0, 1, 2]) {
    const [base, half] = [foot - tier * size * 0.25, size * (0.28 - tier * 0.06)];
    polygon(context, colour, [
      [x - half, base],
      [x + half, base],
      [x, base - size / 2],
    ]);
  }
}

/** @type {((context: Context, width: number) => void)[]} */
export const SCENES = [
  function meadow(context, width) {
    sky(context, width, "#8fd0f5", "#e6f6ff");
    blob(context, "#ffe680", 0.86 * width, 26, 7);
    scatter(width, 34, (x, a) => {
      for (const puff of [-5, 0, 5]) blob(context, "#fff", x + puff, 22 + 26 * a - (puff ? 0 : 2), 5.5, 3);
    });
    land(context, width, "#9bd67c", (x) => 68 + 6 * Math.sin(x / 19));
    land(context, width, "#68b95f", (x) => 80 + 5 * Math.sin(x / 14 + 2));
    scatter(width, 2.2, (x, a, b) => blob(context, b > 0.5 ? "#fff" : "#ffd84d", x, 87 + 13 * a, 0.5));
  },
  function dunes(context, width) {
    sky(context, width, "#7a4e9e", "#f58a6b", "#ffd98a", "#ffd98a");
    blob(context, "#fff3c9", 0.16 * width, 58, 11);
    for (const [depth, colour] of ["#e8a05e", "#cf7c47", "#a85a38"].entries()) {
      land(context, width, colour, (x) => 70 + 11 * depth - 9 * Math.abs(Math.sin(x / 27 + 2 * depth)) ** 1.5);
    }
  },
  function reef(context, width) {
    sky(context, width, "#55cfe0", "#1174ad", "#0a3d73");
    scatter(width, 22, (x) =>
      polygon(context, "#ffffff18", [
        [x, 0],
        [x + 7, 0],
        [x - 6, 90],
        [x - 22, 90],
      ]),
    );
    scatter(width, 4, (x, a, b) => blob(context, "#ffffff44", x, 90 * a, 0.3 + b));
    scatter(width, 13, (x, a, b) => {
      const [y, colour] = [25 + 50 * a, b > 0.5 ? "#ffb347" : "#ffe66d"];
      blob(context, colour, x, y, 2.4, 1.3);
      polygon(context, colour, [
        [x + 1.6, y],
        [x + 4, y - 1.4],
        [x + 4, y + 1.4],
      ]);
    });
    scatter(width, 3.5, (x, a, b) => blob(context, b > 0.6 ? "#e8708f" : "#1f9e7e", x, 96, 0.9, 6 + 12 * a));
    land(context, width, "#d9c08a", (x) => 94 + 2 * Math.sin(x / 9));
  },
  function peaks(context, width) {
    sky(context, width, "#a9c8ee", "#fde6e0");
    scatter(width, 26, (x, a) => {
      const top = 28 + 22 * a;
      polygon(context, "#7f8fb8", [
        [x - 42, top + 63],
        [x, top],
        [x + 42, top + 63],
      ]);
      polygon(context, "#fff", [
        [x - 8, top + 12],
        [x, top],
        [x + 8, top + 12],
        [x + 3, top + 10],
        [x, top + 14],
        [x - 3, top + 10],
      ]);
    });
    land(context, width, "#eef4fc", (x) => 84 + 3 * Math.sin(x / 16));
    scatter(width, 7, (x, a, b) => fir(context, "#2f5d5a", x, 90 + 9 * a, 9 + 6 * b));
  },
  function city(context, width) {
    sky(context, width, "#161c48", "#5a3a80", "#e07a7a");
    stars(context, width);
    blob(context, "#fdf3cf", 0.88 * width, 24, 5);
    scatter(width, 7, (x, a) =>
      polygon(context, "#3a2f63", [
        [x, 100],
        [x, 50 + 25 * a],
        [x + 8, 50 + 25 * a],
        [x + 8, 100],
      ]),
    );
    scatter(width, 11, (x, a) => {
      const top = 62 + 24 * a;
      context.fillStyle = "#171634";
      context.fillRect(x, top, 9, 40);
      context.fillStyle = "#ffd76e";
      for (let pane = 0; pane < 36; pane += 1) {
        if (noise(pane + x) > 0.55)
          context.fillRect(x + 1.2 + (pane % 3) * 2.6, top + 2 + Math.floor(pane / 3) * 3.2, 1.3, 1.7);
      }
    });
  },
  function autumn(context, width) {
    sky(context, width, "#ffe9b8", "#ffc98a");
    land(context, width, "#d99a4e", (x) => 78 + 3 * Math.sin(x / 21));
    scatter(width, 15, (x, a, b) => {
      polygon(context, "#6b4230", [
        [x - 1.3, 86 + 8 * a],
        [x, 40],
        [x + 1.3, 86 + 8 * a],
      ]);
      for (const [tuft, colour] of ["#c9482c", "#e8782e", "#f2a93b"].entries())
        blob(context, colour, x + 5 * (tuft - 1), 42 + 14 * b + 6 * (tuft % 2), 8);
    });
    scatter(width, 1.8, (x, a, b) => blob(context, b > 0.5 ? "#c9482c" : "#f6c04d", x, 62 + 38 * a, 0.8, 0.4));
  },
  function orbit(context, width) {
    sky(context, width, "#070a24", "#231650");
    stars(context, width);
    blob(context, "#e9c79066", 0.13 * width, 40, 17, 3.5);
    blob(context, "#e8a568", 0.13 * width, 40, 9);
    blob(context, "#6cb7f0", 0.88 * width, 28, 4);
    land(context, width, "#9c9bb4", (x) => 82 + ((x - width / 2) / width) ** 2 * 30);
    scatter(width, 12, (x, a, b) => blob(context, "#7a7996", x, 92 + 7 * a, 2 + 3 * b, 0.8 + b));
  },
  function aurora(context, width) {
    sky(context, width, "#06142e", "#0d3b4f");
    stars(context, width);
    for (let x = 0; x < width; x += 0.6) {
      blob(context, "#4dffb014", x, 36 + 9 * Math.sin(x / 15), 1.2, 14 + 5 * Math.sin(x / 3));
      blob(context, "#b07dff10", x, 24 + 7 * Math.sin(x / 21 + 2), 1.2, 11);
    }
    land(context, width, "#bcd6e6", (x) => 85 + 3 * Math.sin(x / 17));
    scatter(width, 9, (x, a, b) => fir(context, "#07202b", x, 89 + 9 * a, 11 + 8 * b));
  },
];
