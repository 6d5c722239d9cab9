/** @import { Entry } from "./phrasebook.js" */
import languages from "built:languages";
import { phrasebook } from "./phrasebook.js";

// The page's language. Its `first` part is all that Play needs.

export const LANGUAGES = Object.keys(languages);

let current = "";
/** @type {Record<string, Entry>} */
let catalogue = {};
let needsRest = false;

export const language = () => current;

/** Rejects, and leaves the language as it was, if the file cannot be fetched. @param {string} code */
export async function setLanguage(code) {
  const [{ first }, more] = await Promise.all([
    languages[code].first(),
    needsRest ? languages[code].rest() : undefined,
  ]);
  catalogue = { ...first, ...more?.rest };
  current = code;
  document.documentElement.lang = code;
}

/** Fetches the words of the coach and of the other places. */
export function loadAllWords() {
  needsRest = true;
  return setLanguage(document.documentElement.lang);
}

export const { t, say, causeOf, formally, personally } = phrasebook(() => catalogue);
