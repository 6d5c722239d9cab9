import { expect, test } from "./support.js";

test("the worker's memory stays under 128 MiB through every kind of work on changing rules", async ({ page, site }) => {
  test.setTimeout(240_000);
  await page.goto(new URL("../www/icon.svg", site).href);
  const bytes = await page.evaluate(async () => {
    const { default: init, Analyst } = await import("./pkg/analyst.js");
    const [{ memory }, analyst] = [await init(), new Analyst()];
    analyst.loadBook(new Uint8Array(await (await fetch("../src/solver/book.bin")).arrayBuffer()));
    analyst.loadNetwork(new Uint8Array(await (await fetch("../src/engine/network/network.bin")).arrayBuffer()));
    const run = (request) => {
      analyst.start(request);
      for (let steps = 0; analyst.busy && steps < 8; steps += 1) analyst.step();
    };
    const boards = [
      "7x6/4+gravity",
      "15x15/5+exact",
      "19x19/12",
      "20x20/6+gravity",
      "3x3/3",
      "20x20/6",
      "20x20/20+exact",
    ];
    for (const rules of [...boards, ...boards]) {
      const game = `${rules} a1 b1 c1`;
      run({ kind: "move", game, strength: "Champion", millis: 150, seed: 1 });
      run({ kind: "puzzle", rules, moves: 5, seed: 1 });
      run({ kind: "review", game, names: ["A", "B"] });
      run({ kind: "analysis", game });
    }
    return memory.buffer.byteLength;
  });
  console.log(`The worker's memory: ${Math.round(bytes / 2 ** 20)} MiB`);
  expect(bytes).toBeLessThan(128 * 2 ** 20);
});
