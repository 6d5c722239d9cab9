import * as module from "../pkg/files.js";

/** @type {Promise<typeof module> | undefined} */
let loading;

/** The readers and writers of file formats, which are fetched when first used. */
export function files() {
  loading ??= module.default({ module_or_path: new URL("files_bg.wasm", import.meta.url) }).then(() => module);
  loading.catch(() => {
    loading = undefined;
  });
  return loading;
}
