/** @import { App } from "../app.js" */
/** @import { Tools } from "../pages.js" */
/** @import { Room } from "./room.js" */
import { byId, make, onChange, setAttribute, setText } from "../dom.js";
import { personally, say, t } from "../words.js";

// What a live table shows outside its own buttons: who is there, what they say, and whose turn it is.

const BUBBLE_MILLIS = 4000;

/**
 * The light on a plate, and its speech bubble.
 * @param {App} app
 * @param {number} seat
 */
function connectPlate(app, seat) {
  const light = make("span", { className: "presence", hidden: true });
  light.setAttribute("role", "img");
  byId(`seat-${seat}`).append(light);
  /** @type {{room?: Room, count?: number}} */
  let heard = {};

  /** @param {Room} room */
  function speak({ scene }) {
    const text = t("reactionText", { reaction: scene.reactions[seat]?.[0] });
    const bubble = make("span", { className: "bubble" }, text);
    byId(`seat-${seat}`).querySelector(".bubble")?.remove();
    byId(`seat-${seat}`).append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_MILLIS);
    byId("spoken").textContent = t("reactionHeard", { seat, text }, personally(scene.people));
  }

  app.watch(() => {
    const room = app.live;
    if (light.hidden !== Boolean(!room || app.copy)) light.hidden = !light.hidden;
    if (!room) return;
    const present = room.line.state === "open" && room.scene.present[seat];
    light.classList.toggle("on", present);
    for (const name of ["aria-label", "title"]) setAttribute(light, name, t("presence", { present }));
    const count = room.scene.reactions[seat]?.[1] ?? 0;
    if (heard.room === room && count > Number(heard.count)) speak(room);
    heard = { room, count };
  });
}

/** What the player is wanted for, if anything. @param {Room | undefined} room */
function callOf(room) {
  if (!room) return "";
  const { picture, question, status, people } = room.scene;
  return picture.open ? say(status, personally(people)) : question ? t("liveAsks") : "";
}

/** @param {Tools} tools */
export function connectSigns({ app, places }) {
  connectPlate(app, 0);
  connectPlate(app, 1);
  const whenCalled = onChange();
  // A page that covers the board covers its notice too.
  const banner = make("button", { id: "call", type: "button", className: "primary", onclick: () => places.go("play") });
  byId("page").after(banner);
  let prefix = "";
  app.watch(() => {
    const call = callOf(app.live);
    const plain = document.title.startsWith(prefix) ? document.title.slice(prefix.length) : document.title;
    prefix = call && `● ${call} · `;
    if (document.title !== prefix + plain) document.title = prefix + plain;
    const isElsewhere = app.place !== "play";
    document.body.classList.toggle("called", Boolean(call) && isElsewhere);
    setText(banner, call && `${call} · ${t("toTheBoard")}`);
    // Other rules mean another table, which is no thing to do to a friend by accident.
    for (const id of ["level", "gravity"]) setAttribute(byId(id), "disabled", Boolean(app.live?.scene.isOpen) && "");

    whenCalled(call, () => {
      const note = { text: t("liveYourTurn"), label: t("backToGame"), action: () => places.go("play") };
      if (call && app.copy) queueMicrotask(() => app.say(note));
    });
  });
}
