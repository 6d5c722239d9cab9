import { readFileSync } from "node:fs";
import axe from "../../scripts/node_modules/axe-core/axe.js";
import { at, expect, ROOT, test } from "./support.js";

const KEY = "connect-n/puzzles";
const sample = (name) => readFileSync(`${ROOT}tests/samples/${name}`, "utf8");
/** A Wednesday, so its puzzle is a defence, whose line in the bank ends with the answer. */
const WEDNESDAY = "2026-12-23T23:30:00+09:00";
const WEDNESDAYS_ANSWER = readFileSync(`${ROOT}www/learn/puzzles/daily.txt`, "utf8").split("\n")[3].split(" ").at(-1);

const speech = (page) => page.locator(".speech p").first();
const diary = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);
const saves = (page) => page.evaluate(() => history.state.puzzle.task.saves);
const solvedAtOnce = (page) => page.getByText(/^Solved at the first try: /);

async function choose(table, game, theme = "") {
  await table.go("Learn");
  await table.field("Theme").selectOption(theme);
  await table.page.locator("#puzzle-games").getByRole("button", { name: game }).click();
  await speech(table.page).waitFor();
}

async function openDaily(table) {
  await table.go("Learn");
  await table.page.locator("#daily-puzzle").click();
  await speech(table.page).waitFor();
}

async function shownMove({ page, button }) {
  await button("Show move").press("h");
  await expect(speech(page)).toContainText("green tick");
  return (await speech(page).textContent()).match(/Play (\w+),/)[1];
}

/** An empty cell in a column that has none of the `right` ones. */
const wrongCell = (page, right) =>
  page.locator(`[aria-label$=", empty"]${right.map((cell) => `:not([aria-label^="${cell[0]}"])`).join("")}`).first();

const USERS = { mouse: (locator) => locator.click(), keyboard: (locator) => locator.press("Enter") };

for (const [name, press] of Object.entries(USERS)) {
  test(`by ${name}: a puzzle, missed and then solved with help, leaves the game alone`, async ({ table, page }) => {
    await table.play("b2");
    await choose(table, "Tic-Tac-Four", "missed-fork");
    await expect(table.status).toContainText("to win in 2");
    await press(table.button("Hint"));
    await expect(speech(page)).toContainText("two threats at once");
    const solution = await shownMove(table);
    await press(wrongCell(page, [solution]));
    await press(table.button("Try again"));
    await press(table.cell(solution));
    await expect(table.status).toContainText("to win in 1");
    await page.reload();
    await expect(table.status).toContainText("to win in 1");
    await expect(page.getByText("Second person")).toBeHidden();
    await press(table.cell(await shownMove(table)));
    await expect(speech(page)).toContainText("Solved with help");
    await press(table.button("Next puzzle"));
    await expect(table.status).toContainText("to win in 2");
    await page.keyboard.press("r");
    await press(table.button("Back to Learn"));
    await expect(solvedAtOnce(page)).toContainText(": 0");
    await page.keyboard.press("Escape");
    await expect.poll(table.drawn).toEqual({ b2: "cross" });
  });
}

test("clean solutions raise the level, a slip outlasts a reload, and the next comes at once", async ({
  table,
  page,
}) => {
  await choose(table, "Four in a row", "good-defence");
  for (let solved = 0; solved < 2; solved += 1) {
    await table.play((await saves(page))[0]);
    await expect(speech(page)).toContainText("first try");
    await table.button("Next puzzle").click();
    await expect(speech(page)).toContainText("Careful!", { timeout: 1000 });
  }
  expect(await page.evaluate(() => localStorage.getItem("connect-n/table"))).toContain("puzzles 2 2,0,0,0");
  await wrongCell(page, await saves(page)).click();
  await table.button("Try again").waitFor();
  await page.reload();
  await table.play((await saves(page))[0]);
  await expect(speech(page)).toContainText("Solved in 2 tries");
  expect(await page.evaluate(() => localStorage.getItem("connect-n/table"))).toContain("puzzles 2 1,0,0,0");
  await page.goBack();
  await expect(solvedAtOnce(page)).toContainText(": 2");
});

