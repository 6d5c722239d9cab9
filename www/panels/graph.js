/** @import { View } from "../pkg/game.js" */
/** @import { Review } from "../pkg/analyst.js" */
import { make, makeSvg } from "../dom.js";

const HEIGHT = 100;

/**
 * Who stood better after each move: a bar up for player 1 and down for player 2, solid if proven and pale if not.
 * It is a slider too, for the keyboard and for screen readers.
 * @param {(ply: number) => void} goTo
 */
export function createGraph(goTo) {
  const svg = makeSvg("svg", { class: "graph", preserveAspectRatio: "none", "aria-hidden": "true" });
  const element = make(
    "div",
    { role: "slider", tabIndex: 0, ariaLabel: "Who stood better, by move", ariaValueMin: "0" },
    svg,
  );
  let [ply, last] = [0, 0];
  const seek = (/** @type {number} */ target) => goTo(Math.max(0, Math.min(last, target)));
  element.onclick = (event) => {
    const { left, width } = element.getBoundingClientRect();
    seek(Math.floor(((event.clientX - left) / width) * (last + 1)));
  };
  element.onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -last, End: last }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    seek(ply + step);
  };

  /**
   * @param {Review} review
   * @param {View} view
   */
  function draw({ graph }, view) {
    [ply, last] = [view.ply, view.moves.length];
    const bars = graph.flatMap((rating, index) => {
      if (!rating) return [];
      const lead = rating.percent - 50;
      const colour = lead ? view.seats[lead > 0 ? view.starter : 1 - view.starter].colour : "muted";
      const height = Math.max(4, Math.abs(lead) * 0.92);
      const y = HEIGHT / 2 - (lead > 0 ? height : lead ? 0 : height / 2);
      return makeSvg("rect", {
        x: index + 0.08,
        y,
        width: 0.84,
        height,
        fill: `var(--${colour})`,
        opacity: rating.kind === "estimate" ? 0.4 : 1,
      });
    });
    const hairline = { "vector-effect": "non-scaling-stroke" };
    svg.setAttribute("viewBox", `0 0 ${last + 1} ${HEIGHT}`);
    svg.replaceChildren(
      makeSvg("line", { x2: last + 1, y1: HEIGHT / 2, y2: HEIGHT / 2, ...hairline }),
      ...bars,
      makeSvg("line", { class: "now", x1: ply + 0.5, x2: ply + 0.5, y2: HEIGHT, ...hairline }),
    );
    element.ariaValueMax = String(last);
    element.ariaValueNow = String(ply);
    element.ariaValueText = `After move ${ply}. ${view.seats[view.starter].name}: ${graph[ply]?.text ?? "not looked at yet"}`;
  }

  return { element, draw };
}
