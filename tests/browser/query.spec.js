import { invite, test } from "./live-support.js";
import { expect } from "./support.js";

const FOUR = "?rules=7x6/4+gravity&opponent=club";

test("the query sets up the first game, and then leaves the address", async ({ table, page, site }) => {
  await table.open(`${site}${FOUR}&from=a-friend`);
  await expect(table.field("Level")).toHaveValue("Four in a row");
  await expect(table.field("Opponent")).toHaveValue("Club");
  expect(page.url()).toBe(`${site}?from=a-friend`);
  await table.playComputer("d1");
  await table.open(site + FOUR);
  await expect(table.pieces).toHaveCount(2);
  await table.open(`${site}?rules=9x9%2F5%2Bexact&opponent=none`);
  await expect(page.locator("#playing")).toHaveText("Exactly 5 in a row, 9 × 9");
  await expect(table.field("Opponent")).toHaveValue("");
  await table.open(`${site}?rules=ninja#learn`);
  await table.go("Play");
  await expect(table.field("Level")).toHaveValue("Ninja");
  await table.open(`${site}?opponent=Novice#_=_`);
  await expect(table.field("Opponent")).toHaveValue("Novice");
  await expect(table.field("Level")).toHaveValue("Ninja");
  expect(page.url()).toBe(site);
});

for (const query of [FOUR, "?opponent=Club"]) {
  test(`${query} keeps a saved match, with its own opponent`, async ({ table, site }) => {
    await table.setUp({ Match: "Best of 3" });
    await table.play("a1 a2 b1 b2 c1");
    await table.button("Next round").click();
    await table.play("b2");
    await table.open(site + query);
    await expect(table.pieces).toHaveCount(0);
    await table.button("Back to the match").click();
    await expect(table.pieces).toHaveCount(1);
    await expect(table.score).toHaveText(["1", "0"]);
    await expect(table.field("Opponent")).toHaveValue("");
  });
}

test("a bad query says why, and changes nothing", async ({ table, site }) => {
  await table.play("b2");
  for (const [query, cause] of [
    ["?rules=<i>4</i>", 'rules="<i>4</i>" cannot be used. Rules are written like'],
    ["?rules=7x6/9&opponent=Club", "n must be a whole number from 1 to 7"],
    ["?rules=7x6/4&opponent=Hard", "one of Novice, Casual"],
  ]) {
    await table.open(site + query);
    await expect(table.notice).toContainText(cause);
    await expect(table.pieces).toHaveCount(1);
    await expect(table.field("Opponent")).toHaveValue("");
  }
});

test("a link's own game comes before the query", async ({ table, friend }) => {
  await table.play("b2");
  await friend.follow((await table.send()).replace("#", `${FOUR}#`));
  await expect(friend.cell("b2")).not.toHaveAttribute("aria-label", "b2, empty");
  await expect(friend.field("Level")).toHaveValue("Beginner");
});

test("an open live table makes way for the query, and can be gone back to", async ({ host, server }) => {
  await invite(host);
  await host.open(server.address + FOUR);
  await expect(host.field("Level")).toHaveValue("Four in a row");
  await host.button("Back to the game").click();
  await expect(host.status).toHaveText("Waiting for a friend");
});
