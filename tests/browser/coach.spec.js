import { expect, test } from "./support.js";

const USERS = {
  mouse: { press: (locator) => locator.click() },
  keyboard: { press: (locator) => locator.press("Enter") },
};

for (const [name, { press }] of Object.entries(USERS)) {
  test(`by ${name}: a lost game, its review, and another try`, async ({ table, page }) => {
    for (const cell of "a1 b2 b1 a3 c1".split(" ")) await press(table.cell(cell));
    await press(table.button("Review"));
    const words = page.locator(".finding [aria-live]").first();
    await expect(words).toContainText("The deciding move Proven");
    await expect(words).toContainText(
      "Move 4: Player 2 played a3. Player 1 threatened to win at c1, and this does not block it.",
    );
    await press(table.button("Step through ›"));
    await expect(page.getByText("1 of 2: Player 2 plays a3.")).toBeVisible();
    const graph = page.getByRole("slider");
    await (name === "mouse" ? graph.click({ position: { x: 3, y: 9 } }) : graph.press("Home"));
    await expect(table.pieces).toHaveCount(0);
    await press(table.button("Try again from here"));
    await press(table.cell("c1"));
    await expect(table.cell("a3")).toHaveAttribute("aria-label", "a3, Computer's cross");
    await table.tab("Games");
    await expect(page.getByRole("button", { name: /5 pieces, finished/ })).toBeVisible();
  });

  test(`by ${name}: a puzzle, missed and then solved with hints`, async ({ table, page }) => {
    await table.tab("Puzzles");
    await press(page.getByRole("button", { name: /^Tic-Tac-Four/ }));
    await expect(table.status).toContainText("to win in 2");
    const hinted = async () => {
      await press(table.button("Hint"));
      await press(table.button("Show move"));
      await expect(table.notice).toContainText("Proven Play");
      return (await table.notice.textContent()).match(/Play (\w+):/)[1];
    };
    const solution = await hinted();
    await press(page.locator(`[aria-label$=", empty"]:not([aria-label^="${solution},"])`).first());
    await expect(table.status).toContainText("Not that way");
    await press(table.button("Try again"));
    await press(table.cell(solution));
    await expect(table.status).toContainText("to win in 1");
    await press(table.cell(await hinted()));
    await expect(table.status).toContainText("Solved!");
    await press(table.button("Next puzzle"));
    await expect(table.status).toContainText("to win in 2");
  });
}

test("closing a review puts the finished game back", async ({ table, page }) => {
  await table.play("a1 b2 b1 a3 c1");
  await table.button("Review").click();
  await expect(table.pieces).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(table.status).toHaveText("Player 1 wins!");
});

test("analysis is off until asked for, and then marks every move", async ({ table, page }) => {
  await table.play("a1 a2 b1");
  await table.tab("Play");
  await expect(page.locator("[role=gridcell][title*=in]")).toHaveCount(0);
  await page.getByLabel("Analysis").check();
  await expect(table.cell("c1")).toHaveAccessibleDescription("loses in 2");
  await page.getByLabel("Analysis").uncheck();
  await expect(page.locator("[role=gridcell][title*=in]")).toHaveCount(0);
});

test("rules without a puzzle say so", async ({ table, page }) => {
  await table.choose("Level", "Custom");
  await table.field("In a row (n)").fill("1");
  await table.tab("Puzzles");
  await page.getByRole("button", { name: /^1 in a row/ }).click();
  await expect(table.notice).toContainText("no puzzle");
});
