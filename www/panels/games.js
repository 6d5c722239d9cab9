/** @import { Page, Tools } from "./panel.js" */
import { button, make, onChange, setUsable } from "../dom.js";
import { card, heading, note, row } from "./fields.js";

/**
 * The move list, and the games that were put away.
 * @param {Tools} tools
 * @returns {Page}
 */
export function gamesPage({ app, close, review }) {
  const goTo = (/** @type {number} */ ply) =>
    app.act((game) => game.goTo(Math.max(0, Math.min(ply, app.view.moves.length))));
  const step = (/** @type {string} */ text, /** @type {string} */ ariaLabel, /** @type {() => number} */ ply) =>
    Object.assign(
      button(text, () => goTo(ply())),
      { ariaLabel, title: ariaLabel },
    );
  const back = [step("|‹", "First position", () => 0), step("‹", "Previous move", () => app.view.ply - 1)];
  const forward = [step("›", "Next move", () => app.view.ply + 1), step("›|", "Last position", () => Infinity)];
  const redo = button("Redo", () => app.act((game) => game.redo()));
  const reviewer = button("Review", () => app.view.canReview && review());
  const [moves, recent] = [
    make("ol", { className: "moves", ariaLabel: "Moves" }),
    make("ul", { ariaLabel: "Recent games" }),
  ];
  const noRecent = note("A game that is cut short or finished is kept here.");
  const [whenMoved, whenKept] = [onChange(), onChange()];

  /** @param {number} index */
  function resume(index) {
    app.act((game) => game.resume(index));
    close();
  }

  return {
    content: [
      heading("This game"),
      row(...back, ...forward, redo, reviewer),
      moves,
      heading("Recent games"),
      noRecent,
      recent,
    ],
    update() {
      const { view } = app;
      whenMoved(view.moves, () => {
        moves.replaceChildren(
          ...view.moves.map((cell, index) =>
            make(
              "li",
              {},
              button(`${index + 1}. ${cell}`, () => goTo(index + 1)),
            ),
          ),
        );
      });
      for (const [index, item] of [...moves.querySelectorAll("button")].entries())
        item.ariaCurrent = index + 1 === view.ply ? "true" : null;
      for (const element of back) setUsable(element, view.ply > 0);
      for (const element of [...forward, redo]) setUsable(element, view.canRedo);
      setUsable(reviewer, view.canReview);
      moves.hidden = view.moves.length === 0;
      noRecent.hidden = view.recent.length > 0;
      whenKept(view.recent, () => {
        recent.replaceChildren(
          ...view.recent.map(({ title, detail }, index) =>
            make(
              "li",
              {},
              card(title, detail, () => resume(index)),
            ),
          ),
        );
      });
    },
  };
}
