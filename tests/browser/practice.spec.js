import { readFileSync } from "node:fs";
import { expect, test } from "./support.js";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

/** Loses to Novice at tic-tac-toe, with c2 unblocked at move 5, which also misses the win at c1. */
async function lose(table) {
  await table.scriptComputer("a2 b2 c2");
  await table.opponent("Novice");
  await table.playComputer("a1 b1 a3");
  await table.button("Play again").click();
}

async function win(table) {
  await table.scriptComputer("a2 b2");
  await table.playComputer("a1 b1 c1");
  await table.button("Play again").click();
}

const due = (table) => table.page.getByRole("button", { name: /Practise 1 moment/ }).first();
const nothingDue = (table) => table.page.getByText("Nothing is due now. 1 moment comes back later.");

async function comeBack(table, time) {
  await table.page.clock.setFixedTime(time);
  await table.page.reload();
}

test("a mistake comes back, soon after a failure and later after each success", async ({ table, page }) => {
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await lose(table);
  await table.go("Learn");
  await due(table).click();
  await expect(page.locator(".finding")).toContainText("Move 5: you played a3.");
  await table.play("c3");
  await expect(page.locator(".finding")).toContainText("there is a move that wins at once");
  await table.play("c1");
  await table.button("Next").click();
  await expect(page.getByText("You solved 0 of 1 at the first try.")).toBeVisible();
  await table.button("Back to Learn").last().click();
  await expect(nothingDue(table)).toBeVisible();

  await comeBack(table, start + 11 * MINUTE);
  await due(table).click();
  await page.reload();
  await expect(page.locator(".finding")).toContainText("Find a better move");
  await table.cell("c1").press("Enter");
  await table.button("Next").click();
  await expect(page.getByText("You solved 1 of 1")).toBeVisible();
  await table.button("Back to Learn").last().click();

  await comeBack(table, start + DAY / 2);
  await expect(nothingDue(table)).toBeVisible();
  await comeBack(table, start + 2 * DAY);
  await expect(due(table)).toBeVisible();
});

test("a shown answer is a failure, and the backup carries the schedule", async ({ table, page, friend }) => {
  await lose(table);
  await table.go("Learn");
  await due(table).click();
  await table.button("Show the answer").click();
  await page.getByRole("button", { name: /^Lesson: / }).click();
  await expect(page.locator(".speech")).toBeVisible();
  await table.go("Games");
  const [download] = await Promise.all([page.waitForEvent("download"), table.button("Back up").click()]);
  await friend.go("Games");
  const buffer = readFileSync(await download.path());
  await friend.page.locator("#backup").setInputFiles({ name: "mine.json", mimeType: "text/plain", buffer });
  await expect(friend.page.getByText("Added 1 game.")).toBeVisible();
  await friend.go("Learn");
  await expect(nothingDue(friend)).toBeVisible();
});

test("the progress screen says where to start, and then shows the record and what is getting rarer", async ({
  table,
  page,
}) => {
  const open = async () => {
    await table.go("Learn");
    await page.getByRole("button", { name: /^Your progress/ }).click();
  };
  await open();
  await expect(page.getByText("You have not finished a game against the computer yet.")).toBeVisible();
  await expect(page.locator(".suggestion")).toContainText("Start here");

  await table.go("Play");
  for (const play of [lose, lose, win, win]) await play(table);
  await open();
  await expect(page.getByRole("row", { name: "Pip 2 0 2" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Your mistakes" })).toContainText(
    "A missed win Rarer: from 1.0 to 0.0 a game.",
  );
  await expect(page.locator(".suggestion")).toContainText("Practise 1 moment");
  await page.goBack();
  await expect(page.getByRole("list", { name: /lessons$/ }).first()).toBeAttached();
});

test("in practice, r, h and the arrows are the exercise's, and Back returns to it from a lesson", async ({
  table,
  page,
}) => {
  await lose(table);
  await table.opponent("");
  await table.play("b2");
  await table.go("Learn");
  await due(table).click();
  await expect(page.locator(".finding")).toContainText("Find a better move");
  for (const key of ["r", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("[role=gridcell]:focus")).toHaveCount(1);
  await expect(table.pieces).toHaveCount(4);
  await page.keyboard.press("h");
  await page.getByRole("button", { name: /^Lesson: / }).click();
  await page.locator(".speech").waitFor();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Practice" })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect.poll(table.drawn).toEqual({ b2: "cross" });
});
