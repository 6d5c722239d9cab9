// `connectn serve` on a free port, with a database of its own. `cargo build` has to have made it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { ROOT } from "./support.js";

const PROGRAM = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/connectn");

export async function liveServer(flags = []) {
  const folder = mkdtempSync(`${tmpdir()}/connect-n-`);
  const common = ["serve", "--site", `${ROOT}dist`, "--database", `sqlite:${folder}/tables.sqlite`, ...flags];
  let child;
  const server = {
    address: "http://127.0.0.1:0/",
    /** After the first time, on the same port. */
    async start() {
      const listen = ["--listen", new URL(server.address).host];
      child = spawn(PROGRAM, [...common, ...listen], { stdio: ["ignore", "pipe", "ignore"] });
      server.address = String(await once(child.stdout, "data")).match(/http\S+/)[0];
    },
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "exit");
    },
    async close() {
      await server.kill();
      rmSync(folder, { recursive: true });
    },
  };
  await server.start();
  return server;
}
