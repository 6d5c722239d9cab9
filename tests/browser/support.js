import { fileURLToPath } from "node:url";
import { test as base, expect } from "../../scripts/node_modules/@playwright/test/index.mjs";
import { serve } from "../../scripts/server.js";

export { chromium } from "../../scripts/node_modules/@playwright/test/index.mjs";
export { expect, serve };

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const LAUNCH = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking", "--disable-quic"],
};

/** A player's view of the page: only what can be seen, clicked and typed. */
export function at(page) {
  const table = {
    page,
    status: page.getByRole("status").first(),
    notice: page.locator("#notice"),
    cell: (name) => page.locator(`[role=gridcell][aria-label^="${name},"]`),
    pieces: page.locator('[role=gridcell]:not([aria-label$=", empty"])'),
    button: (name) => page.getByRole("button", { name, exact: true }),
    field: (label) => page.getByLabel(label, { exact: true }),
    choose: (label, text) => table.field(label).selectOption({ label: text }),
    async open(address) {
      await page.goto(address);
      await page.getByRole("gridcell").first().waitFor();
      return table;
    },
    async play(moves) {
      for (const name of moves.split(" ")) await table.cell(name).click();
    },
    async tab(name) {
      if (!(await page.getByRole("tablist").isVisible())) await table.button("More").click();
      await page.getByRole("tab", { name }).click();
    },
    /** The canvas's colour at a point of each cell that a cross and a disc both cover, as "cross", "disc" or "empty". */
    drawn: () =>
      page.evaluate(() => {
        const canvas = document.getElementById("canvas");
        const box = canvas.getBoundingClientRect();
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const entries = [...document.querySelectorAll("[role=gridcell]")].map((cell) => {
          const { x, y, width } = cell.getBoundingClientRect();
          const [left, top] = [x - box.x, y - box.y].map((edge) =>
            Math.floor(((edge + 0.33 * width) * canvas.width) / box.width),
          );
          const [red, green] = data.subarray(4 * (top * canvas.width + left));
          return [cell.ariaLabel.split(",")[0], red > green + 80 ? "cross" : green > red + 70 ? "disc" : "empty"];
        });
        return Object.fromEntries(entries.filter((entry) => entry[1] !== "empty"));
      }),
  };
  return table;
}

export const test = base.extend({
  // The whole project is served, so that the site is always under a sub-path.
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve(ROOT, 0);
      await use(`${server.address}dist/`);
      server.close();
    },
    { scope: "worker" },
  ],
  /** The open page. Any uncaught error, breach of the security policy or request to another origin fails the test. */
  table: async ({ context, page, site }, use) => {
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on(
      "console",
      (message) => /Content Security Policy|panicked/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && faults.push(request.url()),
    );
    await use(await at(page).open(site));
    expect(faults).toEqual([]);
  },
});
