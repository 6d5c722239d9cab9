import { Jobs } from "./jobs.js";

// A timer would wait at least 4 ms between slices, and a message does not.
const slices = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
slices.port1.onmessage = () => waiting.shift()?.();

const jobs = new Jobs({
  post: (message) => postMessage(message),
  open: (file) => fetch(file),
  read: async (file) => new Uint8Array(await (await fetch(file)).arrayBuffer()),
  soon(work) {
    waiting.push(work);
    slices.port2.postMessage(null);
  },
});
addEventListener("message", (event) => jobs.take(event.data));
