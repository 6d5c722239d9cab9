import { App } from "./app.js";
import { Board } from "./board/board.js";
import { connectCoach } from "./coach.js";
import { connectControls } from "./controls.js";
import { byId } from "./dom.js";
import { connectKeys } from "./keys.js";
import { connectLinks } from "./links.js";
import { connectNotice } from "./notice.js";
import { keepOffline } from "./offline.js";
import init, { Game } from "./pkg/game.js";
import { connectScoreboard } from "./scoreboard.js";
import { connectSound } from "./sound.js";
import { connectStorage } from "./storage.js";

export async function start() {
  await init({ module_or_path: new URL("game_bg.wasm", import.meta.url) });
  const app = new App(new Game());
  connectNotice(app);
  connectStorage(app);
  connectControls(app);
  connectScoreboard(app);
  connectSound(app);
  const board = new Board(app);
  const coach = connectCoach(app);
  connectKeys(app, board.grid);
  connectLinks(app);

  // What the first move does not need is fetched when it is first wanted.
  /** @type {ReturnType<typeof import("./panels/panel.js").createPanel> | undefined} */
  let panel;
  /** @param {(panel: Awaited<ReturnType<typeof import("./panels/panel.js").createPanel>>) => void} action */
  const withPanel = (action) =>
    app.load(import("./panels/panel.js"), async ({ createPanel }) => {
      panel ??= createPanel({ app, board, coach });
      action(await panel);
    });
  byId("more").onclick = () => withPanel((panel) => panel.toggle());
  byId("review").onclick = () => withPanel((panel) => panel.review());
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    withPanel((panel) => panel.importFile(file));
  });
  app.watch((view, previous) => {
    if (view.series?.round === previous?.series?.round && view.series?.finished === previous?.series?.finished) return;
    document.body.classList.toggle("in-match", Boolean(view.series));
    app.load(import("./backdrop.js"), ({ showBackdrop }) => showBackdrop(app.view, Boolean(previous)));
  });

  app.begin();
  keepOffline();
}
