/** @import { App } from "./app.js" */
/** @import { View } from "./pkg/game.js" */
import { showPiece } from "./board/pieces.js";
import { byId, make, onChange, reducedMotion, setText } from "./dom.js";
import { pictureVersion } from "./pictures.js";

const TICK_MILLIS = 100;

/**
 * Whose turn it is, what is being played, the score and the clocks.
 * @param {App} app
 */
export function connectScoreboard(app) {
  const [whenDealt, whenDressed] = [onChange(), onChange()];
  let timer = 0;
  const part = (/** @type {number} */ seat, /** @type {string} */ name) =>
    /** @type {HTMLElement} */ (byId(`seat-${seat}`).querySelector(`.${name}`));

  app.watch((view, previous) => {
    setText(byId("status"), view.status);
    setText(
      byId("known"),
      view.puzzle ? `Puzzle: win in ${view.puzzle.moves}` : (view.series?.stage ?? view.perfectPlay ?? ""),
    );
    whenDealt([view.deal, view.rules], () => showRules(view, Boolean(previous)));
    whenDressed([view.seats.map(({ icon, colour }) => [icon, colour]), pictureVersion()], () => {
      view.seats.forEach((look, seat) => {
        byId(`seat-${seat}`).style.setProperty("--seat", `var(--${look.colour})`);
        showPiece(part(seat, "piece"), look.icon, seat);
      });
    });
    view.seats.forEach(({ name, wins, millisLeft, timeIsLow }, seat) => {
      byId(`seat-${seat}`).classList.toggle("active", seat === (view.over ? view.winner : view.turn));
      setText(part(seat, "name"), name);
      setText(part(seat, "wins"), view.series ? String(wins) : "");
      part(seat, "wins").title = view.series ? "Rounds won" : "";
      part(seat, "time").hidden = millisLeft === undefined;
      part(seat, "time").classList.toggle("low", timeIsLow);
      setText(part(seat, "time"), millisLeft === undefined ? "" : clockFace(millisLeft));
    });
    if (previous) announce(view, previous);
    clearTimeout(timer);
    if (view.clock === "running") timer = setTimeout(() => app.refresh(), TICK_MILLIS);
  });
  document.addEventListener("visibilitychange", () => app.refresh());
}

/** @param {number} millis */
function clockFace(millis) {
  if (millis < 9900) return (Math.ceil(millis / 100) / 10).toFixed(1);
  const seconds = Math.ceil(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * A rolled board's numbers spin into place like a fruit machine's. The board itself is ready at once.
 * @param {View} view
 * @param {boolean} animate
 */
function showRules(view, animate) {
  const spins = animate && view.settings.rolled && view.ply === 0 && !view.series?.round && !reducedMotion.matches;
  const parts = view.rules.title.split(/(\d+)/).map((text, index) => {
    if (!spins || index % 2 === 0) return text;
    const reel = make("span", {}, text);
    const count = 6 + 2 * index;
    reel.dataset.spin = Array.from({ length: count }, (_, step) => String(((step * 7 + index) % 9) + 1)).join("\n");
    reel.animate(
      { translate: [`0 ${count * 100}%`, "0 0"] },
      { duration: 500 + 130 * index, easing: "cubic-bezier(.2,.7,.3,1.08)" },
    );
    return make("span", { className: "reel" }, reel);
  });
  byId("playing").replaceChildren(...parts);
}

/**
 * Tells a screen reader what the board has just shown. Results are read from the status.
 * @param {View} view
 * @param {View} previous
 */
function announce(view, previous) {
  const spoken = byId("spoken");
  const mover = view.seats[view.turn];
  if (view.deal !== previous.deal) {
    const { width, height, n, gravity, exact } = view.rules;
    const board = `${view.ply ? "Opened a" : "A fresh"} board, ${width} by ${height}${gravity ? ", where pieces fall" : ""}`;
    spoken.textContent = `${board}. Line up ${exact ? "exactly " : ""}${n}.`;
  } else if (view.ply === previous.ply + 1) {
    const played = `${view.seats[previous.turn].name} played ${view.moves[view.ply - 1]}.`;
    const line = view.winningCells.length ? ` The line is ${view.winningCells.join(", ")}.` : "";
    // An instant reply must not cut off the move that it answers.
    if (previous.thinking) spoken.append(` ${played}${line}`);
    else spoken.textContent = played + line;
  } else if (view.ply !== previous.ply) {
    spoken.textContent = view.ply ? `At move ${view.ply}, ${view.moves[view.ply - 1]}.` : "At the start.";
  } else if (mover.timeIsLow && !previous.seats[view.turn].timeIsLow) {
    spoken.textContent = `${mover.name} is short of time.`;
  }
}
