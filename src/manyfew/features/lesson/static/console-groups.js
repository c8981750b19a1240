// The class in groups: a card for each that shows who needs the host, and a dialog to act from.
import { icon, theme } from "../../../web/static/art/art.js";
import { badge, remark } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, named } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { editStudent } from "./console-students.js";

/** @import { Child, ConsoleContext, Era, Student } from "./types.js" */

/**
 * @typedef {{name: string, student?: Student, note?: string | false}} Place a student's, or a bot's
 *
 * @typedef {object} Group students who sit together
 * @property {string} title
 * @property {Place[]} places
 * @property {Era} [era] that it plays
 * @property {string} [progress]
 * @property {Child} [notice] over its students
 * @property {() => Child} [details] under them, in its dialog
 */

/** @type {(student: Student) => Place} */
export const placeOf = (student) => ({ name: student.name, student });

/** @type {(context: ConsoleContext, groupsOf: (context: ConsoleContext) => Group[]) => HTMLElement} */
export function groupCards(context, groupsOf) {
  const open = (/** @type {string} */ title) =>
    context.showLive(title, (fresh) => {
      const group = groupsOf(fresh).find((each) => each.title === title);
      return [placeButtons(fresh, group?.places ?? []), group?.details?.()];
    });
  const cards = groupsOf(context).map((group) => card(group, () => open(group.title)));
  return h("div", { key: "tables", class: "class-tables" }, cards);
}

/** @type {(group: Group, onclick: () => void) => Child} */
function card({ title, places, era, progress, notice }, onclick) {
  if (!places.length) return null;
  const line = (/** @type {Place} */ { name, student, note }) =>
    h(
      "li",
      { key: student?.id, class: !student && "muted" },
      h("span", { class: "name" }, !student && icon("bot"), named(name)),
      student && status(student, note),
    );
  const opener = h("button", { class: "small", "aria-haspopup": "dialog", onclick }, title);
  const style = `card stack tight ${!progress && places.length > 8 ? "crowd" : ""}`;
  return h(
    "section",
    { key: title, class: style, "aria-label": title, ...(era && theme(era)) },
    h("header", { class: "row spread" }, h("h2", {}, opener), progress && remark(progress)),
    notice,
    h("ul", { class: "plain places" }, places.map(line)),
  );
}

/**
 * The one thing about a student that the host most needs to know, if there is any.
 * @type {(student: Student, note: Place["note"]) => Child}
 */
function status(student, note) {
  if (student.handed_over) return badge(say("bot plays"), "warning");
  if (student.handed_in) return badge(say("handed in"));
  return student.online ? note && badge(note, "warning") : badge(say("offline"), "error");
}

/**
 * The students, each as a button that opens what the host can do about them.
 * @type {(context: ConsoleContext, places: Place[]) => HTMLElement}
 */
export function placeButtons(context, places) {
  const item = (/** @type {Place} */ { name, student, note }) =>
    student &&
    h(
      "li",
      { key: student.id },
      button(name, () => editStudent(context, student), "small"),
      student.listed && !name.startsWith(student.listed) && remark(named(student.listed)),
      status(student, note),
    );
  return h("ul", { class: "plain student-buttons" }, places.map(item));
}
