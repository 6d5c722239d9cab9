/**
 * Lights cells from above. The board's own light lies under the pieces, where a disc or a stone hides it.
 * @param {string[]} cells
 */
export function spotlight(cells) {
  for (const element of document.querySelectorAll("#grid [role=gridcell]")) {
    const name = element.getAttribute("aria-label")?.split(",")[0] ?? "";
    element.classList.toggle("lit", cells.includes(name));
  }
}
