import { make, makeSvg, reducedMotion } from "../dom.js";

const SIDE = 28;
const COLOURS = ["#dd4636", "#2a6fdb", "#17864a"];
/** The pips of each number, as places in a square of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** How many sides go past before a die settles. */
const TUMBLES = 5;

/** @type {(value: number) => SVGElement} */
function sideOf(value) {
  const side = makeSvg("g", { fill: "#fff" });
  if (value < PIPS.length) {
    const pipAt = (/** @type {number} */ place) =>
      makeSvg("circle", { cx: 8 + 6 * (place % 3), cy: 7 + 6 * Math.floor(place / 3), r: 2.3 });
    side.append(...PIPS[value].map(pipAt));
  } else {
    const numeral = makeSvg("text", { x: 14, y: 18.5, "text-anchor": "middle", "font-size": 15, "font-weight": 800 });
    numeral.append(String(value));
    side.append(numeral);
  }
  return side;
}

/** @type {(value: number, order: number, animate: boolean) => SVGElement} */
function dieOf(value, order, animate) {
  const die = makeSvg("svg", { viewBox: `0 0 ${SIDE} ${SIDE}`, width: SIDE, height: SIDE });
  const body = { x: 1, y: 1, width: 26, height: 26, rx: 6.5 };
  const side = sideOf(value);
  die.append(
    makeSvg("rect", { ...body, fill: COLOURS[order] }),
    makeSvg("rect", { ...body, fill: "#0005" }),
    makeSvg("rect", { ...body, height: 24, fill: COLOURS[order] }),
    side,
  );
  if (animate) tumble(die, side, 650 + 150 * order);
  return die;
}

/**
 * The real side is there from the start, and is only hidden while others go past.
 * @type {(die: SVGElement, side: SVGElement, duration: number) => void}
 */
function tumble(die, side, duration) {
  const path = [
    "translate(-22px, -10px) rotate(-450deg) scale(.6)",
    "translate(-12px, 2px) rotate(-270deg)",
    "translate(-5px, -8px) rotate(-120deg)",
    "rotate(14deg)",
    "translate(0, -2px) rotate(-6deg)",
    "none",
  ];
  die.animate({ transform: path }, { duration, easing: "ease-out" });
  const each = (0.6 * duration) / TUMBLES;
  side.animate({ opacity: [0, 0] }, TUMBLES * each);
  for (let turn = 0; turn < TUMBLES; turn += 1) {
    const passing = sideOf(1 + Math.floor(6 * Math.random()));
    passing.setAttribute("opacity", "0");
    die.append(passing);
    passing.animate({ opacity: [1, 1] }, { delay: turn * each, duration: each }).onfinish = () => passing.remove();
  }
}

/**
 * Three dice that show a roll: pips up to six, and numerals above.
 * @param {number[]} values
 * @param {boolean} animate whether they tumble first
 */
export function rollDice(values, animate) {
  const dice = values.map((value, order) => dieOf(value, order, animate && !reducedMotion.matches));
  const tray = make("span", { className: "dice" }, ...dice);
  tray.setAttribute("aria-hidden", "true");
  Object.assign(tray.style, { display: "inline-flex", gap: "4px", verticalAlign: "middle" });
  return tray;
}
