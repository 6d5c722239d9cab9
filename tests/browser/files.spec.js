import { readFileSync } from "node:fs";
import { expect, ROOT, test } from "./support.js";

test("a paste shows what was assumed, which can be changed, and play goes on", async ({ table, page }) => {
  await table.play("b2");
  await table.go("Study");
  await table.unfold("Import");
  await table.field("Game to import").fill(readFileSync(`${ROOT}tests/cases/files/bad-floating.txt`, "utf8"));
  await expect(page.getByText("d2 floats")).toBeVisible();
  await expect(table.pieces).toHaveCount(1);
  await expect(table.field("Line length")).toHaveValue("4");
  await table.field("Pieces fall").uncheck();
  await table.button("Play on from this").click();
  await expect(page.getByRole("gridcell")).toHaveCount(42);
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
  await table.button("Open this game").click();
  await expect(table.status).toHaveText("Player 2 wins!");
  await table.go("Study");
  await table.unfold("Export");
  await table.choose("Format", "SGF");
  for (const [name, start] of [
    ["Download", "(;FF[4]GM[4]SZ[20]"],
    ["Download PNG", "\x89PNG"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), table.button(name).click()]);
    expect(readFileSync(await download.path(), "latin1").startsWith(start)).toBe(true);
  }
});

test("a win over the computer is exported and imported with its winner and pieces, here and elsewhere", async ({
  table,
  friend,
}) => {
  await table.scriptComputer("a1 b1 a3");
  await table.opponent("Novice");
  await table.go("Set up");
  await table.field("The computer moves first").check();
  await table.go("Play");
  await expect(table.pieces).toHaveCount(1);
  await table.playComputer("a2 b2 c2");
  await table.go("Study");
  const file = await table.field("Exported text").inputValue();
  await table.go("Play");
  await table.level("Gomoku");
  for (const end of [table, friend]) {
    await end.go("Study");
    await end.unfold("Import");
    await end.field("Game to import").fill(file);
    await end.button("Open this game").click();
    await expect(end.status).toHaveText("Player 1 wins!");
    await expect(end.cell("b2")).toHaveAttribute("aria-label", "b2, Player 1's cross");
    await end.go("Games");
    await expect(end.games).toHaveText([/You vs Pip \(Novice\)\s+You won/]);
  }
});
