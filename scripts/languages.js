// Makes the `built:` modules of www/built.d.ts, so that adding a language is adding its file.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";

const FOLDER = resolve("www/locales");
const codes = readdirSync(FOLDER).map((name) => name.replace(/\.js$/, ""));

/**
 * One export of a language's file. The query makes it a module of its own, so that the others are left out of it.
 * @type {(code: string, part: string, name?: string) => string}
 */
const partOf = (code, part, name = part) => `{ ${part} as ${name} } from "./${code}.js?${part}";`;

/** @param {string} name */
function source(name) {
  if (name.endsWith("-words")) {
    const imports = codes.map((code) => `import ${partOf(code, name.split("-")[0], code)}`);
    return `${imports.join("")} export default { ${codes} };`;
  }
  if (name === "languages") {
    const loader = (/** @type {string} */ code) =>
      `${code}: { first: () => import("built:${code}-first"), rest: () => import("built:${code}-rest") }`;
    return `export default { ${codes.map(loader)} };`;
  }
  const [code, part] = name.split("-");
  return `export ${partOf(code, part)}`;
}

/** @type {import("esbuild").Plugin} */
export const languages = {
  name: "languages",
  setup(build) {
    build.onResolve({ filter: /^built:/ }, ({ path }) => ({ path: path.slice("built:".length), namespace: "built" }));
    build.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({ contents: source(path), resolveDir: FOLDER }));
  },
};
