/** @import { App } from "../app.js" */
/** @import { View } from "../pkg/game.js" */
import { byId, make, onChange, sentence } from "../dom.js";
import { nameOf, placeAt, placeOf } from "./layout.js";

/** Below this many CSS pixels a finger aims first, and plays with a second tap. */
const TAPPABLE_PIXELS = 30;

/** The invisible cells over the canvas, which take clicks and keys, and which screen readers read. */
export class Grid {
  element = byId("grid");
  cellPixels = 0;
  #app;
  #redraw;
  /** @type {HTMLElement[]} in the order of `View.cells` */
  #cells = [];
  /** @type {string[]} what each cell's label says that it holds */
  #owners = [];
  #cursor = 0;
  /** @type {number | undefined} the cell under the mouse or the keyboard's cursor */
  #pointed;
  /** @type {number | undefined} the cell of a first tap */
  #aimed;

  /**
   * @param {App} app
   * @param {() => void} redraw
   */
  constructor(app, redraw) {
    this.#app = app;
    this.#redraw = redraw;
    const [whenResized, whenChanged] = [onChange(), onChange()];
    app.watch((view, previous) => {
      if (view.revision !== previous?.revision) this.#aimed = undefined;
      whenResized([view.rules.width, view.rules.height], () => this.#build(view));
      whenChanged([view.revision, view.seats.map(({ name, icon }) => name + icon), app.overlay.marks], () =>
        this.#label(view),
      );
    });

    let touched = false;
    const indexOf = (/** @type {Event} */ event) => this.#cells.indexOf(/** @type {HTMLElement} */ (event.target));
    this.element.onpointerdown = (event) => {
      touched = event.pointerType === "touch";
    };
    this.element.onpointermove = (event) => this.#point(event.pointerType === "touch" ? -1 : indexOf(event));
    this.element.onpointerleave = () => this.#point(-1);
    this.element.addEventListener("focusout", () => this.#point(-1));
    this.element.addEventListener("focusin", (event) => {
      if (indexOf(event) < 0) return;
      this.#setCursor(indexOf(event));
      if (this.#cells[this.#cursor].matches(":focus-visible")) this.#point(this.#cursor);
    });
    this.element.onclick = (event) => {
      const index = indexOf(event);
      if (index >= 0) this.#press(index, touched && this.cellPixels < TAPPABLE_PIXELS);
      touched = false;
    };
  }

  /** Where a piece would land, and whether a finger is aiming there. */
  preview() {
    const index = this.#aimed ?? this.#pointed;
    return { preview: index === undefined ? undefined : this.#landing(index), aimed: this.#aimed !== undefined };
  }

  /**
   * Moves the keyboard's cursor.
   * @param {number} across
   * @param {number} up
   */
  steer(across, up) {
    const { width, height } = this.#app.view.rules;
    const { column, row } = this.#placeAt(this.#cursor);
    const within = (/** @type {number} */ value, /** @type {number} */ size) => Math.max(0, Math.min(size - 1, value));
    this.#setCursor(within(column + across, width) * height + within(row + up, height));
    this.#cells[this.#cursor].focus();
    this.#point(this.#cursor);
  }

  /** Plays at the cursor, or shows the cursor if it is not yet in sight. */
  playCursor() {
    if (this.element.contains(document.activeElement)) this.#press(this.#cursor, false);
    else this.steer(0, 0);
  }

  /** @param {number} column */
  playColumn(column) {
    const { width, height } = this.#app.view.rules;
    if (column >= width) return this.#app.say(`There is no column ${column + 1}.`);
    if (this.element.contains(document.activeElement)) this.steer(column - this.#placeAt(this.#cursor).column, 0);
    this.#press(column * height, false);
  }

  /** @param {number} index */
  #placeAt(index) {
    return placeAt(this.#app.view.rules, index);
  }

  /** @param {number} index */
  #landing(index) {
    const { column, row } = this.#placeAt(index);
    return this.#app.game.landing(column, row);
  }

  /**
   * @param {number} index
   * @param {boolean} aimFirst
   */
  #press(index, aimFirst) {
    const landing = aimFirst ? this.#landing(index) : undefined;
    if (landing && (this.#aimed === undefined || landing !== this.#landing(this.#aimed))) {
      this.#aimed = index;
      this.#redraw();
      this.#app.say({
        text: "Tap it again to play.",
        label: `Play ${landing}`,
        action: () => this.#press(index, false),
      });
      return;
    }
    const { column, row } = this.#placeAt(index);
    const refusal = this.#app.act((game) => game.play(column, row));
    // After the end, the notice is better spent on what comes next.
    if (refusal && !(this.#app.view.over && this.#app.view.offer)) this.#app.say(sentence(refusal));
  }

  /** @param {number} index negative for none */
  #point(index) {
    const pointed = index < 0 ? undefined : index;
    if (pointed !== this.#pointed) this.#redraw();
    this.#pointed = pointed;
  }

  /** @param {number} index */
  #setCursor(index) {
    this.#cells[this.#cursor].tabIndex = -1;
    this.#cursor = index;
    this.#cells[index].tabIndex = 0;
  }

  /** @param {View} view */
  #build({ rules: { width, height }, cells }) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#cells = cells.map(() => make("div", { role: "gridcell", tabIndex: -1 }));
    const rowAt = (/** @type {number} */ row) =>
      make("div", { role: "row" }, ...this.#cells.filter((_, index) => index % height === row));
    this.element.replaceChildren(...Array.from({ length: height }, (_, fromTop) => rowAt(height - 1 - fromTop)));
    this.#owners = [];
    this.#pointed = undefined;
    this.#cursor = Math.floor(width / 2) * height + Math.floor(height / 2);
    this.#setCursor(this.#cursor);
    if (hadFocus) this.#cells[this.#cursor].focus();
  }

  /** @param {View} view */
  #label(view) {
    const marks = new Map(this.#app.overlay.marks?.map((mark) => [mark.cell, mark.rating.text]));
    for (const name of view.winningCells) marks.set(name, "in the winning line");
    const owners = ["empty", ...view.seats.map(({ name, icon }) => `${name}'s ${icon}`)];
    this.element.ariaLabel = `Board: ${view.rules.title}`;
    this.element.classList.toggle("closed", !view.canHint);
    view.cells.forEach((owner, index) => {
      if (this.#owners[index] === owners[owner]) return;
      this.#owners[index] = owners[owner];
      this.#cells[index].ariaLabel = `${nameOf(this.#placeAt(index))}, ${owners[owner]}`;
    });
    for (const cell of this.element.querySelectorAll("[title]")) cell.removeAttribute("title");
    for (const [name, text] of marks) {
      const { column, row } = placeOf(name);
      this.#cells[column * view.rules.height + row].title = text;
    }
  }
}
