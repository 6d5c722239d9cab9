/** @import { Page, Tools } from "./panel.js" */
import { button, causeOf, make, onChange } from "../dom.js";
import { Game } from "../pkg/game.js";
import { field, note, row, toggle } from "./fields.js";

const CLOCKS = [
  ["No clock", "off"],
  ["5 seconds a move", "5s"],
  ["15 seconds a move", "15s"],
  ["1 minute each, plus 1 second a move", "1m+1s"],
  ["3 minutes each, plus 2 seconds a move", "3m+2s"],
  ["10 minutes each", "10m+0s"],
  ["Your own seconds a move…", "move"],
  ["Your own minutes each…", "player"],
];

/**
 * Matches, clocks and the switches.
 * @param {Tools} tools
 * @returns {Page}
 */
export function playPage({ app }) {
  const lengths = Game.choices().series.map(
    (rounds) => new Option(rounds === 1 ? "Single game" : `Best of ${rounds}`, String(rounds)),
  );
  const series = make(
    "select",
    { onchange: () => app.act((game) => game.setBestOf(Number(series.value))) },
    ...lengths,
  );
  const clock = make("select", { onchange: chooseClock }, ...CLOCKS.map(([text, value]) => new Option(text, value)));
  const [seconds, minutes, increment] = [30, 5, 3].map((value) =>
    make("input", { type: "number", valueAsNumber: value }),
  );
  const [perMove, ...perPlayer] = [
    field("Seconds", seconds),
    field("Minutes", minutes),
    field("Increment (s)", increment),
  ];
  const own = row(perMove, ...perPlayer, button("Set", setOwnClock));
  const problem = make("small", { className: "error", role: "alert" });
  const computerFirst = toggle("The computer moves first", (on) => app.act((game) => game.setComputerFirst(on)));
  const analysis = toggle("Analysis: mark what each move is worth", (on) => app.act((game) => game.setAnalysis(on)));
  const mute = toggle("Mute the sounds", (on) => app.act((game) => game.setMuted(on)));
  own.onkeydown = (event) =>
    event.key === "Enter" && event.target instanceof HTMLInputElement ? setOwnClock() : undefined;

  function showOwnFields() {
    perMove.hidden = clock.value !== "move";
    for (const element of perPlayer) element.hidden = clock.value !== "player";
    own.hidden = clock.value !== "move" && clock.value !== "player";
    problem.textContent = "";
  }

  function chooseClock() {
    showOwnFields();
    if (own.hidden) app.act((game) => game.setClock(clock.value));
    else setOwnClock();
  }

  function setOwnClock() {
    try {
      app.act((game) =>
        game.setClock(clock.value === "move" ? `${seconds.value}s` : `${minutes.value}m+${increment.value}s`),
      );
      problem.textContent = "";
    } catch (error) {
      problem.textContent = causeOf(error);
    }
  }

  /** @param {string} notation */
  function showClock(notation) {
    const [first, second] = notation.match(/\d+/g) ?? [];
    if (second) [minutes.value, increment.value] = [first ?? "", second];
    else if (first) seconds.value = first;
    const isPreset = CLOCKS.some((preset) => preset[1] === notation);
    clock.value = isPreset ? notation : second ? "player" : "move";
    showOwnFields();
  }

  const [whenSeriesChanged, whenClockChanged] = [onChange(), onChange()];
  return {
    content: [
      field("Match", series),
      field("Clock", clock),
      own,
      problem,
      note("Changing these starts a new game. The one on the board is kept under Games."),
      computerFirst.element,
      mute.element,
      analysis.element,
      note(
        "W3 wins in three of your moves, = draws, and L2 loses in two. Solid marks are proven; dashed percentages are estimates.",
      ),
    ],
    update() {
      const { settings } = app.view;
      whenSeriesChanged(settings.bestOf, () => {
        series.value = String(settings.bestOf);
      });
      whenClockChanged(settings.clock, () => showClock(settings.clock));
      computerFirst.box.checked = settings.computerFirst;
      analysis.box.checked = settings.analysis;
      mute.box.checked = settings.muted;
    },
  };
}
