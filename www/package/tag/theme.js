import { blank, box, fill } from "../../board/pen.js";
import { make, onChange } from "../../dom.js";
import styles from "./element.css";

/** @type {(name: string, other: string, share: number) => string} */
const mix = (name, other, share) => `color-mix(in srgb, var(--connect-n-${name}), ${other} ${share}%)`;

/** For each colour of the site's palette, what a host page sets in its place. */
const CHOICES = {
  coral: "var(--connect-n-first)",
  green: "var(--connect-n-second)",
  accent: "var(--connect-n-accent)",
  "paper-ground": "var(--connect-n-paper)",
  "paper-squares": mix("paper", "gray", 12),
  "paper-line": "var(--connect-n-lines)",
  "paper-text": "var(--connect-n-lines)",
  rack: "var(--connect-n-rack)",
  "rack-light": mix("rack", "white", 14),
  "rack-shade": mix("rack", "black", 28),
  "rack-ground": "var(--connect-n-paper)",
  "rack-text": "var(--connect-n-labels)",
  "wood-ground": "var(--connect-n-wood)",
  "wood-line": "var(--connect-n-lines)",
  "wood-text": "var(--connect-n-lines)",
};

/** The host page may be light where the system is dark, so the sheet is told which it is. @param {boolean} isDark */
function sheetFor(isDark) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles.replace(/\(prefers-color-scheme: ?dark\)/g, isDark ? " all" : " not all"));
  return sheet;
}

const [LIGHT, DARK] = [false, true].map(sheetFor);

/** A canvas reads every way of writing a colour. @param {string} colour */
function isPale(colour) {
  const context = blank(1, 1);
  fill(context, box(0, 0, 1, 1, 0), colour);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150;
}

/** A swatch's style, without waiting for its transition. @param {Element} swatch */
function styleOf(swatch) {
  for (const transition of swatch.getAnimations()) transition.finish();
  return getComputedStyle(swatch);
}

/**
 * Follows the host page's colours. Each is given to an unseen swatch: the browser then works it out, ignores it if it
 * is no colour, and ends a transition whenever it changes.
 */
export class Theme {
  #root;
  #frame;
  #ink = make("i");
  /** @type {[string, HTMLElement][]} */
  #swatches = Object.entries(CHOICES).map(([name, choice]) => {
    const swatch = make("i");
    swatch.style.setProperty("--chosen", choice);
    swatch.style.color = `var(--chosen, var(--${name}))`;
    return [name, swatch];
  });
  #whenChanged = onChange();
  #changed;

  /**
   * @param {ShadowRoot} root
   * @param {HTMLElement} frame it is given the colours
   * @param {() => void} changed
   */
  constructor(root, frame, changed) {
    this.#root = root;
    this.#frame = frame;
    this.#changed = changed;
    const swatches = make("div", { className: "swatches" }, this.#ink, ...this.#swatches.map(([, swatch]) => swatch));
    swatches.addEventListener("transitionend", () => this.read());
    root.adoptedStyleSheets = [LIGHT];
    root.append(swatches);
  }

  read() {
    const { color, fontFamily } = styleOf(this.#ink);
    const sheet = isPale(color) ? DARK : LIGHT;
    if (sheet !== this.#root.adoptedStyleSheets[0]) this.#root.adoptedStyleSheets = [sheet];
    const colours = this.#swatches.map(([name, swatch]) => [name, styleOf(swatch).color]);
    this.#whenChanged([colours, fontFamily, sheet === DARK], () => {
      for (const [name, value] of [...colours, ["font", fontFamily]]) this.#frame.style.setProperty(`--${name}`, value);
      this.#changed();
    });
  }
}
