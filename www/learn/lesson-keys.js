/** @import { Classroom } from "./classroom.js" */
/** @import { LessonCopy } from "./lesson-copy.js" */
import { byId } from "../dom.js";

export function focusBoard() {
  /** @type {HTMLElement} */ (document.querySelector('#grid [tabindex="0"]')).focus({ preventScroll: true });
}

/** @type {(event: KeyboardEvent, copy: LessonCopy) => (() => void) | undefined} */
function actionFor({ key, target }, copy) {
  if (key.toLowerCase() === "r") return () => copy.restart();
  if (key.toLowerCase() === "h") return () => copy.reveal();
  const isInPanel = target instanceof Node && byId("page").contains(target);
  return key.startsWith("Arrow") && isInPanel && !copy.isSolved ? focusBoard : undefined;
}

/**
 * During a lesson, these keys are its own. They are taken before the table can see them, or `r` would restart its game.
 * @param {Classroom} classroom
 */
export function connectLessonKeys(classroom) {
  const pressed = (/** @type {KeyboardEvent} */ event) => {
    const isPlain = event.key && !event.ctrlKey && !event.metaKey && !event.altKey;
    const action = isPlain && classroom.lesson && actionFor(event, classroom.lesson.copy);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };
  document.addEventListener("keydown", pressed, { capture: true });
}
