// Playwright cannot drive a stock Firefox, so this goes through Puppeteer and WebDriver BiDi.
import { createRequire } from "node:module";
import { expect, ROOT, test } from "./support.js";

const puppeteer = createRequire(`${ROOT}scripts/`)("puppeteer-core");

test("the main flows work in Firefox", async ({ site }) => {
  test.setTimeout(240_000);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 120_000 });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(error));
    const click = (selector) => page.locator(selector).click();
    const shows = (selector, text) =>
      expect.poll(() => page.$eval(selector, (element) => element.textContent).catch(() => "")).toContain(text);
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(site);
    for (const cell of "a1 b2 b1 a3 c1".split(" ")) await click(`[aria-label^="${cell},"]`);
    await shows("#status", "Player 1 wins");
    await click("#review");
    await shows(".finding", "did not block it");

    await page.keyboard.press("Escape");
    await page.select("#level", "Four in a row");
    await page.select("#opponent", "Champion");
    await page.keyboard.press("4");
    await shows("#spoken", "Computer played");
    await page.reload();
    await page.waitForSelector(`[aria-label="d1, Player 1's cross"]`);
    await click("#hint");
    await shows("#notice", "Show move");

    await click('[href="#games"]');
    await shows(".history", "Player 1 won");
    await click('[href="#study"]');
    await click("#import summary");
    await page.locator("textarea:not([readonly])").fill("h8 h9 i9");
    await shows("#panel", "3 pieces");
    await click("::-p-text(Play on from this)");
    await shows("#playing", "15 × 15");
    await click('[href="#learn"]');
    // The date decides whether the task is to win or to defend, and these steps suit both.
    await click("#daily-puzzle");
    await click(".lesson-actions ::-p-text(Hint)");
    await click(".lesson-actions ::-p-text(Show move)");
    await shows(".speech", "where the green tick is");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
