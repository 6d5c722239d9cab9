// The computer's six characters, each drawn in a square of 100. They share their eyes and their moods.
import { makeSvg } from "../dom.js";

/** @typedef {"calm" | "thinking" | "happy" | "sad"} Mood */

/**
 * @typedef {object} Character
 * @property {string} ground the colour of the disc behind it
 * @property {(mood: Mood) => SVGElement[]} draw
 */

const INK = "#33283a";
const CREAM = "#fff6e6";
const BLUSH = "#ff7d8a80";

/** @type {(d: string, fill: string) => SVGElement} */
const shape = (d, fill) => makeSvg("path", { d, fill });

/** @type {(d: string, stroke?: string, width?: number) => SVGElement} */
const line = (d, stroke = INK, width = 2.6) => makeSvg("path", { d, stroke, fill: "none", "stroke-width": width });

/** @type {(cx: number, cy: number, rx: number, fill: string, ry?: number) => SVGElement} */
const blob = (cx, cy, rx, fill, ry = rx) => makeSvg("ellipse", { cx, cy, rx, ry, fill });

/** @type {(transform: string, parts: SVGElement[]) => SVGElement} */
function group(transform, parts) {
  const element = makeSvg("g", { transform });
  element.append(...parts);
  return element;
}

/** The left side's parts, and their mirror images. @param {SVGElement[]} parts */
function both(...parts) {
  const copies = parts.map((part) => /** @type {SVGElement} */ (part.cloneNode(true)));
  return group("", [...parts, group("matrix(-1 0 0 1 100 0)", copies)]);
}

/** `x` is the left eye's. @type {(mood: Mood, x: number, y: number, size?: number) => SVGElement[]} */
function eyes(mood, x, y, size = 5) {
  if (mood === "happy") return [both(line(`M${x - size} ${y + 2}q${size} ${-1.8 * size} ${2 * size} 0`, INK, 3.2))];
  const glance = mood === "thinking" ? 2 : 0;
  const open = [x, 100 - x].flatMap((middle) => [
    blob(middle + glance, y - glance, size, INK, 1.12 * size),
    blob(middle + 1.3 * glance + 0.3 * size, y - 1.3 * glance - 0.4 * size, 0.36 * size, "#fff"),
  ]);
  const brow = y - size - 4;
  if (mood === "thinking") return [...open, line(`M${x - 3} ${brow - 1}h9M${97 - x} ${brow - 3}q5-4 10 0`, INK, 2.2)];
  if (mood === "calm") return open;
  const tear = shape(`M${x - 4} ${y + size}q-7 10 0 10t0-10`, "#58b9ff");
  return [...open, both(line(`M${x - 6} ${brow + 2}q6 0 10-5`, INK, 2.2)), tear];
}

/** @type {(mood: Mood, y: number, smile?: string) => SVGElement[]} */
function mouth(mood, y, smile = `M44 ${y}q6 6 12 0`) {
  if (mood === "happy") return [shape(`M41 ${y}h18c0 14-18 14-18 0`, INK), blob(50, y + 7.5, 4.5, "#ff8391", 2.6)];
  return [line({ calm: smile, thinking: `M47 ${y + 3}l8-2`, sad: `M44 ${y + 5}q6-6 12 0` }[mood])];
}

/** @type {(mood: Mood, y: number, colour: string) => SVGElement[]} */
function beak(mood, y, colour) {
  const gape = mood === "happy" ? 6 : 0;
  return [
    shape(`M43 ${y + 3}q7 ${13 + 2 * gape} 14 0`, "#d9611c"),
    ...(gape ? [blob(50, y + 8, 3.6, "#7c2a22", 4)] : []),
    shape(`M41 ${y + 3}q9-9 18 0-9 8-18 0`, colour),
  ];
}

/** Ears and tufts sink with the mood. @type {(mood: Mood, pivot: string, parts: SVGElement[]) => SVGElement} */
const ears = (mood, pivot, parts) => both(group(`rotate(${mood === "sad" ? -20 : 0} ${pivot})`, parts));

