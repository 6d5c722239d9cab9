/** @import { Page, Tools } from "./panel.js" */
/** @import { Export } from "../pkg/files.js" */
import { button, make, onChange } from "../dom.js";
import { linkTo, sendLink } from "../links.js";
import { field, heading, note, row } from "./fields.js";
import { files } from "./files.js";
import { importBox } from "./import.js";

/**
 * @param {Blob} blob
 * @param {string} extension
 */
function download(blob, extension) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: `connect-n.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * The link, the import box and the exports.
 * @param {Tools} tools
 * @returns {Page & {readFile: (file: File) => void}}
 */
export function sharePage(tools) {
  const { app, board } = tools;
  const link = make("input", { type: "text", readOnly: true, onfocus: () => link.select() });
  const send = button("share" in navigator ? "Send link" : "Copy link", () => sendLink(app), "primary");
  const box = importBox(tools);

  /** @type {Export[]} */
  let exports = [];
  const format = make("select", { onchange: showExport });
  const text = make("textarea", { readOnly: true, rows: 3, ariaLabel: "Exported text", onfocus: () => text.select() });
  const chosen = () => exports.find(({ name }) => name === format.value);
  const save = button("Download", () => download(new Blob([chosen()?.text ?? ""]), chosen()?.extension ?? "txt"));
  const picture = button("Download PNG", () => board.snapshot().toBlob((blob) => blob && download(blob, "png")));

  function showExport() {
    text.value = chosen()?.text ?? "";
  }

  const whenChanged = onChange();
  return {
    content: [
      heading("Play by link"),
      note("Make a move and send the link. Your friend opens it, moves, and sends one back."),
      row(field("Link", link), send),
      heading("Import"),
      ...box.content,
      heading("Export"),
      field("Format", format),
      text,
      row(save, picture),
    ],
    readFile: box.readFile,
    update: () =>
      whenChanged(app.view.revision, () => {
        link.value = linkTo(app);
        app.load(files(), ({ exportGame }) => {
          const wanted = format.value;
          exports = exportGame(app.game.link());
          format.replaceChildren(...exports.map(({ name }) => new Option(name, name, false, name === wanted)));
          showExport();
        });
      }),
  };
}
