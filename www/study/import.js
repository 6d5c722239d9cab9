/** @import { Tools } from "../pages.js" */
/** @import { Found, Reading } from "../pkg/library.js" */
import { html, nothing } from "lit-html";
import { button, field, fileButton, toggle, withValue } from "../parts.js";
import { openLink } from "../play/links.js";
import { causeOf, say, t } from "../words.js";

/** Enough of a file for the reader to see that it is past its limit. */
const MOST_BYTES = 2 ** 21;

/** @param {Found} found */
function describe(found) {
  const titles = found.title.slice(0, 3).map((text) => t("takenForTitle", { text }));
  return [t("found", found), ...titles].join(" ");
}

/** One box for a paste or a file in any format. Nothing changes until the player takes what it shows. */
export class ImportBox {
  #tools;
  /** @type {string | Uint8Array} */
  #input = "";
  #fileName = "";
  /** @type {Reading | undefined} */
  #reading;
  /** @type {{width: string, height: string, n: string, gravity: boolean, exact: boolean, sizeStated: boolean} | undefined} */
  #assumed;
  #fault = "";

  /** @param {Tools} tools */
  constructor(tools) {
    this.#tools = tools;
  }

  /** @param {File} file */
  async readFile(file) {
    try {
      this.#take(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), file.name);
    } catch {
      this.#reading = undefined;
      this.#fault = t("fileUnreadable", { name: file.name });
      this.#tools.app.refresh();
    }
    document.getElementById("import-result")?.scrollIntoView({ block: "center" });
  }

  /** @param {string | Uint8Array} input */
  #take(input, fileName = "") {
    this.#input = input;
    this.#fileName = fileName;
    this.#fault = "";
    this.#reading = input === "" ? undefined : this.#tools.library.readGame(input);
    const rules = this.#reading?.assumed;
    const sizeStated = Boolean(this.#reading?.sizeStated);
    this.#assumed = rules
      ? { ...rules, width: String(rules.width), height: String(rules.height), n: String(rules.n), sizeStated }
      : undefined;
    this.#tools.app.refresh();
  }

  /** @param {object} correction */
  #correct(correction) {
    const { app, library } = this.#tools;
    if (!this.#assumed) return;
    const { width, height, n, gravity, exact } = Object.assign(this.#assumed, correction);
    try {
      this.#reading = library.readGame(this.#input, library.notation(+width, +height, +n, gravity, exact));
      this.#fault = "";
    } catch (error) {
      this.#reading = undefined;
      this.#fault = causeOf(error);
    }
    app.refresh();
  }

  /** @param {Found} found */
  async #accept({ link, wasLink }) {
    const { app, places } = this.#tools;
    const trouble = await openLink(app, link, wasLink ? "openLink" : "importLink");
    if (trouble) return app.say(trouble);
    this.#take("");
    return places.goToTable();
  }

  #corrections() {
    const assumed = this.#assumed;
    if (!assumed) return nothing;
    const number = (/** @type {"width" | "height" | "n"} */ name, /** @type {string} */ label) => {
      const input = html`<input id="assumed-${name}" type="number" min="1" max="20" .value=${assumed[name]}
        ?disabled=${name !== "n" && assumed.sizeStated} @input=${withValue((value) => this.#correct({ [name]: value }))}>`;
      return field(`assumed-${name}`, label, input);
    };
    return html`<fieldset><legend>${t("assumedRules")}</legend>
      <div class="row">${number("width", t("columns"))}${number("height", t("rows"))}${number("n", t("lineLength"))}</div>
      ${toggle(t("piecesFall"), assumed.gravity, (gravity) => this.#correct({ gravity }))}
      ${toggle(t("longerLinesLose"), assumed.exact, (exact) => this.#correct({ exact }))}
    </fieldset>`;
  }

  template() {
    const found = this.#reading?.found;
    const problem = this.#reading?.problem;
    const accept =
      found && button("play", t(found.over ? "openThis" : "playOn"), () => this.#accept(found), { primary: true });
    return html`<h2>${t("import")}</h2>
      <textarea rows="3" spellcheck="false" aria-label=${t("gameToImport")} placeholder=${this.#fileName || t("importPrompt")}
        .value=${typeof this.#input === "string" ? this.#input : ""} @input=${withValue((text) => this.#take(text))}></textarea>
      <p id="import-result" class=${found ? "" : "error"} aria-live="polite">${found ? describe(found) : problem ? say(problem) : this.#fault}</p>
      ${this.#corrections()}
      <div class="row">${accept ?? nothing}${fileButton("upload", t("chooseFile"), "import-file", (file) => this.readFile(file))}</div>`;
  }
}
