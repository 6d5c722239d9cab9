/** @import { Work } from "./thinker.js" */
import init, { Analyst } from "../pkg/analyst.js";

// Runs one job at a time, in slices, so that a newer message is seen at once.

const HEARTBEAT_MILLIS = 500;

const ready = init({ module_or_path: new URL("analyst_bg.wasm", import.meta.url) }).then(() => new Analyst());
const slices = new MessageChannel();
/** @type {{id: number, job?: Work}} */
let current = { id: 0 };
/** @type {Promise<ArrayBuffer> | undefined} */
let bookBytes;
let hasBook = false;
let heartbeat = 0;

/** A rejection raises no error event by itself, so the page is told. @param {unknown} error */
function die(error) {
  postMessage({ id: current.id, died: String(error) });
}

/** @param {typeof current} order */
async function begin(order) {
  const analyst = await ready;
  if (order.job?.wantsBook && !hasBook) {
    try {
      bookBytes ??= fetch(new URL("book.bin", import.meta.url)).then((response) => response.arrayBuffer());
      const bytes = new Uint8Array(await bookBytes);
      if (order !== current) return;
      analyst.loadBook(bytes);
      hasBook = true;
    } catch {
      // Without the book the search is slower but still right. The next job tries again.
      bookBytes = undefined;
    }
  }
  if (order !== current) return;
  if (!order.job) return analyst.stop();
  const { request } = order.job;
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