/** @type {Record<string, Character>} */
const CHARACTERS = {
  // Pip the chick, still in half a shell.
  Novice: {
    ground: "#aee1f7",
    draw: (mood) => [
      line("M50 24q-3-9-10-10M50 24q0-11 4-15M51 24q6-7 12-6", "#f7b91e", 5),
      both(group(`rotate(${mood === "happy" ? 70 : 15} 22 62)`, [blob(17, 68, 6, "#f7b91e", 11)])),
      blob(50, 55, 33, "#ffd83f"),
      shape("m18 70 9 8 8-5 8 8 7-5 7 5 8-8 8 5 9-8C82 104 18 104 18 70", "#fffdf6"),
      both(blob(28, 60, 5.5, BLUSH, 3.6)),
      ...eyes(mood, 36, 49),
      ...beak(mood, 56, "#ff8f2b"),
    ],
  },
  // Momo the cat, who would rather be asleep.
  Casual: {
    ground: "#f9cfdc",
    draw: (mood) => [
      ears(mood, "30 40", [
        shape("M15 48Q11 22 18 13q14 3 27 17", "#9399b8"),
        shape("M21 38q-2-11 0-17 8 3 13 11", "#ffb9c6"),
      ]),
      blob(50, 57, 39, "#a9afcc", 32),
      line("M50 28v9M41 29l1 6M59 29l-1 6", "#7a80a3", 3.6),
      blob(50, 72, 17, CREAM, 13),
      both(blob(24, 65, 5.5, BLUSH, 3.6), line("M17 63 5 60M17 69 6 72", "#6b7092", 1.8)),
      ...(mood === "calm" ? [both(line("M26 54q7 7 14 0", INK, 3.2))] : eyes(mood, 33, 54)),
      shape("M45 62q5-3 10 0-2 5-5 5t-5-5", "#f0718d"),
      ...mouth(mood, 70, "M41 70q5 5 9-2 4 7 9 2"),
      ...(mood === "calm" ? [line("M46 6h9l-9 10h9", "#6a62c9", 2.8)] : []),
    ],
  },
  // Bruno the beaver, who builds his lines log by log.
  Club: {
    ground: "#c2e6b0",
    draw: (mood) => [
      both(blob(20, 33, 9, "#8a5431"), blob(21, 34, 4.5, "#5f361d")),
      shape("M50 22c24 0 33 16 36 36 3 22-14 32-36 32S11 80 14 58c3-20 12-36 36-36", "#b0713f"),
      shape("M27 29c1-22 45-22 46 0", "#ffc531"),
      line("M25 29h50M50 12v10", "#eea512", 5.5),
      ...eyes(mood, 34, 49, 4.6),
      blob(50, 70, 20, "#f1d0a2", 15),
      ...(mood === "happy" ? [shape("M37 68h26c0 23-26 23-26 0", INK)] : []),
      shape("M43 68h14v9q0 3-3 3h-8q-3 0-3-3", "#fff"),
      line("M50 64v15", "#c9a77c", 1.3),
      line({ sad: "M37 73q5-6 13-5 8-1 13 5", thinking: "M39 69l22-1" }[String(mood)] ?? "M36 65q7 7 14 1 7 6 14-1"),
      blob(50, 59, 7, INK, 4.8),
      both(blob(23, 63, 5, BLUSH, 3.4)),
    ],
  },
  // Vega the fox, named for the star on her brow.
  Expert: {
    ground: "#b4e6df",
    draw: (mood) => [
      ears(mood, "30 42", [
        shape("M15 50Q9 20 17 6q18 6 29 25", "#e2661f"),
        shape("M21 38q-3-13-1-22 10 6 16 17", "#5b3038"),
      ]),
      shape("M50 25c22 0 34 13 37 26l9 13C80 78 64 90 50 90S20 78 4 64l9-13c3-13 15-26 37-26", "#f9822f"),
      shape("M4 64c16-9 36-6 46 8 10-14 30-17 46-8C80 78 64 90 50 90S20 78 4 64", CREAM),
      shape("M50 30q1 6 7 7-6 1-7 7-1-6-7-7 6-1 7-7", CREAM),
      ...eyes(mood, 33, 53, 4.6),
      ...(mood === "calm" ? [both(line("m25 51 4 1", INK, 2.4))] : []),
      both(blob(24, 68, 5, BLUSH, 3.2)),
      shape("M44 67q6-3 12 0-2 6-6 6t-6-6", INK),
      ...mouth(mood, 76, "M44 78q8 5 14-3"),
    ],
  },
  // Olmo the owl, who has read every book.
  Master: {
    ground: "#f7dfa4",
    draw: (mood) => [
      ears(mood, "30 34", [shape("M18 40q-7-14-4-27 10 9 28 10", "#5c4a8c")]),
      blob(50, 56, 37, "#7a66b3", 36),
      shape("M27 84c4-20 42-20 46 0q-23 16-46 0", "#cfc3ee"),
      line("M38 80q4 4 8 0M54 80q4 4 8 0M46 86q4 4 8 0", "#7a66b3", 2),
      both(blob(33, 50, 17, CREAM), line("M17 50a16 16 0 1 0 32 0 16 16 0 1 0-32 0", "#e8a91c", 2.8)),
      ...eyes(mood, 34, 51, 6.2),
      ...beak(mood, 62, "#ffab2e"),
    ],
  },
  // Nova the dragon, small but unbeaten.
  Champion: {
    ground: "#d9ccf7",
    draw: (mood) => [
      both(shape("M26 34Q15 22 20 6q6 12 19 18", "#ffc531")),
      ears(mood, "22 52", [shape("M22 42 2 36l6 12-5 8 8 3 1 8 12-5", "#f0628f")]),
      shape("m40 27 3-12 4 4 3-11 3 11 4-4 3 12", "#f0628f"),
      blob(50, 53, 33, "#2fbf9b", 31),
      blob(50, 73, 26, "#9aebcb", 17),
      both(blob(42, 65, 1.9, "#17755f", 2.4), blob(24, 59, 4.6, "#ffa3b5", 3)),
      blob(50, 31, 2.8, "#1e9c7e"),
      both(blob(44, 35, 1.8, "#1e9c7e")),
      ...eyes(mood, 34, 49, 5.4),
      ...mouth(mood, 74, "M38 73q12 9 24 0"),
      ...(mood === "calm" ? [both(shape("m40 76 2 6 4-4", "#fff"))] : []),
      ...(mood === "happy"
        ? [shape("M66 79c8-1 12-7 14-14l4 6 9-7c5 22-16 28-27 15", "#ff8a2b"), blob(82, 79, 5, "#ffe066", 4)]
        : []),
    ],
  },
};

const TILTS = { calm: 0, thinking: -7, happy: 5, sad: 0 };

/**
 * @param {string} strength "Novice", "Casual", "Club", "Expert", "Master" or "Champion"
 * @param {Mood} mood
 */
export function face(strength, mood = "calm") {
  const { ground, draw } = CHARACTERS[strength];
  const svg = makeSvg("svg", {
    class: "face",
    "aria-hidden": "true",
    viewBox: "0 0 100 100",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  const head = group(`rotate(${TILTS[mood]} 50 56) translate(5 ${mood === "sad" ? 7 : 4}) scale(.9)`, draw(mood));
  svg.append(blob(50, 50, 50, ground), head);
  if (mood === "thinking") svg.append(blob(83, 23, 3, "#fff"), blob(91, 11, 6, "#fff"));
  return svg;
}
