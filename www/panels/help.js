/** @import { Page } from "./panel.js" */
import { make } from "../dom.js";
import { heading } from "./fields.js";

const RULES = [
  "Take turns to put a piece on the board. The first to line up n of them, across, down or diagonally, wins.",
  "With gravity, a piece falls to the lowest empty cell of its column. With exactly n, a longer line does not count.",
  "Ninja rolls a new board and a new n for every game. Custom lets you choose them.",
  "Every move is saved. A game that you leave is kept under Games.",
];
const KEYS = [
  ["Arrows", "Move around the board"],
  ["Enter, Space", "Play"],
  ["1 to 9", "Play that column, with gravity"],
  ["R", "Start again"],
  ["U, Y", "Undo, redo"],
  ["H", "A hint; again for the move"],
  ["Esc", "Close this panel"],
];

/** @returns {Page} */
export function helpPage() {
  const keys = make("dl", {}, ...KEYS.flatMap(([key, action]) => [make("dt", {}, key), make("dd", {}, action)]));
  return { content: [heading("Rules"), ...RULES.map((text) => make("p", {}, text)), heading("Keys"), keys] };
}
