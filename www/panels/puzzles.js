/** @import { Page, Tools } from "./panel.js" */
import { button, make, onChange, setText } from "../dom.js";
import { card, note } from "./fields.js";

/**
 * @param {Tools} tools
 * @returns {Page}
 */
export function puzzlesPage({ app, coach, close }) {
  /** @param {string} [rules] */
  function begin(rules) {
    close();
    coach.findPuzzle(rules);
  }

  const daily = card("Today's puzzle", "The same for everyone", () => begin());
  const [list, solved, whenChanged] = [make("ul"), note(""), onChange()];
  const leave = button("Leave the puzzles", () => {
    app.act((game) => game.newGame());
    close();
  });
  return {
    content: [
      make("p", {}, "Find the one move that wins in time, then see it through. They get longer as you solve them."),
      daily,
      list,
      solved,
      leave,
    ],
    update() {
      const { view } = app;
      whenChanged([view.rules, view.settings.puzzlesSolved, view.revision], () => {
        const courses = app.game.puzzleCourses();
        list.replaceChildren(
          ...courses.map(({ name, rules, moves }) =>
            make(
              "li",
              {},
              card(name, `Next: win in ${moves}`, () => begin(rules)),
            ),
          ),
        );
      });
      setText(solved, `Solved at the first try: ${view.settings.puzzlesSolved}`);
      leave.hidden = !view.puzzle;
    },
  };
}
