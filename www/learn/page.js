/** @import { Page, Tools } from "../pages.js" */
/** @import { Wanted } from "./puzzles/room.js" */
/** @import { Screen } from "./screens.js" */
import { html } from "lit-html";
import { Classroom } from "./classroom.js";
import { connectLessonKeys } from "./lesson-keys.js";
import { lessonLists, lessonsHeading, nextLessonCard } from "./lesson-list.js";
import { lessonPanel } from "./lesson-panel.js";
import { puzzlePanel } from "./puzzles/panel.js";
import { PuzzleRoom } from "./puzzles/room.js";
import { puzzleSection } from "./puzzles/section.js";
import { Screens } from "./screens.js";

/**
 * The lessons and puzzles on offer.
 * @param {Tools} tools
 * @returns {Page}
 */
export function learnPage(tools) {
  const { app, library } = tools;
  const room = new PuzzleRoom(tools);
  // A puzzle that is still on its way must not land on what has been chosen since.
  const classroom = new Classroom(tools, () => room.leave());
  const screens = new Screens(tools, () => room.leave());
  let isHere = false;
  connectLessonKeys(() => (classroom.lesson ?? room.open)?.copy ?? screens.exercise);
  addEventListener("popstate", () => isHere && location.hash === "#learn" && show(history.state ?? {}));

  /** @param {{lesson?: string, screen?: Screen, puzzle?: Wanted}} where none of them, for the lists */
  function show({ lesson, screen, puzzle }) {
    screens.leave();
    room.leave();
    classroom.show(lesson);
    screens.show(lesson ? undefined : screen);
    room.show(puzzle);
  }

  const offers = () => html`
      ${lessonsHeading()}${nextLessonCard(library, classroom)}${screens.cards()}
      ${puzzleSection(tools, room)}
      ${lessonLists(library, classroom)}`;

  return {
    title: "placeLearn",
    template() {
      if (room.open) return puzzlePanel(app, room, room.open);
      return classroom.lesson ? lessonPanel(app, classroom, classroom.lesson) : (screens.template() ?? offers());
    },
    enter({ lesson, screen, puzzle }) {
      if (isHere && (lesson || screen || puzzle)) history.pushState(null, "");
      // A reload or Back returns to its lesson, but choosing Learn during one leads to the list.
      show(lesson || screen || puzzle || isHere ? { lesson, screen, puzzle } : (history.state ?? {}));
      isHere = true;
    },
    leave() {
      isHere = false;
      room.leave();
      classroom.leave();
      screens.leave();
    },
  };
}
