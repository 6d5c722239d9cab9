// Stands in for a static host: it compresses, sends no special headers, and has no live tables. Loopback only.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {string} root the folder to serve
 * @param {number} port 0 for any free one
 * @param {Record<string, string>} [extraHeaders]
 * @returns {Promise<{address: string, close: () => void}>}
 */
export function serve(root, port, extraHeaders = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname).replace(
        /\/$/,
        "/index.html",
      );
      const body = await readFile(join(root, normalize(path)));
      const gzip = /\bgzip\b/.test(String(request.headers["accept-encoding"]));
      const headers = {
        "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
        "Cache-Control": "no-cache",
        ...extraHeaders,
      };
      response
        .writeHead(200, gzip ? { ...headers, "Content-Encoding": "gzip" } : headers)
        .end(gzip ? gzipSync(body) : body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ address: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() });
    });
  });
}
