/** @import { App } from "./app.js" */
import { byId, causeOf, onChange, setText, setUsable } from "./dom.js";
import { Game } from "./pkg/game.js";

/**
 * The three controls above the board, the Custom fields, and the buttons below it.
 * @param {App} app
 */
export function connectControls(app) {
  const { levels, strengths } = Game.choices();
  const level = byId("level", HTMLSelectElement);
  const gravity = byId("gravity", HTMLInputElement);
  const opponent = byId("opponent", HTMLSelectElement);
  level.append(...levels.map((name) => new Option(name)));
  opponent.append(new Option("Second person", ""), ...strengths.map((name) => new Option(`${name} computer`, name)));

  level.onchange = () => app.act((game) => game.setLevel(level.value));
  gravity.onchange = () => app.act((game) => game.setGravity(gravity.checked));
  opponent.onchange = () => app.act((game) => game.setOpponent(opponent.value || undefined));
  byId("undo").onclick = () => app.act((game) => game.undo());
  byId("restart").onclick = () => app.act((game) => game.restart());
  byId("pause").onclick = () => app.act((game) => game.setPaused(app.view.clock === "running"));
  connectCustom(app);

  // A running clock redraws ten times a second, which must not disturb an open dropdown.
  const whenChanged = onChange();
  app.watch((view) => {
    whenChanged([view.settings, view.rules.gravity], () => {
      level.value = view.settings.level;
      gravity.checked = view.rules.gravity;
      opponent.value = view.settings.opponent ?? "";
    });
    const solved = view.puzzle?.solved === true;
    setUsable(byId("undo"), view.canUndo);
    setUsable(byId("hint"), view.canHint);
    setText(byId("restart"), view.restartLabel);
    setText(byId("pause"), view.clock === "paused" ? "Resume" : "Pause");
    byId("hint").hidden = view.over;
    byId("review").hidden = !(view.over && view.canReview);
    byId("pause").hidden = view.clock !== "running" && view.clock !== "paused";
    byId("next-puzzle").hidden = !view.puzzle;
    byId("pause").classList.toggle("primary", view.clock === "paused");
    byId("restart").classList.toggle("primary", view.puzzle ? view.puzzle.solved === false : view.over);
    byId("next-puzzle").classList.toggle("primary", solved);
  });
}

/** @param {App} app */
function connectCustom(app) {
  const form = byId("custom");
  const names = /** @type {const} */ (["width", "height", "n"]);
  const field = (/** @type {string} */ name) => byId(name, HTMLInputElement);
  /** @param {unknown} [error] */
  const showError = (error) => {
    for (const name of names) {
      const wrong = error instanceof Error && "argument" in error && error.argument === name;
      field(name).ariaInvalid = String(wrong);
      setText(byId(`${name}-error`), wrong ? causeOf(error).replace(", not NaN", "") : "");
    }
  };

  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    const [width, height, n] = names.map((name) => field(name).valueAsNumber);
    try {
      app.act((game) => game.setCustom(width, height, n, field("exact").checked));
      showError();
    } catch (error) {
      showError(error);
    }
  };

  const whenDealt = onChange();
  app.watch((view) =>
    whenDealt([view.deal, view.settings.custom, view.rules], () => {
      form.hidden = !view.settings.custom;
      for (const name of names) {
        if (field(name).valueAsNumber !== view.rules[name]) field(name).valueAsNumber = view.rules[name];
      }
      field("exact").checked = view.rules.exact;
      showError();
    }),
  );
}
