/** @import { App, Note } from "../app.js" */
import { byId, make, onChange, setText } from "../dom.js";
import { personally, say, t } from "../words.js";
import { moodOf } from "./mood.js";

/** @param {App} app @returns {Note | undefined} */
function fromCoach(app) {
  const { coach, picture } = app.scene;
  if (coach === "looking") return { text: t(coach) };
  const hint = coach === "idea" || coach === "move" ? app.table.hint(picture.revision) : undefined;
  if (!hint) return undefined;
  if (coach === "move") return { text: say(hint.advice), estimate: hint.rating.kind === "estimate" };
  return { text: say(hint.idea), estimate: !hint.ideaProven, label: t("showMove"), action: () => app.do("hint") };
}

/** @param {App} app @returns {Note | undefined} */
function fromTable(app) {
  const { notice, offer, people, over, status } = app.scene;
  if (notice) {
    const text = say(notice, personally(people));
    return offer ? { text, label: say(offer), action: () => app.do("accept") } : { text };
  }
  const seat = people.findIndex(({ computer }) => computer);
  if (!over || seat < 0) return undefined;
  return { text: t("reaction", { strength: people[seat].computer, mood: moodOf(status, seat) }) };
}

/** The most pressing thing that there is to say. A failure comes first, as it holds the only way on. @param {App} app */
function noteOf(app) {
  if (app.copy) return app.note;
  // Its buttons do not say what a question is about.
  if (app.live) return (app.live.scene.question ? undefined : app.note) ?? app.live.note();
  const failure = app.scene.coach === "failed" && app.table.failure(app.scene.picture.revision);
  if (failure) return { text: say(failure), label: t("tryAgain"), action: () => app.do("retry") };
  return app.note ?? fromCoach(app) ?? fromTable(app);
}

/**
 * The line under the state of play, and the warning that stays for as long as saving fails.
 * @param {App} app
 */
export function connectNotice(app) {
  const notice = byId("notice");
  const whenChanged = onChange();
  /** @type {Note | undefined} */
  let note;
  app.watch(() => {
    setText(byId("warning"), app.unsaved ? t("cannotSave") : "");
    note = noteOf(app);
    whenChanged(note, () => {
      const badge = note?.estimate ? [make("span", { className: "badge" }, t("estimate")), " "] : [];
      const button = note?.label
        ? [make("button", { type: "button", onclick: () => note?.action?.() }, note.label)]
        : [];
      notice.replaceChildren(...(note ? [make("p", {}, ...badge, note.text), ...button] : []));
      byId("desk").classList.toggle("offering", Boolean(note?.label));
    });
  });
}
