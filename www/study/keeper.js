/** @import { KeptStudy } from "../pkg/library.js" */
/** @import { Library } from "../platform/library.js" */
/** @import { StudyCopy } from "./copy.js" */
import { askToPersist, database } from "../platform/database.js";

// Keeps studies in the database. Each write first takes in what another tab has written, in the same transaction.

const CHANNEL = "connect-n studies";

/** A channel hears every other, so this reaches the keeper of this tab too. */
function announce() {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(null);
  channel.close();
}

/** @param {StudyCopy} copy */
const isUnsaved = (copy) => copy.scene.edits !== copy.saved.edits;

/** Takes the stored tree, where this tab has nothing of its own to add. @param {StudyCopy} copy */
async function catchUp(copy) {
  const stored = await keptStudy(copy.study.id);
  if (!stored || stored.text === copy.saved.text || isUnsaved(copy)) return;
  copy.edit((study) => {
    study.adopt(stored.text);
    copy.saved = { edits: study.scene().edits, text: stored.text };
  });
}

/** @param {StudyCopy} copy */
async function save(copy) {
  const { store, done } = (await database()).transaction("studies", "readwrite");
  const write = async () => {
    // A study that cannot be merged takes another id, which may be taken in its turn.
    for (let id = ""; id !== copy.study.id; ) {
      id = copy.study.id;
      const stored = await store.get(id);
      if (stored && stored.text !== copy.saved.text) copy.edit((study) => study.merge(stored.text));
    }
    const kept = copy.study.kept(Date.now());
    const saved = { edits: copy.scene.edits, text: kept.text };
    await store.put(kept);
    return saved;
  };
  [copy.saved] = await Promise.all([write(), done]);
  askToPersist();
  announce();
}

/** Brings studies and their stored copies into step, one at a time. */
export class Keeper {
  #tell;
  /** @type {Set<StudyCopy>} */
  #waiting = new Set();
  /** @type {Set<StudyCopy>} they are tried again with every later change, even once another study is open */
  #failed = new Set();
  #isBusy = false;

  /** @param {{failedOrMended: () => unknown, storeChanged: () => unknown}} listeners */
  constructor({ failedOrMended, storeChanged }) {
    this.#tell = failedOrMended;
    new BroadcastChannel(CHANNEL).onmessage = storeChanged;
  }

  get hasFailed() {
    return this.#failed.size > 0;
  }

  /** @param {StudyCopy} copy */
  async sync(copy) {
    for (const each of [...this.#failed, copy]) this.#waiting.add(each);
    if (this.#isBusy) return;
    this.#isBusy = true;
    // A set's loop also reaches what is added while it waits.
    for (const next of this.#waiting) {
      this.#waiting.delete(next);
      await (isUnsaved(next) ? this.#save(next) : catchUp(next).catch(() => {}));
    }
    this.#isBusy = false;
  }

  /** @param {StudyCopy} copy */
  async #save(copy) {
    const hadFailed = this.hasFailed;
    await save(copy).then(
      () => this.#failed.delete(copy),
      () => this.#failed.add(copy),
    );
    if (hadFailed !== this.hasFailed) this.#tell();
  }
}

/** @param {string} id */
export async function keptStudy(id) {
  return (await database()).get("studies", id);
}

/** Every kept study, the latest first. */
export async function keptStudies() {
  return (await (await database()).getAll("studies")).sort((a, b) => b.date - a.date);
}

/** @param {string} id */
export async function deleteStudy(id) {
  await (await database()).delete("studies", id);
  announce();
}

/**
 * Adds studies, all or none, and returns how many were news. One that is here already gains what it lacks.
 * @param {Library} library
 * @param {KeptStudy[]} studies
 */
export async function addStudies(library, studies) {
  const { store, done } = (await database()).transaction("studies", "readwrite");
  /** @type {(incoming: KeptStudy) => Promise<KeptStudy | undefined>} */
  const placed = async (incoming) => {
    const stored = await store.get(incoming.id);
    if (!stored) return incoming;
    const merged = library.mergeStudies(stored.text, incoming.text);
    return merged && merged.id !== stored.id ? placed(merged) : (merged ?? undefined);
  };
  const write = async () => {
    let added = 0;
    for (const incoming of studies) {
      const kept = await placed(incoming);
      if (!kept) continue;
      await store.put(kept);
      added += 1;
    }
    return added;
  };
  const [added] = await Promise.all([write(), done]);
  announce();
  return added;
}
