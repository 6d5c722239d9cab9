/** @import { App } from "../app.js" */
/** @import { View } from "../pkg/game.js" */
/** @import { Scenery } from "./scenery.js" */
import { byId, darkScheme, onChange, reducedMotion } from "../dom.js";
import { pictureVersion } from "../pictures.js";
import { changedColumns } from "./damage.js";
import { Grid } from "./grid.js";
import { fit } from "./layout.js";
import { paint } from "./paint.js";
import { sceneryFor } from "./scenery.js";

const [DROP_MILLIS, POP_MILLIS, STROKE_MILLIS] = [380, 190, 280];

/** Sizes the canvas and decides when to draw it. Animation comes from comparing views, and an idle board draws nothing. */
export class Board {
  #app;
  #canvas = byId("canvas", HTMLCanvasElement);
  /** @type {Scenery | undefined} */
  #scenery;
  /** @type {Map<number, number>} when the piece in each cell starts to arrive */
  #arrivals = new Map();
  /** @type {import("./damage.js").Frame | undefined} */
  #drawn;
  #lastArrival = 0;
  #frame = 0;
  #whenSized = onChange();
  #space = { width: 0, height: 0 };

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.grid = new Grid(app, () => this.#invalidate());
    const whenChanged = onChange();
    app.watch((view, previous) => {
      if (!previous) this.#measure();
      if (view.revision !== previous?.revision) this.#compare(view, previous);
      this.#arrange();
      whenChanged([view.revision, app.overlay], () => this.#invalidate());
    });
    new ResizeObserver(() => this.#measure()).observe(byId("stage"));
    darkScheme.addEventListener("change", () => this.#arrange());
    // A phone may drop the pixels of a tab in the background.
    this.#canvas.addEventListener("contextrestored", () => {
      this.#whenSized = onChange();
      this.#arrange();
    });
    this.#watchRatio();
  }

  /** The board as a picture, at a size that does not depend on the window. */
  snapshot() {
    const { view } = this.#app;
    const layout = fit(view.rules, 600, 600, 2);
    const canvas = Object.assign(document.createElement("canvas"), { width: layout.width, height: layout.height });
    paint(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")), sceneryFor(layout, view), view, {}, {});
    return canvas;
  }

  #watchRatio() {
    const changed = () => {
      this.#arrange();
      this.#watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  #measure() {
    const { width, height } = byId("stage").getBoundingClientRect();
    this.#space = { width, height };
    this.#arrange();
  }

  #arrange() {
    const [{ view }, { width, height }, ratio] = [this.#app, this.#space, devicePixelRatio];
    const looks = view.seats.map(({ icon, colour }) => icon + colour);
    this.#whenSized([view.rules, width, height, ratio, looks, darkScheme.matches, pictureVersion()], () => {
      const layout = fit(view.rules, width, height, ratio);
      const css = (/** @type {number} */ pixels) => `${pixels / ratio}px`;
      const size = { width: css(layout.width), height: css(layout.height) };
      const [left, top] = [width * ratio - layout.width, height * ratio - layout.height].map((spare) =>
        css(Math.floor(spare / 2)),
      );
      Object.assign(byId("board").style, size, { left, top });
      Object.assign(this.#canvas.style, size);
      Object.assign(this.#canvas, { width: layout.width, height: layout.height });
      this.grid.element.style.inset = css(layout.margin);
      this.grid.cellPixels = layout.cell / ratio;
      byId("board").hidden = false;
      this.#scenery = sceneryFor(layout, view);
      // Resizing has just blanked the canvas, so this cannot wait for the next frame.
      this.#draw();
    });
  }

  /**
   * @param {View} view
   * @param {View | undefined} previous
   */
  #compare(view, previous) {
    if (view.deal !== previous?.deal || view.ply !== previous.ply + 1 || reducedMotion.matches) {
      this.#arrivals.clear();
      this.#lastArrival = -Infinity;
      return;
    }
    // An instant reply waits, on the canvas only, for the move that it answers to land.
    this.#lastArrival = Math.max(performance.now(), previous.thinking ? this.#lastArrival + DROP_MILLIS : 0);
    this.#arrivals.set(
      view.cells.findIndex((owner, index) => owner !== previous.cells[index]),
      this.#lastArrival,
    );
  }

  #invalidate() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#draw();
    });
  }

  #draw() {
    const [{ view, overlay }, now] = [this.#app, performance.now()];
    const context = this.#canvas.getContext("2d");
    if (!this.#scenery || !context) return;
    const duration = view.rules.gravity ? DROP_MILLIS : POP_MILLIS;
    for (const [index, start] of this.#arrivals) if (now >= start + duration) this.#arrivals.delete(index);
    const arrivals = new Map([...this.#arrivals].map(([index, start]) => [index, (now - start) / duration]));
    const stroke = view.winningCells.length
      ? Math.max(0, Math.min(1, (now - this.#lastArrival - duration) / STROKE_MILLIS))
      : 1;
    const motion = { arrivals, stroke, ...this.grid.preview() };
    const frame = { scenery: this.#scenery, view, overlay: { ...overlay }, motion };
    for (const column of changedColumns(this.#drawn, frame) ?? [undefined])
      paint(context, this.#scenery, view, overlay, motion, column);
    this.#drawn = frame;
    if (arrivals.size || stroke < 1) this.#invalidate();
  }
}
