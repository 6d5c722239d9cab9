/** @import { App } from "../app.js" */
/** @import { Page, Tools } from "./panel.js" */
import { showPiece } from "../board/pieces.js";
import { button, make, makeSvg, onChange } from "../dom.js";
import { pictureOf, pictureVersion, setPicture } from "../pictures.js";
import { Game } from "../pkg/game.js";
import { field, note, row } from "./fields.js";

const PICTURE = "picture";

/**
 * Each seat's name, colour and piece.
 * @param {Tools} tools
 * @returns {Page}
 */
export function piecesPage({ app }) {
  const editors = [0, 1].map((seat) => seatEditor(app, seat));
  return {
    content: [
      ...editors.map((editor) => editor.element),
      note("Pictures are scaled down, and never leave this device."),
    ],
    update() {
      for (const editor of editors) editor.update();
    },
  };
}

/**
 * @param {string} name
 * @param {() => unknown} choose
 */
function pick(name, choose) {
  const svg = makeSvg("svg", { class: "piece", viewBox: "0 0 100 100", "aria-hidden": "true" });
  const element = Object.assign(button("", choose, "pick"), { ariaLabel: name, title: name });
  element.append(svg);
  return { name, svg, element };
}

/**
 * @param {App} app
 * @param {number} seat
 */
function seatEditor(app, seat) {
  const choices = Game.choices();
  const name = make("input", { type: "text", maxLength: 24, placeholder: `Player ${seat + 1}`, autocomplete: "off" });
  name.oninput = () => app.act((game) => game.setName(seat, name.value));
  const colours = choices.colours.map((colour) => pick(colour, () => app.act((game) => game.setColour(seat, colour))));
  const icons = choices.icons.map((icon) => pick(icon, () => app.act((game) => game.setIcon(seat, icon))));
  for (const colour of colours) colour.element.style.setProperty("--seat", `var(--${colour.name})`);

  const problem = make("small", { className: "error", role: "alert" });
  const chooser = make("input", { type: "file", accept: "image/*", hidden: true });
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    try {
      const saved = await setPicture(seat, file);
      problem.textContent = saved ? "" : "The picture could not be saved, so it lasts until the page is closed.";
      app.act((game) => game.setIcon(seat, PICTURE));
    } catch {
      problem.textContent = `${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`;
    }
    chooser.value = "";
  };

  const element = make(
    "fieldset",
    {},
    make("legend", {}, `Player ${seat + 1}`),
    field("Name", name),
    Object.assign(row(...colours.map((colour) => colour.element)), { role: "group", ariaLabel: "Colour" }),
    Object.assign(
      row(
        ...icons.map((icon) => icon.element),
        button("Your picture…", () => chooser.click()),
      ),
      { role: "group", ariaLabel: "Piece" },
    ),
    chooser,
    problem,
  );
  const whenChanged = onChange();
  const update = () => {
    const { ownName, icon, colour } = app.view.seats[seat];
    if (document.activeElement !== name) name.value = ownName;
    whenChanged([icon, colour, pictureVersion()], () => {
      element.style.setProperty("--seat", `var(--${colour})`);
      for (const option of colours) {
        option.element.ariaPressed = String(option.name === colour);
        showPiece(option.svg, "disc", seat);
      }
      for (const option of icons) {
        option.element.ariaPressed = String(option.name === icon);
        option.element.hidden = option.name === PICTURE && !pictureOf(seat);
        showPiece(option.svg, option.name, seat);
      }
    });
  };
  return { element, update };
}
