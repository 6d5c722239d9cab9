/** @import { Tools } from "../pages.js" */
/** @import { LiveScene } from "../pkg/library.js" */
/** @import { Lobby } from "./lobby.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { drawStill } from "../board/still.js";
import { versus } from "../captions.js";
import { darkScheme } from "../dom.js";
import { personally, say, t } from "../words.js";
import { Line } from "./line.js";
import { lookOf } from "./room.js";
import { Seat } from "./seats.js";

const THUMBNAIL = { width: 64, height: 64 };

/**
 * The live games that are open, for Games. Each is as it was last heard of until its server has been asked.
 * @param {Tools} tools
 * @param {Lobby} lobby
 */
export function liveList({ app, places, library }, lobby) {
  /** @type {Seat[]} */
  let seats = [];
  let isAsking = false;

  /** Resolves to the line once it has its answer, or has failed. @param {Seat} seat @returns {Promise<Line>} */
  const ask = (seat) =>
    new Promise((resolve) => {
      // Someone who has something to deliver has to come to the table for it.
      const peek = !seat.table.isWaiting;
      const changed = () => {
        if (line.state === "open" && !peek && seat.table.isWaiting) return;
        line.close();
        resolve(line);
      };
      const line = new Line(seat.table, { peek, look: () => lookOf(app.scene), changed });
    });

  async function catchUp() {
    isAsking = true;
    for (const seat of seats.filter(({ id }) => id !== app.live?.seat.id)) {
      const line = seat.isOpen ? await ask(seat) : undefined;
      const isGone = line?.rejection === "noSuchTable";
      if (isGone) seats = seats.filter((other) => other !== seat);
      // The player may have gone to the table meanwhile, and its room then knows better.
      if (seat.id === app.live?.seat.id) continue;
      if (line?.state === "open" || isGone) await lobby.keep(seat, isGone);
      else await seat.file();
      seat.forgetIfOld();
      app.refresh();
    }
    isAsking = false;
  }

  function read() {
    if (isAsking) return;
    for (const seat of seats) seat.table.free();
    seats = Seat.all(library);
    catchUp();
  }

  /** @param {Seat} seat */
  async function open({ id }) {
    await places.go("play");
    lobby.open(`live-${id}`);
  }

  /** @param {{seat: Seat, scene: LiveScene}} game */
  function row({ seat, scene: { picture, people, status, phase, news } }) {
    const voices = personally(people);
    return html`<li><button type="button" class="card" title=${t("backToGame")} @click=${() => open(seat)}>
      <span class="picture" aria-hidden="true">${guard([seat.id, picture.revision, darkScheme.matches], () => drawStill(picture, THUMBNAIL))}</span>
      <span><b>${phase === "inviting" ? t("invitation") : versus(people)}</b>
      <span class="outcome ${picture.open ? "won" : ""}">${say(phase === "finished" && news ? news : status, voices)}</span>
      <small>${t("rulesInFull", picture.rules)}</small></span></button></li>`;
  }

  function template() {
    const inPlay = app.live?.seat;
    const known = [...(inPlay ? [inPlay] : []), ...seats.filter(({ id }) => id !== inPlay?.id)];
    const games = known
      .filter(({ isOpen }) => isOpen)
      .map((seat) => ({ seat, scene: /** @type {LiveScene} */ (seat.table.scene()) }))
      .sort((a, b) => Number(b.scene.picture.open) - Number(a.scene.picture.open) || b.scene.date - a.scene.date);
    if (!games.length) return nothing;
    return html`<h2 id="live-games">${t("liveGames")}</h2>
      <ul class="cards history" aria-labelledby="live-games">${games.map(row)}</ul>`;
  }

  return { read, template };
}
