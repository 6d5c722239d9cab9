/** @import { Page, Tools } from "./panel.js" */
/** @import { Mistake, Report, Review } from "../pkg/analyst.js" */
import { badge, button, byId, make, onChange, setText, setUsable } from "../dom.js";
import { card, note, row } from "./fields.js";
import { createGraph } from "./graph.js";

/**
 * The review: the deciding move first, then the graph and the other mistakes.
 * @param {Tools} tools
 * @returns {Page & {start: () => void}}
 */
export function reviewPage({ app, coach, close }) {
  /** @type {Review} */
  let review = { graph: [], mistakes: [], deciding: undefined, progress: 0 };
  /** @type {string | undefined} the game under review */
  let subject;
  /** @type {number | undefined} the move that the player has chosen to look at */
  let chosen;
  let [running, steps, failure] = [false, 0, ""];

  const identity = () => `${app.view.deal} ${app.view.moves}`;
  const goTo = (/** @type {number} */ ply) => app.act((game) => game.goTo(ply));
  const seatOf = (/** @type {number} */ player) => (app.view.starter + player - 1) % 2;
  const headline = (/** @type {Mistake} */ { move, player, played }) =>
    `Move ${move}: ${app.view.seats[seatOf(player)].name} played ${played}`;
  const inFocus = () => review.mistakes.find(({ move }) => move === (chosen ?? review.deciding));

  const words = make("div", { className: "words", ariaLive: "polite" });
  const lineWords = make("small", { ariaLive: "polite" });
  const [back, forward] = [
    button("‹ Back", () => showOnBoard(steps - 1)),
    button("Step through ›", () => showOnBoard(steps + 1)),
  ];
  const retry = button("Try again from here", tryAgain, "primary");
  const controls = row(back, forward, retry);
  const finding = make("div", { className: "finding" }, words, controls, lineWords);
  const progress = make("progress", { max: 100, ariaLabel: "Review progress" });
  const working = row(
    progress,
    button("Stop", () => coach.dismiss()),
  );
  const graph = createGraph((ply) => {
    chosen = review.mistakes.some(({ move }) => move === ply) ? ply : (inFocus()?.move ?? 0);
    goTo(ply);
  });
  const legend = note("");
  const list = make("ol", { ariaLabel: "Mistakes" });
  const [whenFocused, whenListed] = [onChange(), onChange()];

  /** Shows the position before the mistake, with the first `count` moves of its line. @param {number} count */
  function showOnBoard(count) {
    const mistake = inFocus();
    if (!mistake) return;
    steps = Math.max(0, Math.min(count, mistake.line.length));
    if (steps) chosen = mistake.move;
    goTo(mistake.move - 1);
    const moves = steps ? mistake.line.slice(0, steps) : [mistake.played];
    const line = moves.map((cell, index) => ({ cell, seat: seatOf(mistake.player + index) }));
    app.mark({ line, cells: steps ? [] : mistake.cells, suggestion: steps ? undefined : mistake.better });
    const newest = line[line.length - 1];
    lineWords.textContent = steps
      ? `${steps} of ${mistake.line.length}: ${app.view.seats[newest.seat].name} plays ${newest.cell}.`
      : "";
  }

  function tryAgain() {
    const mistake = inFocus();
    if (mistake) app.act((game) => game.retryFrom(mistake.move - 1));
  }

  /** @param {Report} report */
  function receive(report) {
    if (report.kind === "failure") failure = report.message;
    if (report.kind !== "review") return;
    const before = JSON.stringify(inFocus());
    review = report.review;
    if (JSON.stringify(inFocus()) !== before) showOnBoard(0);
    update();
  }

  /** @param {Mistake | undefined} mistake */
  function describe(mistake) {
    if (!mistake) {
      const unknown = review.progress < 100 || review.graph.some((rating) => rating?.kind === "estimate");
      const none = review.mistakes.length
        ? "No one move decided this game."
        : unknown
          ? "No mistake was found."
          : "Neither side made a mistake.";
      return [make("p", {}, failure || (running ? "Looking for the deciding move…" : none))];
    }
    const [settled, lead] = [
      mistake.proven || mistake.lost,
      mistake.move === review.deciding ? "The deciding move" : "A mistake",
    ];
    return [
      make("h3", {}, `${lead} `, badge(settled)),
      make("p", {}, `${headline(mistake)}. ${mistake.why}`),
      make(
        "p",
        {},
        mistake.proven ? `Better: ${mistake.better}.` : `Probably better: ${mistake.better}. `,
        settled && !mistake.proven ? badge(false) : "",
      ),
    ];
  }

  function update() {
    if (subject === undefined) return;
    if (subject !== identity()) return close();
    const mistake = inFocus();
    const content = describe(mistake);
    whenFocused(
      content.map((part) => part.textContent),
      () => words.replaceChildren(...content),
    );
    finding.classList.toggle("estimate", Boolean(mistake && !mistake.proven && !mistake.lost));
    controls.hidden = !mistake;
    back.hidden = forward.hidden = (mistake?.line.length ?? 0) < 2;
    setUsable(back, steps > 0);
    setUsable(forward, steps < (mistake?.line.length ?? 0));
    working.hidden = !running;
    progress.value = review.progress;
    graph.draw(review, app.view);
    setText(
      legend,
      `Up is good for ${app.view.seats[app.view.starter].name}. Solid bars are proven, and pale ones are estimates.`,
    );
    whenListed(review.mistakes, () => {
      const choose = (/** @type {number} */ move) => {
        chosen = move;
        showOnBoard(0);
        finding.scrollIntoView({ block: "nearest" });
      };
      const item = (/** @type {Mistake} */ mistake) => {
        const entry = card(headline(mistake), mistake.why, () => choose(mistake.move));
        entry.lastElementChild?.append(" ", badge(mistake.proven || mistake.lost));
        return make("li", {}, entry);
      };
      list.replaceChildren(...review.mistakes.map(item));
    });
    list.hidden = review.mistakes.length < (mistake ? 2 : 1);
  }

  // Starting again must act on the finished game, not on the position that the review is showing.
  byId("restart").addEventListener("click", () => subject !== undefined && close(), { capture: true });

  return {
    content: [finding, working, graph.element, legend, list],
    update,
    start() {
      review = { graph: [], mistakes: [], deciding: undefined, progress: 0 };
      [subject, chosen, failure, steps, lineWords.textContent] = [identity(), undefined, "", 0, ""];
      const onEnd = () => {
        running = false;
        update();
      };
      if (!app.view.thinking) coach.ask(app.game.reviewJob(), { onReport: receive, onEnd, outlastsMoves: true });
      running = !app.view.thinking;
      update();
    },
    leave() {
      const unchanged = subject === identity();
      subject = undefined;
      coach.dismiss();
      if (!unchanged) return;
      app.mark({ line: undefined, cells: undefined, suggestion: undefined });
      goTo(app.view.moves.length);
    },
  };
}
