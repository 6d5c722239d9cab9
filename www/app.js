/** @import { Game, View } from "./pkg/game.js" */
/** @import { Mark } from "./pkg/analyst.js" */

/**
 * What the coach draws on the board. It lasts until the position changes.
 * @typedef {object} Overlay
 * @property {Mark[]} [marks] what moves are worth
 * @property {string[]} [threats] cells where someone could win at once
 * @property {string[]} [cells] cells that an explanation is about
 * @property {string} [suggestion] a move to consider
 * @property {{cell: string, seat: number}[]} [line] moves that could follow, in order
 */

/**
 * A line of text under the board, with at most one thing to do about it.
 * @typedef {{text: string, proven?: boolean, label?: string, action?: () => void}} Message
 */

/** Holds the game and its latest view, and tells the parts of the page when that changes. */
export class App {
  /** @type {((view: View, previous: View | undefined) => void)[]} */
  #watchers = [];
  #begun = false;
  /** @type {Overlay} */
  overlay = {};
  /** @type {Message | undefined} */
  message;
  /** Whether another tab has made the last change, and so is the one that runs the computer. */
  following = false;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    this.view = game.view();
  }

  /** @param {(view: View, previous: View | undefined) => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** Draws the first view, once every part is watching. */
  begin() {
    this.#begun = true;
    this.view = this.game.view();
    for (const watcher of this.#watchers) watcher(this.view, undefined);
  }

  /** Reads the game again, and draws it. */
  refresh() {
    if (!this.#begun) return;
    const previous = this.view;
    this.view = this.game.view();
    if (this.view.revision !== previous.revision) {
      this.overlay = {};
      this.message = undefined;
    }
    if (!this.view.settings.analysis) this.overlay.marks = this.overlay.threats = undefined;
    for (const watcher of this.#watchers) watcher(this.view, previous);
  }

  /**
   * Runs a player's command.
   * @template T
   * @param {(game: Game) => T} command
   * @returns {T}
   */
  act(command) {
    this.following = false;
    try {
      return command(this.game);
    } finally {
      this.refresh();
    }
  }

  /** @param {Overlay} overlay what to add to the board's markings */
  mark(overlay) {
    this.overlay = { ...this.overlay, ...overlay };
    this.refresh();
  }

  /** @param {Message | string | undefined} message */
  say(message) {
    this.message = typeof message === "string" ? { text: message } : message;
    this.refresh();
  }

  /**
   * Uses a part of the page that is fetched on demand.
   * @template T
   * @param {Promise<T>} loading
   * @param {(module: T) => unknown} use
   */
  load(loading, use) {
    const text = "Part of the game did not load. Your game is saved.";
    loading.then(use, () => this.say({ text, label: "Reload", action: () => location.reload() }));
  }
}
