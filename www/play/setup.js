/** @import { Page, Tools } from "../pages.js" */
/** @import { LevelCard } from "../pkg/table.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { rollDice } from "../art/dice.js";
import { face } from "../art/faces.js";
import { drawStill } from "../board/still.js";
import { byId, darkScheme } from "../dom.js";
import { button, symbol, toggle } from "../parts.js";
import { Table } from "../pkg/table.js";
import { t } from "../words.js";
import { timingControls } from "./timing.js";

const PICTURE = { width: 84, height: 84 };
/** @type {Record<string, string>} what the cards show being played; other rules get an empty board */
const SAMPLES = {
  "3x3/3": "b2 a3 c3 a1 a2",
  "6x6/5": "c3 d4 d3 b3 c4 e3 b5",
  "9x9/7": "e5 d4 f5 d5 d6 f4 e4 g5 e6",
  "7x6/4+gravity": "4453334556",
  "7x6/4": "d3 d4 c4 e2 c3 b3 e3",
  "15x15/5": "h8 h9 i9 g7 i7 i8 j7 g10 g9 j6 h7 k7",
};

/**
 * @param {{picture: unknown, title: string, detail: string, chosen: boolean, choose: () => unknown, extra?: unknown}} card
 */
function card({ picture, title, detail, chosen, choose, extra = nothing }) {
  return html`<li class=${chosen ? "chosen" : ""}>
    <button type="button" class="card" aria-pressed=${chosen} @click=${choose}>
      <span class="picture" aria-hidden="true">${picture}</span><span><b>${title}</b> <small>${detail}</small></span>
    </button>${extra}</li>`;
}

/**
 * Picture cards for the game and the opponent, and then the match and the clock.
 * @param {Tools} tools
 * @returns {Page}
 */
export function setupPage({ app, places, library }) {
  const { levels, strengths } = Table.menu();
  const timing = timingControls(app);
  /** The games that everyone knows come first. @param {LevelCard} level */
  const isWellKnown = (level) => level === levels[0] || Boolean(level.isNamed && level.rules);
  const onOffer = levels.toSorted((a, b) => Number(isWellKnown(b)) - Number(isWellKnown(a)));

  /** @param {string} id of a heading */
  function scrollTo(id) {
    byId(id).scrollIntoView({ block: "start" });
    byId(id).focus({ preventScroll: true });
  }

  /** @param {"level" | "rules"} name @param {string} value */
  function chooseGame(name, value) {
    app.act((table) => table.choose(name, value));
    if (app.scene.setup.custom && name === "level") return void places.go("play");
    scrollTo("opponents");
  }

  /** @param {LevelCard} level */
  function gameCard({ name, rules }) {
    const chosen = app.scene.setup.level === name;
    const title = t("levelName", { level: name });
    const detail = t("levelDetail", { level: name, rules });
    if (!rules) {
      const picture = name === levels.at(-1)?.name ? symbol("setup") : guard([], () => rollDice([5, 12], false));
      return card({ picture, title, detail, chosen, choose: () => chooseGame("level", name) });
    }
    const { picture, perfectPlay, livelier } = library.prospect(rules.notation, SAMPLES[rules.notation] ?? "-");
    const offer = livelier && button(undefined, t("tryRules", livelier), () => chooseGame("rules", livelier.notation));
    const verdict = livelier ? t("alwaysDrawn") : perfectPlay && t("perfectPlay", { result: perfectPlay });
    return card({
      picture: guard([darkScheme.matches], () => drawStill(picture, PICTURE)),
      title,
      detail,
      chosen,
      choose: () => chooseGame("rules", rules.notation),
      extra: verdict ? html`<p class="verdict"><small>${verdict}</small>${offer ?? nothing}</p>` : nothing,
    });
  }

  function opponentCards() {
    const { opponent, byLink } = app.scene.setup;
    const seat = (/** @type {string} */ strength) => () => app.act((table) => table.choose("opponent", strength));
    const computers = strengths.map((strength) =>
      card({
        picture: guard([], () => face(strength, "calm")),
        title: t("characterTitle", { strength }),
        detail: t("characterDetail", { strength }),
        chosen: !byLink && opponent === strength,
        choose: seat(strength),
      }),
    );
    const here = { title: t("friendHere"), detail: t("friendHereDetail"), chosen: !byLink && !opponent };
    const away = { title: t("friendAway"), detail: t("friendAwayDetail"), chosen: byLink };
    const live = { title: t("friendLive"), detail: t("friendLiveDetail"), chosen: false };
    return [
      card({ ...here, picture: symbol("friends"), choose: seat("") }),
      card({ ...away, picture: symbol("send"), choose: () => app.do("newGameByLink") }),
      card({ ...live, picture: symbol("link"), choose: () => places.go("invite", { invite: true }) }),
      ...computers,
    ];
  }

  function play() {
    // Whoever sets up a game after one has ended wants the next, not another look at the last.
    if (app.scene.over && (app.scene.series?.finished ?? true)) app.do("newGame");
    places.goToTable();
  }

  function options() {
    const { computerFirst, byLink, opponent } = app.scene.setup;
    if (byLink) return html`<p>${t("linkIsUntimed")}</p>`;
    const turn = (/** @type {boolean} */ on) => app.act((table) => table.turn("computerFirst", on));
    const starter = opponent ? toggle(t("computerFirst"), computerFirst, turn) : nothing;
    return html`${timing.template()}${starter}<small>${t("changesStartAGame")}</small>`;
  }

  return {
    title: "setUp",
    enter: timing.reset,
    template: () => html`
      <div class="steps">
        ${button(undefined, t("game"), () => scrollTo("boards"))}
        ${button(undefined, t("whoToPlay"), () => scrollTo("opponents"))}
        ${button(undefined, t("matchAndClock"), () => scrollTo("timing"))}
      </div>
      <h2 id="boards" tabindex="-1">${t("chooseGame")}</h2>
      <ul class="cards games">${onOffer.map(gameCard)}</ul>
      <h2 id="opponents" tabindex="-1">${t("chooseOpponent")}</h2>
      <ul class="cards rivals">${opponentCards()}</ul>
      <h2 id="timing" tabindex="-1">${t("matchAndClock")}</h2>
      ${options()}
      <div class="footer">${button("resume", t("startPlaying"), play, { primary: true })}</div>`,
  };
}
