import { readFileSync } from "node:fs";
import { at, expect, ROOT, test } from "./support.js";

const fakeShareSheet = () => {
  navigator.share = async ({ url }) => {
    window.shared = url;
  };
};

test("two people play by link, through the share sheet", async ({ table, page, browser }) => {
  await table.play("b2");
  await table.tab("Share");
  const friend = await at(await browser.newPage()).open(await table.field("Link").inputValue());
  await expect(friend.notice).toContainText("Playing by link");
  await friend.play("a1");
  await friend.page.reload();
  await friend.page.evaluate(fakeShareSheet);
  await friend.button("Send your move").click();
  await page.goto(await friend.page.evaluate(() => window.shared));
  await expect.poll(table.drawn).toEqual({ b2: "cross", a1: "disc" });
  await friend.page.close();
});

test("a cut-off link is reported and the game stays", async ({ table, page }) => {
  await table.play("b2");
  await table.tab("Share");
  await page.goto((await table.field("Link").inputValue()).slice(0, -3));
  await expect(table.notice).toContainText("cut off");
  await expect(table.pieces).toHaveCount(1);
});

test("a paste shows what was assumed, which can be changed, and play goes on", async ({ table, page }) => {
  await table.play("b2");
  await table.tab("Share");
  await table.field("Game to import").fill(readFileSync(`${ROOT}tests/cases/files/bad-floating.txt`, "utf8"));
  await expect(page.getByText("d2 floats")).toBeVisible();
  await expect(table.pieces).toHaveCount(1);
  await expect(table.field("Line length")).toHaveValue("4");
  await table.field("Pieces fall").uncheck();
  await table.button("Play on from this").click();
  await table.play("g6");
  await expect(table.field("Level")).toHaveValue("Tic-Tac-Four");
  await expect.poll(table.drawn).toEqual({ a1: "cross", d2: "disc", g6: "cross" });
});

test("a dropped UTF-16 file is read, and exports come back as files", async ({ table, page }) => {
  const bytes = [...Buffer.from(`\ufeff${readFileSync(`${ROOT}tests/cases/files/gomoku.psq`, "utf8")}`, "utf16le")];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "game.psq"));
    return transfer;
  }, bytes);
  await page.dispatchEvent("#stage", "drop", { dataTransfer });
  await table.button("Play on from this").click();
  await expect(table.status).toHaveText("Player 2 wins!");
  await table.tab("Share");
  await table.choose("Format", "SGF");
  for (const [name, start] of [
    ["Download", "(;FF[4]GM[4]SZ[20]"],
    ["Download PNG", "\x89PNG"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), table.button(name).click()]);
    expect(readFileSync(await download.path(), "latin1").startsWith(start)).toBe(true);
  }
});
