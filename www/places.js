/** @import { App, Place } from "./app.js" */
/** @import { Errand, Pages } from "./pages.js" */
import { byId, onChange, setAttribute } from "./dom.js";
import { language, loadAllWords, t } from "./words.js";

/** @type {Record<Place, Place>} the entry of the navigation that each place comes under */
const SECTIONS = {
  play: "play",
  setup: "play",
  share: "play",
  learn: "learn",
  study: "study",
  games: "games",
  menu: "menu",
};
/** @type {Record<string, import("./words.js").Key>} */
const NAMES = { learn: "placeLearn", study: "placeStudy", games: "placeGames", menu: "placeMenu" };
/** @type {Place[]} where a puzzle stays on the board */
const WITH_PUZZLE = ["learn", "share", "menu"];

/** Where the player is. The address's fragment names the place, or else is the link to a game. */
export class Places {
  #app;
  /** @type {Pages | undefined} every place but Play, fetched when first wanted */
  #pages;
  #trips = 0;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const whenMoved = onChange();
    app.watch(({ puzzle }) => {
      // A puzzle from a reload or another tab needs its place. So does the game, when that tab leaves the puzzle.
      const isAstray = puzzle ? app.place === "play" : app.place === "learn" && !this.#pages;
      if (isAstray) this.#replace(puzzle ? "learn" : "play");
      whenMoved([app.place, !puzzle, !app.copy, language()], () => this.#mark(Boolean(puzzle)));
      this.#pages?.draw();
    });

    for (const link of document.querySelectorAll("nav a")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        const place = /** @type {Place} */ (link.getAttribute("href")?.slice(1));
        if (place === app.place) app.do("leavePuzzle");
        this.go(place);
      });
    }
    addEventListener("hashchange", () => this.#follow());
    document.addEventListener("dragover", (event) => event.preventDefault());
    document.addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      this.go("study", { file });
    });
  }

  /** Goes where the address says. */
  begin() {
    return location.hash ? this.#follow() : undefined;
  }

  /**
   * @param {Place} place
   * @param {Errand} [errand] what to do on arriving
   */
  go(place, errand) {
    const address = this.#addressOf(place);
    if (address !== location.pathname + location.search + location.hash) history.pushState(null, "", address);
    return this.#arrive(place, errand);
  }

  /** Goes to where the table is showing, after a game or a puzzle has been put on it. */
  goToTable() {
    return this.go(this.#app.scene.puzzle ? "learn" : "play");
  }

  /** @param {Place} place */
  #addressOf(place) {
    return location.pathname + location.search + (place === "play" ? "" : `#${place}`);
  }

  /** @param {Place} place one that needs no page drawn just now */
  #replace(place) {
    this.#app.place = place;
    if (Object.hasOwn(SECTIONS, location.hash.slice(1) || "play"))
      history.replaceState(null, "", this.#addressOf(place));
  }

  #follow() {
    const fragment = location.hash.slice(1) || "play";
    if (Object.hasOwn(SECTIONS, fragment)) return this.#arrive(/** @type {Place} */ (fragment));
    return this.#app.load(import("./play/links.js"), async ({ openLink }) => {
      const trouble = await openLink(this.#app, fragment);
      const place = this.#app.scene.puzzle ? "learn" : "play";
      // Otherwise a reload would go back to the link instead of the game since.
      history.replaceState(null, "", this.#addressOf(place));
      await this.#arrive(place);
      if (trouble) this.#app.say(trouble);
    });
  }

  /**
   * @param {Place} place
   * @param {Errand} [errand]
   */
  async #arrive(place, errand = {}) {
    const app = this.#app;
    this.#trips += 1;
    const trip = this.#trips;
    // The Pause button is about to go out of sight.
    if (place !== "play" && app.scene.clock === "running") app.do("pause");
    if (place !== "play") {
      try {
        const [{ loadPages }] = await Promise.all([import("./pages.js"), loadAllWords()]);
        this.#pages = await loadPages(app, this);
      } catch {
        history.replaceState(null, "", this.#addressOf(app.place));
        return app.sayPartIsMissing();
      }
    }
    if (trip !== this.#trips) return;
    if (!WITH_PUZZLE.includes(place) && (app.scene.puzzle || app.scene.coach === "finding"))
      app.table.act("leavePuzzle");
    app.place = place;
    app.note = undefined;
    if (this.#pages) this.#pages.open(place, errand);
    else app.refresh();
  }

  /** @param {boolean} hasPuzzle */
  #mark(hasPuzzle) {
    const { place, copy } = this.#app;
    const isTable = place === "play" || (place === "learn" && hasPuzzle);
    document.body.dataset.layout = isTable ? "table" : copy ? "study" : "sheet";
    document.title = SECTIONS[place] === "play" ? "Connect-n" : `${t(NAMES[place])} · Connect-n`;
    byId("controls").hidden = place !== "play";
    byId("page").hidden = isTable;
    for (const link of document.querySelectorAll("nav a"))
      setAttribute(link, "aria-current", link.getAttribute("href") === `#${SECTIONS[place]}` && "page");
  }
}
