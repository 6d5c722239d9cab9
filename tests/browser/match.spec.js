import { expect, ROOT, test } from "./support.js";

test("a whole best of three, with a scene for each round", async ({ table, page }) => {
  await table.tab("Play");
  await table.choose("Match", "Best of 3");
  await table.button("Close").click();
  const scenes = new Set();
  const scene = () =>
    page
      .locator(".backdrop")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  for (const [score, next] of [
    [["1", "0"], "Next round"],
    [["1", "1"], "Next round"],
    [["2", "1"], "Rematch"],
  ]) {
    await expect.poll(async () => scenes.has(await scene())).toBe(false);
    scenes.add(await scene());
    await table.play("a1 a2 b1 b2 c1");
    await expect(page.locator(".wins")).toHaveText(score);
    if (next === "Rematch") await expect(table.status).toHaveText("Player 1 wins, and takes the match, 2–1!");
    await table.button(next).click();
  }
  await expect(page.locator(".wins")).toHaveText(["0", "0"]);
});

test("a clock warns, pauses, comes back paused, ignores the date, and runs out", async ({ table, page }) => {
  await page.clock.install();
  await page.reload();
  await table.tab("Play");
  await table.choose("Clock", "Your own seconds a move…");
  await table.field("Seconds").fill("0");
  await table.button("Set").click();
  await expect(page.getByRole("alert").filter({ hasText: "from 1 to 600" })).toBeVisible();
  await table.field("Seconds").fill("100");
  await table.button("Set").click();
  await page.clock.pauseAt(Date.now() + 600_000);
  await table.play("b2");
  await page.clock.fastForward(40_000);
  await page.clock.setSystemTime(0);
  await page.clock.runFor(100);
  const clock = page.getByRole("timer").nth(1);
  await expect(clock).toHaveText("1:00");
  await page.reload();
  await expect(table.status).toContainText("Paused");
  await page.clock.fastForward(500_000);
  await table.button("Resume").click();
  await page.clock.fastForward(55_000);
  await expect(clock).toHaveClass(/low/);
  await page.clock.fastForward(5000);
  await expect(table.status).toHaveText("Player 1 wins on time!");
});

test("a name that looks like HTML stays text, and pieces and the mute are remembered", async ({ table, page }) => {
  const name = "<img src=x onerror=a()>";
  await table.tab("Play");
  await table.field("Mute the sounds").check();
  await table.tab("Pieces");
  await table.field("Name").first().fill(name);
  await table.button("star").first().click();
  await page.locator("input[type=file]").nth(1).setInputFiles(`${ROOT}www/icon-512.png`);
  await table.play("a1 a2 b1 b2 c1");
  await page.reload();
  await expect(table.status).toHaveText(`${name} wins!`);
  await expect(table.cell("a1")).toHaveAttribute("aria-label", `a1, ${name}'s star`);
  await expect(table.cell("a2")).toHaveAttribute("aria-label", "a2, Player 2's picture");
  await expect(page.locator("#seat-1 canvas")).toBeVisible();
  await table.button("Review").click();
  await expect(page.locator(".finding")).toContainText(name);
  await expect(page.locator("img")).toHaveCount(0);
  await table.tab("Play");
  await expect(table.field("Mute the sounds")).toBeChecked();
});

test("a file that is no picture is refused by name", async ({ table, page }) => {
  await table.tab("Pieces");
  await page.locator("input[type=file]").first().setInputFiles(`${ROOT}Cargo.toml`);
  await expect(page.getByText("Cargo.toml is not a picture")).toBeVisible();
});

test("the move list steps through the game, and a game cut short is one click from resuming", async ({
  table,
  page,
}) => {
  await table.play("b2 a1 c3");
  await table.tab("Games");
  await table.button("1. b2").click();
  await table.button("Next move").click();
  await expect(table.pieces).toHaveCount(2);
  await table.button("Redo").click();
  await table.choose("Level", "Gomoku");
  await page.getByRole("button", { name: /3 in a row, 3 × 3/ }).click();
  await expect.poll(table.drawn).toEqual({ b2: "cross", a1: "disc", c3: "cross" });
});
