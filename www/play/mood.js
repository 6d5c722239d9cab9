/** @import { Mood } from "../art/faces.js" */
/** @import { Message } from "../pkg/table.js" */

/**
 * How the computer in `seat` takes the state of play.
 * @param {Message} status
 * @param {number} seat
 * @returns {Mood}
 */
export function moodOf(status, seat) {
  if (status.key === "thinking") return "thinking";
  const winner = ["wins", "takesMatch", "solved"].includes(status.key) && "seat" in status ? status.seat : undefined;
  return winner === undefined ? "calm" : winner === seat ? "happy" : "sad";
}
