#!/usr/bin/env node
// Cargo's runner for tests/wasm.rs. wasm-bindgen's own serves them, and Playwright opens them, so no driver is needed.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { chromium, LAUNCH } from "./support.js";

const env = { ...process.env, NO_HEADLESS: "1", WASM_BINDGEN_TEST_ADDRESS: "127.0.0.1:0" };
const server = spawn("wasm-bindgen-test-runner", process.argv.slice(2), { env, stdio: ["ignore", "pipe", "inherit"] });

async function address() {
  for await (const line of createInterface(server.stdout)) {
    const found = /http:\S+/.exec(line);
    if (found) return found[0];
  }
  throw new Error("wasm-bindgen-test-runner served nothing.");
}

let browser;
try {
  const site = await address();
  server.stdout.resume();
  browser = await chromium.launch(LAUNCH);
  const page = await browser.newPage();
  page.on("pageerror", (error) => console.error(error));
  await page.goto(site);
  const report = await page.locator("#output", { hasText: "test result:" }).textContent({ timeout: 300_000 });
  console.log(report);
  process.exitCode = /test result: ok\. [1-9]/.test(report) ? 0 : 1;
} finally {
  await browser?.close();
  server.kill();
}
