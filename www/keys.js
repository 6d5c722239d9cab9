/** @import { App } from "./app.js" */
/** @import { Grid } from "./board/grid.js" */
import { byId } from "./dom.js";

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
 * @param {Grid} grid
 */
export function connectKeys(app, grid) {
  /** @type {Record<string, () => unknown>} */
  const shortcuts = {
    r: () => byId("restart").click(),
    u: () => app.act((game) => game.undo()),
    y: () => app.act((game) => game.redo()),
    h: () => byId("hint").click(),
  };

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   * @returns {(() => unknown) | undefined}
   */
  function actionFor({ key, repeat }, target) {
    const onBoard = target === document.body || grid.element.contains(target);
    const lower = key.toLowerCase();
    // A held key may go on undoing, but not playing or restarting.
    const once = (/** @type {() => unknown} */ action) => (repeat ? () => {} : action);
    if (Object.hasOwn(ARROWS, key)) {
      const arrowsAreFree = target.matches(".actions button, header [type=checkbox]");
      return onBoard || arrowsAreFree ? () => grid.steer(...ARROWS[key]) : undefined;
    }
    if (key === "Enter" || key === " ") return onBoard ? once(() => grid.playCursor()) : undefined;
    if (/^[1-9]$/.test(key)) return app.view.rules.gravity ? once(() => grid.playColumn(Number(key) - 1)) : undefined;
    if (lower === "r") return once(shortcuts.r);
    return Object.hasOwn(shortcuts, lower) ? shortcuts[lower] : undefined;
  }

  document.addEventListener("keydown", (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const typing = target.matches("textarea, input:not([type=checkbox], [type=file])");
    if (typing || !event.key || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const action = actionFor(event, target);
    if (!action) return;
    // This also keeps a focused dropdown from jumping to an option with that letter.
    event.preventDefault();
    action();
  });
}
