/** @import { App } from "./app.js" */
/** @import { Board } from "./board/board.js" */
/** @import { Places } from "./places.js" */
import { t } from "./words.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-99, 0],
  End: [99, 0],
};

/**
 * @param {App} app
 * @param {Places} places
 * @param {Board} board
 */
export function connectKeys(app, places, board) {
  const inPlay = () => app.live ?? app;
  /** @type {Record<string, () => unknown>} */
  const shortcuts = {
    r() {
      if (app.copy) places.go("play");
      inPlay().do("restart");
    },
    u: () => (app.copy ? app.copy.step(false) : inPlay().do("undo")),
    y: () => (app.copy ? app.copy.step(true) : inPlay().do("redo")),
    h: () => app.copy || inPlay().do("hint"),
  };

  /** @param {number} column */
  function playColumn(column) {
    if (column < app.showing.picture.rules.width) board.playColumn(column);
    else app.say(t("noColumn", { number: column + 1 }));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {(() => unknown) | undefined}
   */
  function actionFor({ key, repeat }, target) {
    const onBoard = target === document.body || board.element.contains(target);
    // A held key may go on undoing, but not playing or restarting.
    const once = (/** @type {() => unknown} */ action) => (repeat ? () => {} : action);
    if (Object.hasOwn(ARROWS, key)) {
      const arrowsAreFree = onBoard || target.matches(".actions button, nav a, #gravity");
      return arrowsAreFree ? () => board.steer(...ARROWS[key]) : undefined;
    }
    if (key === "Enter" || key === " ") return onBoard ? once(() => board.playCursor()) : undefined;
    if (/^[1-9]$/.test(key))
      return app.showing.picture.rules.gravity ? once(() => playColumn(Number(key) - 1)) : undefined;
    const letter = key.toLowerCase();
    if (!Object.hasOwn(shortcuts, letter)) return undefined;
    const shortcut = () => {
      shortcuts[letter]();
      // The next arrow or Space is meant for the board, and would change the game from a control.
      if (target.closest("#controls, #custom")) board.focus();
    };
    return letter === "r" ? once(shortcut) : shortcut;
  }

  /** Whether keys belong to what has the focus, or to a page that has nothing to do with the board. */
  function isBusy(/** @type {Element} */ target) {
    if (target.matches("textarea, #page select, input:not([type=checkbox], [type=file])")) return true;
    return document.body.dataset.layout === "sheet" && !board.element.contains(target);
  }

  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.key === "Escape" && app.live?.doubt) return app.live.confirm(undefined);
    // The address is ahead of the place while a page is being fetched.
    if (event.key === "Escape" && (app.place !== "play" || location.hash)) return void places.go("play");
    const action = isBusy(target) ? undefined : actionFor(event, target);
    if (!action) return;
    // This also keeps a focused dropdown from jumping to an option with that letter.
    event.preventDefault();
    action();
  });
}
