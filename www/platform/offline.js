/** Installs the service worker, and tells it which build this page runs so that it can drop the others. */
export function keepOffline() {
  try {
    const workers = navigator.serviceWorker;
    // Without one the game still works, though only online.
    workers.register("service-worker.js").catch(() => {});
    workers.controller?.postMessage(import.meta.url);
  } catch {
    // Browsers that deny storage, and plain http, have no service workers.
  }
}
