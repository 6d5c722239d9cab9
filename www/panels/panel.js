/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Coach } from "../coach.js" */
import { button, byId, make } from "../dom.js";
import { gamesPage } from "./games.js";
import { helpPage } from "./help.js";
import { piecesPage } from "./pieces.js";
import { playPage } from "./play.js";
import { puzzlesPage } from "./puzzles.js";
import { reviewPage } from "./review.js";
import { sharePage } from "./share.js";

/**
 * What a page of the panel may use.
 * @typedef {{app: App, board: Board, coach: Coach, close: () => void, review: () => void}} Tools
 */

/**
 * `update` is called with every change while the page is showing.
 * @typedef {{content: (Node | string)[], update?: () => void, leave?: () => void}} Page
 */

/**
 * The panel behind the More button. It sits beside or below the board, which stays playable.
 * @param {{app: App, board: Board, coach: Coach}} parts
 */
export async function createPanel(parts) {
  const sheet = make("link", { rel: "stylesheet", href: new URL("panels.css", import.meta.url).href });
  await new Promise((resolve) => document.head.append(Object.assign(sheet, { onload: resolve, onerror: resolve })));

  const tools = { ...parts, close, review };
  const [share, reviewing] = [sharePage(tools), reviewPage(tools)];
  /** @type {[string, Page][]} */
  const pages = [
    ["Play", playPage(tools)],
    ["Pieces", piecesPage(tools)],
    ["Games", gamesPage(tools)],
    ["Share", share],
    ["Puzzles", puzzlesPage(tools)],
    ["Help", helpPage()],
  ];
  const tabs = pages.map(([name, page]) =>
    Object.assign(
      button(name, () => show(page)),
      { role: "tab" },
    ),
  );
  const tabList = make("div", { role: "tablist", onkeydown: stepTabs }, ...tabs);
  const title = make("h2", {}, "Review");
  const body = make("div", { className: "page", tabIndex: 0 });
  const panel = byId("panel");
  const closer = Object.assign(button("×", close, "close"), { ariaLabel: "Close" });
  panel.append(make("div", { className: "panel-head" }, tabList, title, closer), body);

  /** @type {Page | undefined} */
  let current;
  let lastTab = 0;

  /** @param {Page} [page] nothing, to close the panel */
  function show(page) {
    const previous = current;
    current = page;
    if (previous !== page) previous?.leave?.();
    const tab = pages.findIndex((entry) => entry[1] === page);
    if (tab >= 0) lastTab = tab;
    tabs.forEach((element, index) => {
      element.ariaSelected = String(index === tab);
      element.tabIndex = index === tab ? 0 : -1;
    });
    panel.hidden = !page;
    tabList.hidden = tab < 0;
    title.hidden = tab >= 0;
    body.role = tab < 0 ? "region" : "tabpanel";
    body.ariaLabel = pages[tab]?.[0] ?? "Findings";
    body.replaceChildren(...(page?.content ?? []));
    body.scrollTop = 0;
    byId("more").ariaExpanded = String(Boolean(page));
    page?.update?.();
    if (page) (tabs[tab] ?? body).focus();
  }

  /** @param {KeyboardEvent} event */
  function stepTabs(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) show(pages[(lastTab + step + pages.length) % pages.length][1]);
  }

  function close() {
    const hadFocus = panel.contains(document.activeElement) || document.activeElement === document.body;
    show();
    if (hadFocus) byId("more").focus();
  }

  function review() {
    show(reviewing);
    reviewing.start();
  }

  document.addEventListener("keydown", (event) => event.key === "Escape" && current && close());
  parts.app.watch(() => current?.update?.());
  return {
    review,
    toggle() {
      if (current && current !== reviewing) return close();
      parts.app.say(undefined);
      show(pages[lastTab][1]);
    },
    /** @param {File} file */
    importFile(file) {
      show(share);
      share.readFile(file);
    },
  };
}
