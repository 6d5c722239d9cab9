/** @import { LiveTable, Terms } from "../pkg/library.js" */
/** @import { Library } from "../platform/library.js" */
import { storeEntries } from "../platform/history.js";
import { guarded } from "../platform/local.js";
import { randomHex } from "../platform/random.js";

// This device's seats at live tables, one key of `localStorage` each. `docs/formats.md` specifies them.

const PREFIX = "connect-n/seat/";
const VERSION = 1;
/** How long a seat at a table that is done with is kept, in case its link is opened again. */
const KEPT_MILLIS = 30 * 86_400_000;

/** @typedef {{version: number, date: number, client: string, filed: string, unfiled: string[]}} Stored */

/** A seat, with the table as it was last heard of and the games that the history has yet to get. */
export class Seat {
  /** The id of the last game that was handed to the history, which must not come back once deleted there. */
  #filed = "";
  /** @type {string[]} */
  #unfiled = [];
  #date = Date.now();
  /** Whether the last try to store it failed. */
  unsaved = false;

  /**
   * @param {string} id of the table
   * @param {LiveTable} table
   */
  constructor(id, table) {
    this.id = id;
    this.table = table;
  }

  /**
   * The stored seat at a table, or else a new one. Throws a message if it cannot be read, and leaves it as it is.
   * @param {Library} library
   * @param {string} id
   * @param {Terms} [terms] to open the table with
   */
  static at(library, id, terms) {
    const text = guarded(() => localStorage.getItem(PREFIX + id));
    if (!text) return new Seat(id, new library.LiveTable(id, randomHex(16), terms));
    const stored = /** @type {Stored | undefined} */ (guarded(() => JSON.parse(text)));
    if (stored?.version !== VERSION) throw { key: Number(stored?.version) > VERSION ? "entryNewer" : "entryDamaged" };
    const seat = new Seat(id, library.LiveTable.load(stored.client));
    seat.#filed = stored.filed;
    seat.#unfiled = stored.unfiled;
    seat.#date = stored.date;
    return seat;
  }

  /** Every seat that can be read. @param {Library} library */
  static all(library) {
    const keys = guarded(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
    return keys.flatMap((key) => guarded(() => Seat.at(library, key.slice(PREFIX.length))) ?? []);
  }

  /** Whether there is still something for this device to play, or to tell the server, at the table. */
  get isOpen() {
    return Boolean(this.table.scene()?.isOpen);
  }

  save() {
    /** @type {Stored} */
    const stored = {
      version: VERSION,
      date: Date.now(),
      client: this.table.save(),
      filed: this.#filed,
      unfiled: this.#unfiled,
    };
    this.unsaved = !guarded(() => [localStorage.setItem(PREFIX + this.id, JSON.stringify(stored))]);
  }

  /**
   * Saves, and hands the game to the history if it is over. Resolves to whether the history has changed.
   * @param {boolean} [isGone] whether the server no longer has the table
   */
  async keep(isGone = false) {
    const scene = this.table.scene();
    const isOver = isGone || scene?.phase === "finished" || scene?.phase === "closed";
    if (scene?.hasPlay && isOver && scene.id !== this.#filed) {
      this.#filed = scene.id;
      this.#unfiled.push(this.table.entry() ?? "");
    }
    this.save();
    const isFiled = await this.file();
    if (isGone && !this.#unfiled.length) this.forget();
    return isFiled;
  }

  /** What cannot be stored stays here, and is tried again. */
  async file() {
    const entries = [...this.#unfiled];
    if (!entries.length) return false;
    try {
      await storeEntries(entries);
    } catch {
      return false;
    }
    this.#unfiled = this.#unfiled.filter((entry) => !entries.includes(entry));
    this.save();
    return true;
  }

  forget() {
    guarded(() => localStorage.removeItem(PREFIX + this.id));
  }

  forgetIfOld() {
    if (!this.isOpen && !this.#unfiled.length && Date.now() - this.#date > KEPT_MILLIS) this.forget();
  }
}
