// `scripts/stress` sets STRESS=full. Otherwise these are the short versions.
import { expect, test } from "./support.js";

const FULL = process.env.STRESS === "full";
test.setTimeout(FULL ? 3_600_000 : 180_000);

/** Runs in the page: a seeded generator of whole numbers below its argument. */
function installRandom(seed) {
  let state = seed;
  window.below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  window.anyOf = (items) => items[window.below(items.length)];
}

test("random actions on the game object keep it whole, and its memory level", async ({ page, site }) => {
  await page.goto(new URL("../www/icon.svg", site).href);
  await page.evaluate(installRandom, 1);
  const result = await page.evaluate(
    async (count) => {
      const files = await import("../target/npm/connect-n.js");
      const [{ memory }, { Game }] = [await files.default(), files];
      const [game, choices, { below, anyOf }] = [new Game(), Game.choices(), window];
      const move = ({ rules }) => game.play(below(rules.width), below(rules.height));
      const reimport = ({ rules }) =>
        game.playOnFrom(files.inspect(anyOf(files.exportGame(game.link())).text, rules.notation).link);
      const actions = [
        () => game.undo(),
        () => game.redo(),
        () => game.restart(),
        () => game.setLevel(anyOf(choices.levels)),
        () => game.setGravity(below(2) === 0),
        () => game.setOpponent(anyOf([undefined, undefined, "Club"])),
        () => game.setBestOf(anyOf(choices.series)),
        () => game.setClock(anyOf(["off", "5s", "1m+1s"])),
        () => game.load(game.save()),
        () => game.openLink(game.link()),
        (view) => game.goTo(below(view.moves.length + 1)),
        (view) => view.recent.length && game.resume(below(view.recent.length)),
        (view) => view.thinking && game.reply(view.revision, "a1"),
        reimport,
      ];
      for (let step = 0; step < count; step += 1) {
        (below(4) ? move : anyOf(actions))(game.view());
        const { cells, moves, ply, opener, rules } = game.view();
        const seatAt = (name) => cells[(name.charCodeAt(0) - 97) * rules.height + Number(name.slice(1)) - 1] - 1;
        if (!moves.every((name, index) => seatAt(name) === (index < ply ? (opener + index) % 2 : -1)))
          return { brokenAt: step };
      }
      game.setOpponent();
      game.setClock("off");
      const sizes = [200, 1000].map((games) => {
        for (let played = 0; played < games; played += 1) {
          game.setRules("7x6/4+gravity");
          while (game.play(below(7)) !== "the game is over");
          game.view();
          game.save();
        }
        return memory.buffer.byteLength;
      });
      return { growth: sizes[1] - sizes[0] };
    },
    FULL ? 100_000 : 5000,
  );
  expect(result).toEqual({ growth: 0 });
});

/** Runs in the page: random actions through its own controls. */
async function actInPage(count) {
  const { below, anyOf } = window;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const key = (name) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: name, bubbles: true }));
  const skipped = /Download|Choose a file|Your picture|Copy link|Send|Reload|Back up|Restore/;
  const actions = [
    () => key(anyOf(["u", "u", "y", "r", "h", "4", "ArrowLeft", "Enter", "Escape"])),
    () =>
      anyOf(all("button:not(.pick), [type=checkbox]").filter((element) => !skipped.test(element.textContent)))?.click(),
    () => anyOf(all("button:not(.pick), nav a").filter((element) => !skipped.test(element.textContent))).click(),
    () => {
      const select = anyOf(all("select:not(#language)"));
      if (!select) return;
      select.selectedIndex = below(select.length);
      select.dispatchEvent(new Event("change"));
    },
    () => {
      const box = document.querySelector("textarea:not([readonly])");
      if (box) box.value = anyOf(["4453", "h8 i9", "[[0,1,0],[2,0,0],[0,0,0]]", "nonsense", "(;SZ[9];B[aa])"]);
      box?.dispatchEvent(new Event("input"));
    },
  ];
  for (let step = 0; step < count; step += 1) {
    if (below(2)) anyOf([...document.querySelectorAll("[role=gridcell]")]).click();
    else anyOf(actions)();
    await new Promise((resolve) => setTimeout(resolve, anyOf([0, 0, 0, 20])));
  }
}

/** Runs in the page: the cells' labels, and the board that the saved record gives. */
async function shownAndSaved() {
  const { default: init, Table } = await import("../www/pkg/table.js");
  await init();
  const table = new Table(1n);
  table.load(localStorage.getItem("connect-n/table"));
  const { cells, rules, pieces } = table.scene().picture;
  table.free();
  const saved = cells.flatMap((owner, index) => {
    const name = String.fromCharCode(97 + Math.floor(index / rules.height)) + ((index % rules.height) + 1);
    return owner ? [[name, pieces[owner - 1].icon]] : [];
  });
  const labels = [...document.querySelectorAll('[role=gridcell]:not([aria-label$="empty"])')].map(
    (cell) => cell.ariaLabel,
  );
  return {
    saved: Object.fromEntries(saved),
    shown: Object.fromEntries(labels.map((label) => [label.split(",")[0], label.split(" ").at(-1)])),
  };
}

test("random actions in the page, with resizes and reloads, leave the board equal to the record", async ({
  table,
  page,
}) => {
  const BATCH = 25;
  for (let batch = 0; batch < (FULL ? 10_000 : 400) / BATCH; batch += 1) {
    await page.evaluate(installRandom, batch * 7919 + 1);
    await page.evaluate(actInPage, BATCH);
    if (batch % 2) await page.reload();
    await table.go("Play");
    const { shown, saved } = await page.evaluate(shownAndSaved);
    expect(shown, `batch ${batch}`).toEqual(saved);
    if (batch % 3 === 1)
      await page.setViewportSize({ width: 360 + ((batch * 131) % 900), height: 400 + ((batch * 71) % 500) });
  }
});
