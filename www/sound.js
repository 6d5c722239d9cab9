/** @import { App } from "./app.js" */

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {number[]} pitches in hertz, played one after another
 * @param {number} seconds the length of each
 */
function chime(pitches, seconds) {
  if (navigator.userActivation?.hasBeenActive === false || typeof AudioContext !== "function") return;
  audio ??= new AudioContext();
  // This stays pending until a gesture, so it is never awaited.
  if (audio.state === "suspended") audio.resume();
  let start = audio.currentTime;
  for (const frequency of pitches) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 1.6 * seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 1.6 * seconds);
    start += seconds;
  }
}

/** @param {App} app */
export function connectSound(app) {
  // Opening the audio device is slow the first time, and the piece should appear first.
  const play = (/** @type {number[]} */ pitches, /** @type {number} */ seconds) =>
    setTimeout(chime, 30, pitches, seconds);
  app.watch((view, previous) => {
    if (!previous || view.settings.muted || app.following) return;
    if (view.deal !== previous.deal) {
      if (view.settings.rolled && view.ply === 0) play([392, 494, 440, 587, 523, 784], 0.06);
    } else if (view.over && !previous.over) {
      if (view.winner === undefined) play([392, 392], 0.16);
      else play(view.series?.finished ? [523, 659, 784, 1047, 784, 1047] : [523, 659, 784], 0.11);
    } else if (view.ply === previous.ply + 1) {
      play([previous.turn ? 330 : 440], 0.07);
    } else if (view.seats[view.turn].timeIsLow && !previous.seats[view.turn].timeIsLow) {
      play([880, 880], 0.09);
    }
  });
}
