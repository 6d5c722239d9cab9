import { readFile } from "node:fs/promises";
import { parentPort } from "node:worker_threads";
import { Jobs } from "../../platform/jobs.js";

/** @param {URL} file */
const read = async (file) => new Uint8Array(await readFile(file));

const jobs = new Jobs({ post: (message) => parentPort?.postMessage(message), open: read, read, soon: setImmediate });
parentPort?.on("message", (order) => jobs.take(order));
