/** @import { App } from "../app.js" */
/** @import { Slot } from "./storage.js" */
import { causeOf, t } from "../words.js";
import { loadLibrary } from "./library.js";
import { MIGRATED_KEY, RELEASED_KEY } from "./local.js";
import { randomSeed } from "./random.js";

/**
 * Takes in the first release's save: whole on the first visit, and its games again if that release has played on since.
 * If this fails part way, it happens again on the next visit.
 * @param {App} app
 * @param {Slot} slot
 */
export function migrate(app, slot) {
  return app.load(loadLibrary(), (library) => {
    const released = localStorage.getItem(RELEASED_KEY);
    if (released === null) return localStorage.removeItem(MIGRATED_KEY);
    try {
      slot.look();
      app.table.load(
        slot.isEmpty
          ? library.migrate(released, randomSeed())
          : library.merge(app.table.save(), released, localStorage.getItem(MIGRATED_KEY)),
      );
    } catch (error) {
      const text = t("setAside", { cause: causeOf(error) });
      setTimeout(() => app.say(text));
    }
    try {
      if (slot.save()) localStorage.setItem(MIGRATED_KEY, released);
    } catch {
      // Storage is full. Taking the same games a second time adds nothing.
    }
  });
}
