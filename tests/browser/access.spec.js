import axe from "../../scripts/node_modules/axe-core/axe.js";
import { expect, test } from "./support.js";

const LOOKS = {
  "a light desktop": {},
  "a dark phone": { colorScheme: "dark", viewport: { width: 360, height: 640 } },
  "200% zoom in forced colours": {
    forcedColors: "active",
    viewport: { width: 640, height: 400 },
    deviceScaleFactor: 2,
  },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test.describe(name, () => {
    test.use(look);
    test("axe-core finds nothing, and nothing runs off the side, in any panel", async ({ table, page }) => {
      await page.evaluate(axe.source);
      const audit = async (where) => {
        const { violations } = await page.evaluate(() => axe.run());
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          where,
        ).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where).toBe(true);
      };
      await audit("first screen");
      await table.play("a1 b2 b1 a3 c1");
      await table.button("Review").click();
      await table.button("Try again from here").waitFor();
      await audit("review");
      await table.button("Close").click();
      await table.tab("Play");
      await table.choose("Match", "Best of 3");
      await table.choose("Clock", "Your own minutes each…");
      await table.play("b2");
      for (const tab of ["Play", "Pieces", "Games", "Puzzles", "Help", "Share"]) {
        await table.tab(tab);
        await audit(tab);
      }
      await table.field("Game to import").fill("a1 a1");
      await table.field("Line length").waitFor();
      await audit("import");
      await table.button("Close").click();
      await table.choose("Level", "Custom");
      await table.field("Width").fill("0");
      await table.button("Hint").click();
      await table.button("Show move").waitFor();
      await audit("custom and hint");
    });
  });
}
