/** @import { Person } from "./pkg/table.js" */
import languages from "built:languages";

// Turns keys and typed messages into whole sentences. A language's `first` part is all that Play needs.

/** @typedef {{name: string, you: boolean}} Voice someone whom a sentence is about */
/** @typedef {string | ((values: Record<string, any>, people: Voice[]) => string)} Entry */
/** @typedef {keyof typeof import("./locales/en.js").first | keyof typeof import("./locales/en.js").rest} Key */
/** @typedef {{key: Key, cause?: Message}} Message */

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

/**
 * @param {Key} key
 * @param {object} [values]
 * @param {Voice[]} [people] by seat
 */
export function t(key, values = {}, people = []) {
  const entry = catalogue[key] ?? catalogue.partMissing;
  return typeof entry === "string" ? entry : entry(values, people);
}

/**
 * @param {Message} message
 * @param {Voice[]} [people]
 * @returns {string}
 */
export function say(message, people) {
  return t(message.key, { ...message, cause: message.cause && say(message.cause) }, people);
}

/** The sentence for what the game has thrown. Anything else is a fault, and goes on up. @param {unknown} error */
export function causeOf(error) {
  if (!(error instanceof Object && "key" in error)) throw error;
  return say(/** @type {Message} */ (error));
}

/** @param {Voice[]} voices */
function toldApart(voices) {
  const same = voices[0].name === voices[1].name;
  return voices.map(({ name, you }, seat) => ({ name: same ? t("namesake", { name, seat }) : name, you }));
}

/** The players in the third person, as anyone would name them. @param {Person[]} people */
export function formally(people) {
  const nameOf = (/** @type {Person} */ { name, computer }, /** @type {number} */ seat) =>
    computer ? t("computer") : name || t("player", { seat });
  return toldApart(people.map((person, seat) => ({ name: nameOf(person, seat), you: false })));
}

/** The players as someone alone sees them: "you", and a character or a friend. @param {Person[]} people */
export function personally(people) {
  const nameOf = (/** @type {Person} */ { name, computer, away, you }, /** @type {number} */ seat) =>
    computer ? t("character", { strength: computer }) : name || t(you ? "you" : away ? "friend" : "player", { seat });
  return toldApart(people.map((person, seat) => ({ name: nameOf(person, seat), you: person.you })));
}
