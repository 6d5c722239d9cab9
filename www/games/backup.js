/** @import { Tools } from "../pages.js" */
/** @import { Listing } from "../pkg/library.js" */
/** @import { Library } from "../platform/library.js" */

import { mergeLearning, readLearning } from "../learn/learning.js";
import { addSheets, isSheet, readSheets } from "../learn/practice/sheets.js";
import { mergeDiary, readDiary } from "../learn/puzzles/diary.js";
import { database } from "../platform/database.js";
import { download } from "../platform/download.js";
import { addGames } from "../platform/history.js";
import { keepPicture } from "../platform/photo.js";
import { sources } from "../platform/pictures.js";
import { addStudies, keptStudies } from "../study/keeper.js";
import { causeOf, t } from "../words.js";

// One JSON file with the history, the studies, the settings and the pictures. `docs/formats.md` specifies it.

/** @typedef {{save: string, learning: unknown, puzzles: unknown} & Record<"pictures" | "games" | "studies" | "practice", unknown[]>} Backup */

const FORMAT = "connect-n backup";
const VERSION = 1;
const MOST_BYTES = 64 * 2 ** 20;
const MOST_PICTURE_CHARACTERS = 200_000;

/** @param {Tools} tools @returns {Promise<string>} what happened */
export async function backUp({ app, library }) {
  const stored = await database()
    .then((open) => open.getAll("games"))
    .catch(() => undefined);
  const onTable = library.listing(app.table.entry());
  const own = [...app.table.unfiled(), ...(onTable.hasPlay && onTable.outcome === "unfinished" ? [onTable.entry] : [])];
  const ownIds = new Set(own.map((entry) => library.listing(entry).id));
  const isOutdated = (/** @type {Listing} */ { id, outcome }) => ownIds.has(id) && outcome === "unfinished";
  const games = [...(stored ?? []).filter((listing) => !isOutdated(listing)).map(({ entry }) => entry), ...own];
  const studies = (await keptStudies().catch(() => [])).map(({ text }) => text);
  const practice = await readSheets().catch(() => []);
  const parts = { save: app.table.save(), pictures: sources, games, studies, practice, learning: readLearning() };
  const backup = { format: FORMAT, version: VERSION, ...parts, puzzles: readDiary() };
  const day = new Date().toLocaleDateString("sv");
  download(new Blob([JSON.stringify(backup, null, 1)], { type: "application/json" }), `connect-n-${day}.json`);
  const report = [t(stored ? "backedUp" : "backedUpInPart", { count: games.length })];
  if (studies.length) report.push(t("studiesBackedUp", { count: studies.length }));
  return report.join(" ");
}

/**
 * @param {File} file
 * @returns {Promise<Backup | string>} the backup, or why it is none
 */
async function read(file) {
  const { name } = file;
  if (file.size > MOST_BYTES) return t("backupTooLarge", { name });
  const text = await file.text().catch(() => "");
  /** @type {Record<string, unknown> | undefined} */
  let backup;
  try {
    backup = JSON.parse(text);
  } catch {
    return t(text.slice(0, 100).includes(FORMAT) ? "backupDamaged" : "notABackup", { name });
  }
  if (backup?.format !== FORMAT) return t("notABackup", { name });
  if (typeof backup.version === "number" && backup.version > VERSION) return t("backupNewer", { name });
  const whole = /** @type {Backup} */ (/** @type {unknown} */ ({ studies: [], practice: [], ...backup }));
  const lists = [whole.pictures, whole.games, whole.studies, whole.practice];
  const isWhole = backup.version === VERSION && typeof whole.save === "string" && lists.every(Array.isArray);
  return isWhole ? whole : t("backupDamaged", { name });
}

/** Pictures go only to seats that have none. @param {unknown[]} pictures */
async function takePictures(pictures) {
  for (const seat of [0, 1]) {
    const source = pictures[seat];
    const isPicture = typeof source === "string" && source.length < MOST_PICTURE_CHARACTERS;
    if (isPicture && !sources[seat]) await keepPicture(seat, source).catch(() => {});
  }
}

/**
 * What can be read of `texts`, and why each of the others cannot.
 * @template T
 * @param {unknown[]} texts
 * @param {(text: string) => T} readOne
 */
function readEach(texts, readOne) {
  /** @type {T[]} */
  const items = [];
  /** @type {string[]} */
  const faults = [];
  for (const text of texts) {
    try {
      items.push(readOne(typeof text === "string" ? text : ""));
    } catch (error) {
      faults.push(causeOf(error));
    }
  }
  return { items, faults };
}

/** @param {Library} library @param {unknown[]} texts @returns {Promise<string[]>} what happened */
async function takeStudies(library, texts) {
  const { items, faults } = readEach(texts, library.keptStudy);
  const added = await addStudies(library, items).catch(() => undefined);
  if (added === undefined) return [t("studiesUnwritable")];
  const report = added ? [t("studiesRestored", { count: added })] : [];
  return faults.length ? [...report, t("studiesSkipped", { count: faults.length, cause: faults[0] })] : report;
}

/** @param {unknown[]} sheets @returns {Promise<string[]>} what went wrong */
async function takePractice(sheets) {
  const readable = sheets.filter(isSheet);
  const isStored = await addSheets(readable).then(
    () => true,
    () => false,
  );
  return isStored && readable.length === sheets.length ? [] : [t("practiceSkipped")];
}

/**
 * Adds what a backup has and this device lacks. Nothing here is removed.
 * @param {Tools} tools
 * @param {File} file
 * @returns {Promise<string>} what happened
 */
export async function restore({ app, library }, file) {
  const backup = await read(file);
  if (typeof backup === "string") return backup;
  const { items: listings, faults } = readEach(backup.games, library.listing);
  const added = await addGames(app, library, listings).catch(() => undefined);
  if (added === undefined) return t("historyUnwritable");
  const report = [t("restored", { added, known: listings.length - added })];
  if (faults.length) report.push(t("gamesSkipped", { count: faults.length, cause: faults[0] }));
  report.push(...(await takeStudies(library, backup.studies)));
  report.push(...(await takePractice(backup.practice)));
  await takePictures(backup.pictures);
  if (backup.learning !== undefined && !mergeLearning(backup.learning)) report.push(t("lessonsSkipped"));
  if (backup.puzzles !== undefined && !mergeDiary(backup.puzzles)) report.push(t("puzzlesSkipped"));
  try {
    app.act((table) => table.load(library.merge(table.save(), backup.save)));
  } catch {
    report.push(t("settingsSkipped"));
  }
  return report.join(" ");
}
