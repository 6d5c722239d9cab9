/** @import { Note } from "../app.js" */
/** @import { Places } from "../places.js" */
/** @import { Line } from "./line.js" */
/** @import { Room } from "./room.js" */
import { personally, say, t } from "../words.js";

/** Why the server has turned a socket away. @param {Line} line @returns {Note} */
export function refusalOf({ rejection }) {
  const text = t("liveRejected", { why: rejection });
  const isOurs = rejection === "oldProtocol" || rejection === "malformed" || rejection === "tooLarge";
  return isOurs ? { text, label: t("reload"), action: () => location.reload() } : { text };
}

/** @param {Room} room @returns {Note | undefined} */
function trouble({ line, seat, scene }) {
  if (line.rejection) return refusalOf(line);
  const matters = scene.phase !== "closed";
  if (line.state === "lost" && matters) return { text: t(seat.table.isWaiting ? "liveLostUnsent" : "liveLost") };
  return seat.unsaved && scene.isOpen && !scene.question ? { text: t("liveNotSaved") } : undefined;
}

/** Talk matters less than that the friend has gone. @param {Room} room @returns {Note | undefined} */
function news({ scene: { news, people, present, question } }) {
  if (!news) return undefined;
  const isTalk = ["liveProposed", "liveDeclined", "liveTookBack"].includes(news.key);
  return isTalk && !question && present.includes(false) ? undefined : { text: say(news, personally(people)) };
}

/** @param {Room} room @param {Places} places @returns {Note | undefined} */
function company({ scene, line }, places) {
  const { seat, phase, people, present, watchers, picture, series } = scene;
  if (seat === null) return { text: t("liveWatching") };
  if (line.state !== "open") return { text: t("connecting") };
  if (phase === "inviting") return { text: t("liveInviting") };
  const about = (/** @type {"liveAbsent" | "liveJoined"} */ key) => t(key, { seat: 1 - seat }, personally(people));
  if (!present[1 - seat]) return { text: about("liveAbsent") };
  if (picture.ply < 2 && !series?.round && phase === "playing") {
    const naming = people[seat].name ? {} : { label: t("addName"), action: () => places.go("invite") };
    return { text: about("liveJoined"), ...naming };
  }
  return watchers ? { text: t("liveWatchers", { count: watchers }) } : undefined;
}

/**
 * The most pressing thing that there is to say at a live table.
 * @param {Room} room
 * @param {Places} places
 * @returns {Note | undefined}
 */
export function noteOf(room, places) {
  const { scene, doubt } = room;
  if (doubt) return { text: t(doubt === "resign" ? "resignAsk" : "leaveAsk", scene) };
  return trouble(room) ?? news(room) ?? company(room, places);
}
