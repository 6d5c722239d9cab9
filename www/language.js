export const LANGUAGE_KEY = "connect-n/language";

/**
 * The language that the player has chosen, or else the first of the browser's that is on offer.
 * @param {string[]} offered
 */
export function preferredLanguage(offered) {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  try {
    wanted.unshift(localStorage.getItem(LANGUAGE_KEY) || "");
  } catch {
    // Merely reading storage can throw.
  }
  return wanted.find((code) => offered.includes(code)) || "en";
}
