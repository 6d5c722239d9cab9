/** @import { Tools } from "../pages.js" */
/** @import { Extras, Found, Reading, Study } from "../pkg/library.js" */
/** @import { Typed } from "./rules.js" */
import { html, nothing } from "lit-html";
import { button, fileButton, withValue } from "../parts.js";
import { randomSeed } from "../platform/storage.js";
import { openLink } from "../play/links.js";
import { causeOf, say, t } from "../words.js";
import { fold, setFold } from "./fold.js";
import { notationOf, rulesFields, typedOf } from "./rules.js";

/** Enough of a file for the reader to see that it is past its limit. */
const MOST_BYTES = 2 ** 21;

/** @param {Extras} extras */
const needsStudy = ({ variations, comments }) => variations + comments > 0;

/** @param {Found} found */
function describe(found) {
  const { extras } = found;
  const sentences = [t("found", found), ...found.title.slice(0, 3).map((text) => t("takenForTitle", { text }))];
  if (needsStudy(extras)) sentences.push(t("foundExtras", extras));
  if (extras.skipped) sentences.push(t("variationsSkipped", extras), ...extras.causes.map((cause) => say(cause)));
  if (extras.refusal) sentences.push(say(extras.refusal), t("mainLineOnly"));
  return sentences.join(" ");
}

/** An SGF file names its encoding, and the browser knows them all. @param {Uint8Array} bytes */
function decodedAsDeclared(bytes) {
  const label = /CA\[([\w-]+)\]/.exec(new TextDecoder().decode(bytes.subarray(0, 1000)))?.[1];
  try {
    const isOlder = label && !/^(utf|iso-8859-1$)/i.test(label);
    return isOlder ? new TextEncoder().encode(new TextDecoder(label, { fatal: true }).decode(bytes)) : bytes;
  } catch {
    return bytes;
  }
}

/** One box for a paste or a file in any format. Nothing changes until the player takes what it shows. */
export class ImportBox {
  #tools;
  #openStudy;
  /** @type {string | Uint8Array} */
  #input = "";
  #fileName = "";
  /** @type {Reading | undefined} */
  #reading;
  /** @type {Typed | undefined} the rules that the input leaves out */
  #assumed;
  /** @type {string | undefined} the same, once the player has corrected them */
  #corrected;
  #isSizeStated = false;
  #fault = "";

  /** @param {Tools} tools @param {(study: Study) => unknown} openStudy */
  constructor(tools, openStudy) {
    this.#tools = tools;
    this.#openStudy = openStudy;
  }

  /** @param {File} file */
  async readFile(file) {
    try {
      this.#take(decodedAsDeclared(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer())), file.name);
    } catch {
      this.#reading = undefined;
      this.#fault = t("fileUnreadable", { name: file.name });
      this.#tools.app.refresh();
    }
    setFold("import", true);
    document.getElementById("import-result")?.scrollIntoView({ block: "center" });
  }

  /** @param {string | Uint8Array} input */
  #take(input, fileName = "") {
    this.#input = input;
    this.#fileName = fileName;
    this.#fault = "";
    this.#reading = input === "" ? undefined : this.#tools.library.readGame(input);
    this.#assumed = this.#reading?.assumed ? typedOf(this.#reading.assumed) : undefined;
    this.#corrected = undefined;
    this.#isSizeStated = Boolean(this.#reading?.sizeStated);
    this.#tools.app.refresh();
  }

  /** @param {Typed} typed */
  #correct(typed) {
    const { app, library } = this.#tools;
    this.#assumed = typed;
    try {
      this.#corrected = notationOf(library, typed);
      this.#reading = library.readGame(this.#input, this.#corrected);
      this.#fault = "";
    } catch (error) {
      this.#reading = undefined;
      this.#fault = causeOf(error);
    }
    app.refresh();
  }

  /** @param {Found} found */
  async #play({ link, wasLink }) {
    const { app, places } = this.#tools;
    const trouble = await openLink(app, link, wasLink ? "openLink" : "importLink");
    if (trouble) return app.say(trouble);
    this.#take("");
    return places.goToTable();
  }

  /** @param {Found} found */
  #study({ extras, link }) {
    const input = extras.refusal ? link : this.#input;
    const study = this.#tools.library.Study.ofImport(input, this.#corrected, randomSeed());
    this.#take("");
    setFold("import", false);
    this.#openStudy(study);
  }

  /** @param {Found} found */
  #offers(found) {
    const isStudy = needsStudy(found.extras);
    const study = button("study", t("openInStudy"), () => this.#study(found), { primary: isStudy });
    const play = button("play", t(found.over ? "openThis" : "playOn"), () => this.#play(found), { primary: !isStudy });
    return isStudy ? [study, play] : [play, study];
  }

  #corrections() {
    if (!this.#assumed) return nothing;
    return html`<fieldset><legend>${t("assumedRules")}</legend>
      ${rulesFields(this.#assumed, (typed) => this.#correct(typed), this.#isSizeStated)}</fieldset>`;
  }

  template() {
    const found = this.#reading?.found;
    const problem = this.#reading?.problem;
    const content = html`
      <textarea rows="3" spellcheck="false" aria-label=${t("gameToImport")} placeholder=${this.#fileName || t("importPrompt")}
        .value=${typeof this.#input === "string" ? this.#input : ""} @input=${withValue((text) => this.#take(text))}></textarea>
      <p id="import-result" class=${found ? "" : "error"} aria-live="polite">${found ? describe(found) : problem ? say(problem) : this.#fault}</p>
      ${this.#corrections()}
      <div class="row">${found ? this.#offers(found) : nothing}${fileButton("upload", t("chooseFile"), "import-file", (file) => this.readFile(file))}</div>`;
    return fold("import", t("import"), content);
  }
}
