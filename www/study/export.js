/** @import { App } from "../app.js" */
/** @import { StudyCopy } from "./copy.js" */
import { html } from "lit-html";
import { drawStill } from "../board/still.js";
import { button, dropdown, selectAll } from "../parts.js";
import { download } from "../platform/download.js";
import { photos } from "../platform/pictures.js";
import { t } from "../words.js";

const PICTURE = { width: 600, height: 600, ratio: 2 };

/**
 * The study's game as a file, and its board as a picture.
 * @param {App} app
 */
export function exportBox(app) {
  let wanted = "";

  /** @param {string} name */
  function choose(name) {
    wanted = name;
    app.refresh();
  }

  return (/** @type {StudyCopy} */ { exports, scene }) => {
    const { name, text, extension } = exports.find((each) => each.name === wanted) ?? exports[0];
    const formats = exports.map((each) => [each.name, t("formatName", { format: each.name })]);
    const savePicture = () =>
      drawStill(scene.picture, { ...PICTURE, photos }).toBlob((blob) => blob && download(blob, "connect-n.png"));
    return html`<h2>${t("export")}</h2>
      ${dropdown("format", t("format"), formats, name, choose)}
      <textarea readonly rows="3" aria-label=${t("exportedText")} .value=${text} @focus=${selectAll}></textarea>
      <div class="row">
        ${button("download", t("download"), () => download(new Blob([text]), `connect-n.${extension}`))}
        ${button("download", t("downloadPicture"), savePicture)}
      </div>`;
  };
}
