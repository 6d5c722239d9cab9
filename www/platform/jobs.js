/** @import { Work } from "./thinker.js" */
import init, { Analyst } from "../pkg/analyst.js";

/** @typedef {{id: number, job?: Work}} Order */

/**
 * What a browser's worker and Node's do differently.
 * @typedef {object} Host
 * @property {(message: object) => void} post
 * @property {(file: URL) => Promise<Response | BufferSource>} open a WebAssembly module
 * @property {(file: URL) => Promise<Uint8Array>} read
 * @property {(work: () => void) => void} soon runs `work` at once, but after any message that is waiting
 */

/**
 * A file that the analyst works better with, read when a job first wants it. Without it the answers are slower or
 * weaker, but still sound. So a job waits only so long, and after a failure the next job tries again.
 * @typedef {object} Extra
 * @property {URL} file
 * @property {number} patienceMillis
 * @property {(job: Work) => boolean} isFor
 * @property {"loadBook" | "loadNetwork"} method
 * @property {Promise<Uint8Array>} [reading]
 * @property {boolean} [isLoaded]
 */

const HEARTBEAT_MILLIS = 500;

/** Puzzles are proved, and the strengths below Champion never use it. @param {Work} job */
function wantsNetwork({ request }) {
  const topic = request.kind === "consultation" ? request.topic : request;
  if (topic.kind === "move") return topic.strength.toLowerCase() === "champion";
  return ["hint", "analysis", "review", "trial"].includes(topic.kind);
}

/** The worker's end of a `Thinker`. It runs one job at a time, in slices, so that a newer order is seen at once. */
export class Jobs {
  #host;
  #ready;
  /** @type {Order} */
  #current = { id: 0 };
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #heartbeat;
  /** @type {Extra[]} each address is written out, so that bundlers find its file */
  #extras = [
    {
      file: new URL("./book.bin", import.meta.url),
      patienceMillis: 5000,
      isFor: (job) => job.wantsBook,
      method: "loadBook",
    },
    {
      file: new URL("./network.bin", import.meta.url),
      patienceMillis: 1000,
      isFor: wantsNetwork,
      method: "loadNetwork",
    },
  ];

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const module = host.open(new URL("./analyst_bg.wasm", import.meta.url));
    this.#ready = init({ module_or_path: module }).then(() => new Analyst());
    // Loading can fail before the first order has come to wait for it.
    this.#ready.catch(this.#die);
  }

  /** @param {Order} order */
  take(order) {
    this.#current = order;
    clearInterval(this.#heartbeat);
    if (order.job) this.#heartbeat = setInterval(() => this.#host.post({ id: order.id }), HEARTBEAT_MILLIS);
    this.#begin(order).catch(this.#die);
  }

  /** A rejection raises no error event by itself, so the page is told. @param {unknown} error */
  #die = (error) => this.#host.post({ id: this.#current.id, died: String(error) });

  /** @type {(extra: Extra, order: Order) => Promise<void>} */
  #load = async (extra, order) => {
    try {
      extra.reading ??= this.#host.read(extra.file);
      // The failure may come before anything waits for it.
      extra.reading.catch(() => {});
      const analyst = await this.#ready;
      const patience = new Promise((giveUp) => setTimeout(giveUp, extra.patienceMillis));
      const bytes = await Promise.race([extra.reading, patience]);
      // Loading stops any work, which may by now be a newer job's.
      if (!bytes || order !== this.#current) return;
      analyst[extra.method](bytes);
      extra.isLoaded = true;
    } catch {
      extra.reading = undefined;
    }
  };

  /** @param {Order} order */
  async #begin(order) {
    const { job } = order;
    const wanted = this.#extras.filter((extra) => job && !extra.isLoaded && extra.isFor(job));
    const [analyst] = await Promise.all([this.#ready, ...wanted.map((extra) => this.#load(extra, order))]);
    if (order !== this.#current) return;
    if (!job) return analyst.stop();
    const { request } = job;
    if (request.kind === "trial") analyst.tryMove(request);
    else if (request.kind === "query") analyst.rule(request);
    else if (request.kind === "consultation") analyst.consult(request);
    else analyst.ask(request);
    await this.#work(analyst, order);
  }

  /** @type {(analyst: Analyst, order: Order) => Promise<void>} */
  #work = async (analyst, order) => {
    do {
      await new Promise((resume) => this.#host.soon(() => resume(undefined)));
      if (order !== this.#current) return;
      const answer = analyst.advance();
      if (answer || !analyst.busy) this.#host.post({ id: order.id, answer, done: !analyst.busy });
    } while (analyst.busy);
    clearInterval(this.#heartbeat);
  };
}
