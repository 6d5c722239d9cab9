import { html } from "lit-html";
import { encode } from "uqr";
import { t } from "../words.js";

/** Dark on light in either colour scheme, since some cameras read nothing else. @param {string} link */
export function qrCode(link) {
  const { data, size } = encode(link, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" role="img" aria-label=${t("qrCode")} viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff"></rect><path d=${squares.join("")} fill="#000"></path></svg>`;
}
