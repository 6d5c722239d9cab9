import { expect, test } from "./host.js";
import { FULL, installRandom } from "./monkey.js";

/** Runs in the page: random clicks, calls, attributes and removals. Returns the first fault, if there is one. */
async function actOn(tag, count) {
  const { below, anyOf } = window;
  const home = tag.parentNode;
  const all = (selector) => [...tag.shadowRoot.querySelectorAll(selector)];
  const { default: init, Game, inspect } = await import("./target/npm/connect-n.js");
  await init();
  const click = () => anyOf(all("[role=gridcell]"))?.click();
  const actions = [
    () => anyOf(all("button"))?.click(),
    () => tag.play(anyOf(["a1", "b2", "d1", "z9"])).catch(() => {}),
    () => tag.undo(),
    () => tag.setAttribute("rules", anyOf(["3x3/3", "7x6/4+gravity", "Gomoku", "Ninja", "0x0"])),
    () => tag.setAttribute("position", anyOf(["", "", "a1 b1", "4453", "[[1,2],[0,0]]"])),
    () => tag.setAttribute("opponent", anyOf(["", "Novice", "Club", "Nobody"])),
    () => tag.toggleAttribute("computer-first"),
    () => (below(2) ? tag.remove() : home.append(tag)),
  ];
  for (let step = 0; step < count; step += 1) {
    (below(2) ? click : anyOf(actions))();
    if (below(4)) continue;
    await new Promise((resolve) => setTimeout(resolve, anyOf([0, 20])));
    home.append(tag);
    await tag.ready;
    const game = new Game();
    game.playOnFrom(inspect(tag.game).link);
    const recorded = game.view().cells.filter(Boolean).length;
    const shown = all('[role=gridcell]:not([aria-label$="empty"])').length;
    if (shown !== recorded) return { step, shown, recorded };
  }
  return undefined;
}

test("random use of the element leaves its board equal to its game, and no worker behind", async ({ host, page }) => {
  test.setTimeout(FULL ? 3_600_000 : 180_000);
  const [{ element }] = await host("<connect-n></connect-n>");
  const tag = await element.elementHandle();
  await page.evaluate(installRandom, 1);
  expect(await tag.evaluate(actOn, FULL ? 10_000 : 600)).toBeUndefined();
  await tag.evaluate((each) => each.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});
