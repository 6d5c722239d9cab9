/** @import { Person } from "./pkg/table.js" */
import { language, personally, t } from "./words.js";

// How a game or a study is described in a list.

/** @type {Map<string, Intl.DateTimeFormat>} making one takes longer than drawing a row */
const dateFormats = new Map();

/** @param {number | null} date */
export function dateText(date) {
  if (date === null) return t("undated");
  // The browser's own region says how dates are written in the page's language.
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const format =
    dateFormats.get(locale) ?? new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });
  dateFormats.set(locale, format);
  return format.format(date);
}

/**
 * The two sides, with "You" first.
 * @param {Person[]} people
 * @param {string[]} [names] by seat
 */
export function versus(people, names = personally(people).map(({ name }) => name)) {
  return t("versus", { names: people[1].you ? names.toReversed() : names });
}
