/**
 * Nothing waits for the typeface. If it comes after the page is showing, it goes in with a click, so that no text
 * jumps unasked.
 * @param {URL} address
 */
export function loadTypeface(address) {
  const face = new FontFace("Nunito", `url(${address})`, { weight: "200 1000" });
  const use = () => {
    document.fonts.add(face);
    // The board draws its coordinates again on this, which a face that is loaded already does not raise.
    document.fonts.dispatchEvent(new Event("loadingdone"));
  };
  const whenFree = () => (document.body.matches(".starting") ? use() : addEventListener("click", use, { once: true }));
  // Without it, the system's own will do.
  face.load().then(whenFree, () => {});
}
