// Every sound is synthesised, so there is nothing to download.

/** @typedef {(audio: AudioContext) => void} Sound */

/** @type {AudioContext | undefined} */
let device;
/** @type {AudioBuffer | undefined} */
let hiss;
let touched = false;

/**
 * Plays a source with a quick rise and a natural decay. Times are in seconds from now.
 * @type {(source: AudioScheduledSourceNode, output: AudioNode, delay: number, seconds: number, loudness: number, rise: number) => void}
 */
function strike(source, output, delay, seconds, loudness, rise) {
  const audio = source.context;
  const start = audio.currentTime + delay;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + rise);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(volume).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @type {(audio: AudioContext, frequency: number, delay: number, seconds: number, loudness: number) => void} */
function tone(audio, frequency, delay, seconds, loudness) {
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  strike(source, source, delay, seconds, loudness, 0.004);
}

/**
 * Noise around a pitch.
 * @type {(audio: AudioContext, frequency: number, delay: number, seconds: number, loudness: number) => void}
 */
function rustle(audio, frequency, delay, seconds, loudness) {
  if (!hiss) {
    hiss = audio.createBuffer(1, 16384, audio.sampleRate);
    hiss.copyToChannel(
      Float32Array.from({ length: hiss.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 1.6 });
  strike(source, source.connect(filter), delay, seconds, loudness, seconds ** 2);
}

/**
 * One hard thing meeting another.
 * @type {(audio: AudioContext, frequency: number, delay: number, loudness: number) => void}
 */
function knock(audio, frequency, delay, loudness) {
  rustle(audio, 4 * frequency, delay, 0.04, 3 * loudness);
  tone(audio, frequency, delay, 0.07, loudness);
}

/** @type {(frequency: number, count: number, gap: number) => Sound} */
const rattle = (frequency, count, gap) => (audio) => {
  for (let hit = 0; hit < count; hit += 1) {
    knock(audio, frequency * (1 + Math.random() / 2), gap * (hit + Math.random() / 2), 0.12 - (0.08 * hit) / count);
  }
};

/** @type {(pitches: number[], gap: number, loudness?: number) => Sound} */
const tune =
  (pitches, gap, loudness = 0.13) =>
  (audio) => {
    for (const [step, pitch] of pitches.entries()) tone(audio, pitch, step * gap, 4 * gap, loudness);
  };

/** @satisfies {Record<string, Sound>} */
const SOUNDS = {
  paper(audio) {
    rustle(audio, 2800, 0, 0.19, 0.3);
    rustle(audio, 3600, 0.16, 0.2, 0.25);
  },
  rack(audio) {
    knock(audio, 420, 0, 0.2);
    knock(audio, 450, 0.14, 0.08);
    knock(audio, 470, 0.21, 0.03);
  },
  wood(audio) {
    knock(audio, 880, 0, 0.16);
    tone(audio, 210, 0, 0.1, 0.14);
  },
  empty: rattle(340, 12, 0.04),
  dice: rattle(620, 8, 0.09),
  win: tune([523, 659, 784, 1047], 0.1),
  matchWin: tune([392, 523, 659, 784, 659, 784, 1047, 1319], 0.12),
  loss: tune([392, 349, 294], 0.2, 0.08),
  draw: tune([440, 440], 0.16, 0.1),
  lowTime: tune([880, 880], 0.09),
};

/** `resume()` stays pending until a gesture, so it is never awaited. */
function wake() {
  if (device && device.state !== "running") device.resume().catch(() => {});
}

for (const type of ["click", "keydown"]) {
  const noted = () => {
    touched = true;
    // Safari starts audio only from within a gesture.
    wake();
  };
  addEventListener(type, noted, true);
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!(navigator.userActivation?.hasBeenActive ?? touched) || typeof AudioContext !== "function") return;
  const play = () => {
    device ??= new AudioContext();
    wake();
    SOUNDS[name](device);
  };
  // Opening the audio device is slow, and the piece should appear first.
  if (device) play();
  else setTimeout(play, 40);
}
