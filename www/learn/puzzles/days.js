import { language } from "../../words.js";

// A day is a date by the player's own clock, written like `2026-12-25`.

const MILLIS_PER_DAY = 86_400_000;

/** @param {number} number counted from 1970 */
export const dayAt = (number) => new Date(number * MILLIS_PER_DAY).toISOString().slice(0, 10);

/** @param {string} day */
export const numberOf = (day) => Date.parse(day) / MILLIS_PER_DAY;

export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / MILLIS_PER_DAY);
}

export const millisToMidnight = () => new Date().setHours(24, 0, 0, 0) - Date.now();

/** @param {string} day @param {Intl.DateTimeFormatOptions} style */
export const inWords = (day, style) => new Date(day).toLocaleDateString(language(), { ...style, timeZone: "UTC" });
