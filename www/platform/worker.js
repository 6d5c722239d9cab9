/** @import { Work } from "./thinker.js" */
import init, { Analyst } from "../pkg/analyst.js";

// Runs one job at a time, in slices, so that a newer message is seen at once.

const HEARTBEAT_MILLIS = 500;

const ready = init({ module_or_path: new URL("analyst_bg.wasm", import.meta.url) }).then(() => new Analyst());
const slices = new MessageChannel();
/** @type {{id: number, job?: Work}} */
let current = { id: 0 };
let heartbeat = 0;

/** A rejection raises no error event by itself, so the page is told. @param {unknown} error */
function die(error) {
  postMessage({ id: current.id, died: String(error) });
}

/**
 * A file that the analyst works better with, fetched when a job first wants it. Without it the answers are slower or
 * weaker, but still sound. So a job waits only so long, and after a failure the next job tries again.
 * @param {string} name
 * @param {number} patienceMillis
 * @param {(analyst: Analyst, bytes: Uint8Array) => void} load
 */
function extra(name, patienceMillis, load) {
  /** @type {Promise<ArrayBuffer> | undefined} */
  let download;
  let isLoaded = false;
  /** @param {typeof current} order */
  return async (order) => {
    if (isLoaded) return;
    try {
      download ??= fetch(new URL(name, import.meta.url)).then((response) => response.arrayBuffer());
      const analyst = await ready;
      const bytes = await Promise.race([download, new Promise((giveUp) => setTimeout(giveUp, patienceMillis))]);
      // Loading stops any work, which may by now be a newer job's.
      if (!bytes || order !== current) return;
      load(analyst, new Uint8Array(bytes));
      isLoaded = true;
    } catch {
      download = undefined;
    }
  };
}

const loadBook = extra("book.bin", 5000, (analyst, bytes) => analyst.loadBook(bytes));
const loadNetwork = extra("network.bin", 1000, (analyst, bytes) => analyst.loadNetwork(bytes));

/** Puzzles are proved, and the strengths below Champion never use it. @param {Work} job */
function wantsNetwork({ request }) {
  if (request.kind === "move") return request.strength === "Champion";
  return ["hint", "analysis", "review", "trial"].includes(request.kind);
}

/** @param {typeof current} order */
async function begin(order) {
  const { job } = order;
  const [analyst] = await Promise.all([
    ready,
    job?.wantsBook && loadBook(order),
    job && wantsNetwork(job) && loadNetwork(order),
  ]);
  if (order !== current) return;
  if (!job) return analyst.stop();
  const { request } = job;
  if (request.kind === "trial") analyst.tryMove(request);
  else if (request.kind === "query") analyst.rule(request);
  else analyst.ask(request);
  slices.port2.postMessage(order.id);
}

/** @param {number} id */
async function step(id) {
  const analyst = await ready;
  if (id !== current.id) return;
  const answer = analyst.advance();
  if (answer || !analyst.busy) postMessage({ id, answer, done: !analyst.busy });
  if (analyst.busy) slices.port2.postMessage(id);
  else clearInterval(heartbeat);
}

// Loading can fail before the first message has come to wait for it.
ready.catch(die);
slices.port1.onmessage = (event) => step(event.data).catch(die);
addEventListener("message", (event) => {
  current = event.data;
  clearInterval(heartbeat);
  if (current.job) heartbeat = setInterval(() => postMessage({ id: current.id }), HEARTBEAT_MILLIS);
  begin(current).catch(die);
});
