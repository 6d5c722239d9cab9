// Bundles www/ into a static site. Everything that belongs to one build goes in a folder named by its hash.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const FIRST_LOAD_LIMIT = 100_000;
const out = process.argv[2];

/** @param {string[]} paths */
const read = (paths) => paths.map((path) => /** @type {[string, Uint8Array]} */ ([basename(path), readFileSync(path)]));

/**
 * @param {string[]} entryPoints
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entryPoints, options = {}) {
  const common = {
    bundle: true,
    minify: true,
    target: "es2022",
    outdir: "out",
    entryNames: "[name]",
    charset: /** @type {const} */ ("utf8"),
  };
  const { outputFiles, metafile } = await build({
    ...common,
    format: "esm",
    entryPoints,
    ...options,
    write: false,
    metafile: true,
  });
  return {
    files: outputFiles.map(({ path, contents }) => /** @type {[string, Uint8Array]} */ ([basename(path), contents])),
    metafile,
  };
}

const page = await bundle(["www/main.js"], { splitting: true });
const chunks = page.metafile.outputs["out/main.js"].imports.filter(({ kind }) => kind === "import-statement");
const modules = ["main.js", ...chunks.map(({ path }) => basename(path))];
const assets = new Map([
  ...page.files,
  ...(await bundle(["www/worker.js", "www/style.css", "www/panels/panels.css"])).files,
  ...(await bundle(["www/boot.js"], { format: "iife", external: ["./main.js"] })).files,
  ...read(["www/pkg/game_bg.wasm", "www/pkg/files_bg.wasm", "www/pkg/analyst_bg.wasm", "src/solver/book.bin"]),
]);
const site = new Map(
  read(["index.html", "manifest.webmanifest", "icon.svg", "icon-192.png", "icon-512.png"].map((name) => `www/${name}`)),
);
const [[, serviceWorker]] = (await bundle(["www/service-worker.js"], { format: "iife" })).files;

const hash = createHash("sha256").update(serviceWorker);
for (const [name, contents] of [...assets, ...site]) hash.update(name).update(contents);
const folder = `build-${hash.digest("hex").slice(0, 12)}`;
for (const [name, contents] of assets) site.set(`${folder}/${name}`, contents);

const decode = (/** @type {Uint8Array | undefined} */ bytes) => new TextDecoder().decode(bytes);
const preloads = [
  ...modules.map((name) => `<link rel="modulepreload" href="${folder}/${name}">`),
  `<link rel="preload" href="${folder}/game_bg.wasm" as="fetch" crossorigin>`,
];
const html = decode(site.get("index.html"))
  .replace(/"(style\.css|boot\.js)"/g, `"${folder}/$1"`)
  .replace("</head>", `${preloads.join("")}</head>`)
  .replace(/\n\s+/g, "\n");
const files = [...site.keys()].filter((name) => name !== "index.html");
site.set("index.html", Buffer.from(html));
site.set(
  "service-worker.js",
  Buffer.from(decode(serviceWorker).replace('"BUILD"', JSON.stringify(JSON.stringify({ folder, files })))),
);

// The folder may be anyone's, so only earlier builds are removed from it.
for (const name of existsSync(out) ? readdirSync(out) : []) {
  if (/^build-[0-9a-f]{12}$/.test(name)) rmSync(join(out, name), { recursive: true });
}
for (const [name, contents] of site) {
  mkdirSync(dirname(join(out, name)), { recursive: true });
  writeFileSync(join(out, name), contents);
}

const early = [...modules, "boot.js", "style.css", "game_bg.wasm"].map((name) => `${folder}/${name}`);
const first = new Set(["index.html", "manifest.webmanifest", "icon.svg", "service-worker.js", ...early]);
const totals = [true, false].map((isFirst) => {
  const sizes = [...site]
    .filter(([name]) => first.has(name) === isFirst)
    .map(([name, contents]) => ({ name, size: gzipSync(contents).length }));
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  console.log(`${isFirst ? "Up to the first move" : "On demand"}: ${(total / 1000).toFixed(1)} KB gzipped`);
  for (const { name, size } of sizes) console.log(`  ${(size / 1000).toFixed(1).padStart(6)}  ${basename(name)}`);
  return total;
});
if (totals[0] > FIRST_LOAD_LIMIT) throw new Error(`The first load is past its limit of ${FIRST_LOAD_LIMIT} bytes.`);
