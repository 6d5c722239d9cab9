import * as module from "../pkg/library.js";

/** @typedef {typeof module} Library */

/** @type {Promise<Library> | undefined} */
let loading;

/** The Rust that the first move does not need: studies, the history and the file formats. */
export function loadLibrary() {
  loading ??= module.default({ module_or_path: new URL("library_bg.wasm", import.meta.url) }).then(() => module);
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
