/** @import { Thread } from "../platform/thinker.js" */
import { startWorker } from "../platform/thinker.js";

/** Starts the worker of a package that may be on another origin, such as a CDN. @returns {Thread} */
export function startPackageWorker() {
  // Bundlers rewrite the address of a file, but may leave a bare `import.meta.url` as a path on the builder's disk.
  const here = new URL("./book.bin", import.meta.url);
  if (here.origin === location.origin) return startWorker();
  // A worker's own script must be of the page's origin, but what it imports need not.
  const source = `import ${JSON.stringify(new URL("worker.js", here))};`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  URL.revokeObjectURL(address);
  return worker;
}
