/** @import { Tools } from "./panel.js" */
/** @import { Inspection } from "../pkg/files.js" */
import { button, causeOf, make, sentence, setUsable } from "../dom.js";
import { Game } from "../pkg/game.js";
import { field, row, toggle } from "./fields.js";
import { files } from "./files.js";

/** Enough of a file for the reader to see that it is past its limit. */
const MOST_BYTES = 2 ** 21;

/**
 * One box for a paste or a file in any format. Nothing changes until the player takes what it shows.
 * @param {Tools} tools
 */
export function importBox({ app, close }) {
  /** @type {string | Uint8Array} */
  let input = "";
  /** @type {Inspection | undefined} */
  let found;

  const text = make("textarea", { rows: 3, ariaLabel: "Game to import", spellcheck: false });
  const prompt = "Paste or drop a move list, a matrix, a link, SGF or .psq";
  const chooser = make("input", { type: "file", hidden: true });
  const result = make("p", { ariaLive: "polite" });
  const [width, height, n] = [0, 1, 2].map(() =>
    make("input", { type: "number", min: "1", max: "20", oninput: () => inspect(true) }),
  );
  const [gravity, exact] = ["Pieces fall", "Longer lines do not win"].map((label) =>
    toggle(label, () => inspect(true)),
  );
  const assumed = make(
    "fieldset",
    { hidden: true },
    make("legend", {}, "Assumed rules"),
    row(field("Columns", width), field("Rows", height), field("Line length", n)),
    gravity.element,
    exact.element,
  );
  const take = button("Play on from this", accept, "primary");
  text.placeholder = prompt;
  take.hidden = true;

  /**
   * @param {string} message
   * @param {Inspection} [inspection]
   */
  function report(message, inspection) {
    found = inspection;
    result.textContent = message;
    result.className = found?.link ? "" : "error";
    take.hidden = input.length === 0;
    setUsable(take, Boolean(found?.link));
  }

  /** @param {boolean} corrected whether the player has changed the assumed rules */
  function inspect(corrected) {
    app.load(files(), (module) => {
      try {
        const sizes = /** @type {const} */ ([width.valueAsNumber, height.valueAsNumber, n.valueAsNumber]);
        const inspection = module.inspect(
          input,
          corrected ? Game.notation(...sizes, gravity.box.checked, exact.box.checked) : undefined,
        );
        report(input === "" ? "" : sentence(inspection.message), inspection);
        if (corrected) return;
        const rules = inspection.assumed;
        assumed.hidden = !rules;
        if (!rules) return;
        [width.valueAsNumber, height.valueAsNumber, n.valueAsNumber] = [rules.width, rules.height, rules.n];
        [gravity.box.checked, exact.box.checked] = [rules.gravity, rules.exact];
        width.disabled = height.disabled = inspection.sizeStated;
      } catch (error) {
        report(causeOf(error));
      }
    });
  }

  function accept() {
    const { link, wasLink } = found ?? {};
    if (!link) return;
    app.act((game) => (wasLink ? game.openLink(link) : game.playOnFrom(link)));
    close();
  }

  /** @param {File} file */
  async function readFile(file) {
    try {
      input = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      text.value = "";
      text.placeholder = file.name;
      inspect(false);
    } catch {
      report(`${file.name} could not be read.`);
    }
    chooser.value = "";
    result.scrollIntoView({ block: "center" });
  }

  text.oninput = () => {
    input = text.value;
    text.placeholder = prompt;
    inspect(false);
  };
  chooser.onchange = () => chooser.files?.[0] && readFile(chooser.files[0]);
  return {
    content: [
      text,
      chooser,
      result,
      assumed,
      row(
        button("Choose a file…", () => chooser.click()),
        take,
      ),
    ],
    readFile,
  };
}