test.describe("in Tokyo", () => {
  test.use({ timezoneId: "Asia/Tokyo" });

  test("the daily has one result in any tab, a line to share, and a new date at midnight", async ({
    table,
    page,
    context,
    site,
  }) => {
    await context.clock.setFixedTime(WEDNESDAY);
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, sample("puzzles-1.json")]);
    const other = await at(await context.newPage()).open(site);
    await openDaily(other);
    await openDaily(table);
    await expect(page.getByRole("heading", { name: "Puzzle of December 23" })).toBeVisible();
    for (const tab of [table, other]) {
      await tab.play(WEDNESDAYS_ANSWER);
      await expect(speech(tab.page)).toHaveText("Solved at the first try! Streak: 3 days.");
    }
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject();
    });
    await table.button("Share result").click();
    await expect(page.locator("#puzzle-text")).toHaveValue(
      `Connect-n daily puzzle, Dec 23, 2026: 🟩 Streak: 3 ${site}#learn`,
    );
    await table.go("Learn");
    await expect(solvedAtOnce(page)).toContainText(": 1");
    // It is still the 23rd in Greenwich.
    for (const [day, text] of [
      ["24", /Thursday, December 24, 2026\s+Streak: 3/],
      ["25", /Friday, December 25, 2026\s+The same for everyone/],
    ]) {
      await context.clock.setFixedTime(`2026-12-${day}T00:01:00+09:00`);
      await table.go("Learn");
      await expect(page.locator("#daily-puzzle")).toContainText(text);
    }
  });

  test("a backup's days are merged", async ({ table, page, context, friend }) => {
    await friend.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, sample("puzzles-1.json")]);
    await friend.go("Games");
    const download = friend.page.waitForEvent("download");
    await friend.page.getByRole("button", { name: "Back up" }).click();
    await context.clock.setFixedTime(WEDNESDAY);
    await openDaily(table);
    await table.play(WEDNESDAYS_ANSWER);
    await expect(speech(page)).toContainText("Streak: 1 day.");
    await table.go("Games");
    await page.locator("#page input[type=file]").setInputFiles(await (await download).path());
    await expect.poll(async () => Object.keys((await diary(page)).days)).toHaveLength(3);
    await table.go("Learn");
    await expect(page.locator("#daily-puzzle")).toContainText("Streak: 3 days.");
  });
});

test("a released save's puzzle and its progress carry over", async ({ table, page }) => {
  await page.addInitScript((save) => {
    localStorage.clear();
    localStorage.setItem("connect-n/save", save);
  }, sample("save-1-puzzle.txt"));
  await page.reload();
  await expect(speech(page)).toContainText("Win in 1 move!");
  await table.play("a4");
  await expect(speech(page)).toContainText("Solved");
  await table.go("Learn");
  await expect(solvedAtOnce(page)).toContainText(": 1");
});

test("a puzzle's link opens the same puzzle for a friend", async ({ table, page, friend }) => {
  await choose(table, "Gomoku", "missed-sequence");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject();
  });
  await table.button("Share this puzzle").click();
  await friend.follow(await page.locator("#puzzle-text").inputValue());
  await expect(speech(friend.page)).toContainText("Win in 3");
  await expect(friend.pieces).toHaveCount(await table.pieces.count());
});

test("the player's own rules are searched, and those without a puzzle say so", async ({ table, page }) => {
  await choose(table, /^3 in a row/);
  await expect(table.status).toContainText("to win in 2");
  await table.go("Play");
  await table.level("Custom");
  await table.field("In a row (n)").fill("1");
  await table.go("Learn");
  await page.getByRole("button", { name: /^1 in a row/ }).click();
  await expect(page.locator("#page")).toContainText("no puzzle");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("puzzles work offline", async ({ table, page, context }) => {
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    await openDaily(table);
    await choose(table, "Gomoku", "good-defence");
    await table.play((await saves(page))[0]);
    await expect(speech(page)).toContainText("first try");
  });
});

for (const look of [{ locale: "en" }, { locale: "es", colorScheme: "dark" }]) {
  test.describe(`on a small phone, in ${look.locale}`, () => {
    test.use({ ...look, viewport: { width: 360, height: 640 }, reducedMotion: "reduce" });

    test("axe-core finds nothing, and the board keeps its width", async ({ table, page, context }) => {
      await context.clock.setFixedTime("2026-12-23T12:00:00");
      await page.evaluate(axe.source);
      const isClean = async () => expect((await page.evaluate(() => axe.run())).violations).toEqual([]);
      await page.locator("nav a[href='#learn']").click();
      await page.locator("#daily-puzzle").waitFor();
      await isClean();
      await page.locator("#daily-puzzle").click();
      await speech(page).waitFor();
      await table.play("a1");
      await page.locator(".speech[data-phase=wrong]").waitFor();
      await isClean();
      expect((await page.locator("#canvas").boundingBox()).width).toBeGreaterThan(340);
      await table.play(WEDNESDAYS_ANSWER);
      await page.locator(".speech[data-phase=solved]").waitFor();
      await isClean();
    });
  });
}

test("a puzzle that is still being looked for does not land on a lesson", async ({ table, page }) => {
  await table.go("Learn");
  await page.route("**/analyst_bg.wasm", (route) => setTimeout(() => route.continue(), 500));
  await page
    .locator("#puzzle-games")
    .getByRole("button", { name: /^3 in a row/ })
    .click();
  await page.locator(".next-lesson").click();
  await page.waitForResponse("**/analyst_bg.wasm");
  await page.waitForTimeout(1000);
  await expect(page.getByRole("heading", { name: "Three in a row" })).toBeVisible();
});

test("a puzzle that is met again is judged afresh", async ({ table, page }) => {
  await choose(table, "Four in a row", "good-defence");
  const [answer] = await saves(page);
  await table.play(answer);
  await expect(speech(page)).toContainText("first try");
  await page.evaluate(() => history.replaceState({ puzzle: { ...history.state.puzzle, played: [] } }, ""));
  await page.reload();
  await table.button("Hint").click();
  await table.play(await shownMove(table));
  await expect(speech(page)).toContainText("Solved with help");
});
