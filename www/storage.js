/** @import { App } from "./app.js" */
import { causeOf } from "./dom.js";
import { loadPictures } from "./pictures.js";

const KEY = "connect-n/save";
const CLOCK_SAVE_MILLIS = 1000;

/**
 * Saves after every change. A tab only ever writes over the save that it last saw.
 * @param {App} app
 */
export function connectStorage(app) {
  /** @type {string | null} what was in storage when this tab last looked */
  let seen = null;
  /** @type {string | undefined} this tab's own state at that moment */
  let own;
  let [savedAt, savedRevision] = [0, -1];
  let [complained, barred] = [false, false];

  /** @param {string} text */
  const complain = (text) => {
    if (!complained) queueMicrotask(() => app.say(text));
    complained = true;
  };
  const cannotSave = () =>
    complain("This browser is not letting games be saved. You can play on, and keep a game as a link.");

  /** Takes on a save that another tab, or an earlier visit, has left. Returns whether there was one. */
  function catchUp() {
    const stored = localStorage.getItem(KEY);
    if (stored === seen || barred) return false;
    seen = stored;
    if (stored === null) return false;
    try {
      app.game.load(stored, own !== undefined && app.game.save() !== own);
    } catch (error) {
      // Until the copy is safe, nothing may be written over the original.
      barred = true;
      complain(`${causeOf(error)} It has been set aside, unchanged.`);
      localStorage.setItem(`connect-n/set-aside/${Date.now()}`, stored);
      localStorage.removeItem(KEY);
      [barred, seen, own] = [false, null, undefined];
      return false;
    }
    own = app.game.save();
    return true;
  }

  function save() {
    let text = app.game.save();
    if (text === own) return;
    try {
      if (catchUp()) {
        text = app.game.save();
        app.following = true;
        queueMicrotask(() => {
          app.refresh();
          app.say("Another tab had played on, so this is its game. Yours is under More, in Games.");
        });
      }
      if (barred) return;
      localStorage.setItem(KEY, text);
      seen = own = text;
    } catch {
      cannotSave();
    }
  }

  /** Returns whether the save had changed. */
  function look() {
    loadPictures(app);
    try {
      return catchUp();
    } catch {
      cannotSave();
      return false;
    }
  }

  look();
  app.watch((view) => {
    const onlyTheClock = view.clock === "running" && view.revision === savedRevision;
    if (onlyTheClock && performance.now() - savedAt < CLOCK_SAVE_MILLIS) return;
    [savedAt, savedRevision] = [performance.now(), view.revision];
    save();
  });
  const follow = () => {
    if (look()) app.following = true;
    app.refresh();
  };
  addEventListener("storage", follow);
  addEventListener("pageshow", follow);
  addEventListener("focus", () => app.act(look));
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}
