/** @import { Thread } from "../../platform/thinker.js" */
import { Worker } from "node:worker_threads";
import { consultant } from "../consultant.js";

/** One of Node's threads, in the shape of a browser's worker. @returns {Thread} */
function startThread() {
  // The program's own flags, such as --input-type, are not meant for this script.
  const thread = new Worker(new URL("./worker-node.js", import.meta.url), { execArgv: [] });
  /** @type {Thread & {onmessage: Function | null, onerror: Function | null}} */
  const worker = {
    onmessage: null,
    onerror: null,
    postMessage: (order) => thread.postMessage(order),
    terminate: () => void thread.terminate(),
  };
  thread.on("message", (data) => worker.onmessage?.call(worker, { data }));
  thread.on("error", (error) => worker.onmessage?.call(worker, { data: { died: String(error) } }));
  // An idle thread lets the program end. While there is work, the thinker's watchdog keeps it going.
  thread.unref();
  return worker;
}

export const { solve, bestMove, review, close } = consultant(startThread);
