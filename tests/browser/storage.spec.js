import { at, expect, test } from "./support.js";

test("a reload restores the board and Ninja's roll", async ({ table, page }) => {
  await table.choose("Level", "Ninja");
  await table.play("a1 b2");
  const roll = await page.locator("#playing").textContent();
  await page.reload();
  await expect(page.locator("#playing")).toHaveText(roll);
  await expect(table.field("Level")).toHaveValue("Ninja");
  await expect(table.pieces).toHaveCount(2);
});

test("a second tab follows the first", async ({ table, context, site }) => {
  const second = await at(await context.newPage()).open(site);
  await table.play("b2 a1");
  await expect(second.pieces).toHaveCount(2);
  await second.play("c3");
  await expect(table.pieces).toHaveCount(3);
});

test("a stale tab cannot overwrite newer play, and its own move is kept too", async ({ table, context, site }) => {
  const deaf = await context.newPage();
  await deaf.addInitScript(() => {
    for (const type of ["storage", "focus"]) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });
  const stale = await at(deaf).open(site);
  await table.play("b2 a1 c3");
  await stale.play("a3");
  await expect(stale.notice).toContainText("Another tab");
  await table.page.reload();
  await expect.poll(table.drawn).toEqual({ b2: "cross", a1: "disc", c3: "cross" });
  await table.tab("Games");
  await expect(table.page.getByRole("button", { name: /1 piece/ })).toBeVisible();
});

for (const [save, cause] of [
  ["connect-n save 1\ngarbage", "damaged"],
  ["connect-n save 99\nthe future", "newer version"],
]) {
  test(`a save that is ${cause} is set aside`, async ({ page, site }) => {
    await page.addInitScript((text) => localStorage.setItem("connect-n/save", text), save);
    const table = await at(page).open(site);
    await expect(table.notice).toContainText(cause);
    await table.play("b2");
    expect(await page.evaluate(() => Object.values(localStorage))).toEqual(
      expect.arrayContaining([save, expect.stringContaining("game cn1.")]),
    );
  });
}

const OBSTACLES = {
  denied: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [name, obstacle] of Object.entries(OBSTACLES)) {
  test(`with storage ${name}, play goes on and the page says so once`, async ({ page, site }) => {
    await page.addInitScript(obstacle);
    const table = await at(page).open(site);
    await expect(table.notice).toContainText("not letting games be saved");
    await table.play("a1 a2 b1 b2 c1");
    await expect(table.status).toContainText("wins");
    await expect(table.notice).toBeEmpty();
  });
}
