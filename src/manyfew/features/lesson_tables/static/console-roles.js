// Seats, roles and observers. They are in dialogs, so that a glance gives nothing away.
import { hint, labelled, remark } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, named, select } from "../../../web/static/js/parts.js";
import { list, say } from "../../../web/static/js/words.js";
import { EXTRA_TIMES } from "../../class_lists/static/extra-time.js";
import { changeStudent } from "../../lesson/static/console-students.js";
import { erasToCome, sensitiveEras } from "../../lesson/static/eras.js";

/** @import { Child, ConsoleContext, Era, Student } from "../../lesson/static/types.js" */

/**
 * The button for the next era that has roles to assign, or that students may sit out.
 * @type {(context: ConsoleContext, onlyFor?: string | null) => Child}
 */
export function rolesButton({ view, facts, showLive }, onlyFor) {
  const toPlay = erasToCome(facts, view).filter(({ key }) => !view.skipped.includes(key));
  const era = toPlay.find(({ sensitive, assignable }) => sensitive || assignable.length > 0);
  if (!era || !view.joined || (onlyFor && onlyFor !== era.key)) return null;
  const title = era.sensitive
    ? say("Roles, and who only watches, in {title} (private)", era)
    : say("Roles in {title} (private)", era);
  return button(title, () => showLive(title, (context) => roleTable(context, era)));
}

/** @type {(context: ConsoleContext, era: Era) => HTMLElement} */
function roleTable({ view, set }, era) {
  const roles = era.assignable.map((role) => [
    role.id,
    role.favoured ? say("Favoured: {plural}", role) : role.plural,
  ]);
  const row = (/** @type {Student} */ student) => {
    const role = {
      "aria-label": say("Role of {name}", student),
      onchange: changed((role) => changeStudent(set, student, { role })),
    };
    const observes = h("input", {
      type: "checkbox",
      "aria-label": say("{name} only watches", student),
      checked: student.observes !== "never",
      onchange: changed((on) => changeStudent(set, student, { observes: on ? era.key : "never" })),
    });
    return h(
      "tr",
      { key: student.id },
      h("td", {}, student.table),
      h("th", { scope: "row" }, named(student.name)),
      roles.length > 0 &&
        h("td", {}, select(role, [["lot", say("At random")], ...roles], student.role)),
      era.sensitive && h("td", {}, observes),
    );
  };
  const headings = [
    say("Table"),
    say("Student"),
    roles.length > 0 && say("Role"),
    era.sensitive && say("Only watches"),
  ].map((text) => text && h("th", { scope: "col" }, text));
  const rows = [...view.students].sort((a, b) => (a.table ?? 0) - (b.table ?? 0)).map(row);
  const table = h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows));
  const rest = say(
    "Roles that you leave open are dealt at random. Each table needs at least one of each group, and gets it.",
  );
  return h("div", { class: "roles" }, roles.length > 0 && hint(rest), table);
}

/**
 * The fields of a student's dialog that say where and how they play.
 * @type {(context: ConsoleContext, student: Student) => Child}
 */
export function seatFields({ view, facts }, { table, observes, extra_time: time }) {
  const lobby = view.stage === "lobby";
  const last = Math.max(...view.students.map((student) => student.table ?? 0));
  // Once play has begun, only the numbers that somebody chose have a table.
  const tables = lobby ? Array.from({ length: last }, (_, n) => ({ number: n + 1 })) : view.tables;
  const places = tables.map((each) => [each.number, say("Table {number}", each)]);
  if (lobby) places.push([last + 1, say("A new table")]);
  const sensitive = sensitiveEras(facts, view);
  const titles = list(sensitive.map(({ title }) => title));
  // Any other value names a sensitive era, and stands for all of them.
  const some = ["never", "always"].includes(observes) ? sensitive[0]?.key : observes;
  const parts = [
    ["never", say("Plays")],
    [some, titles ? say("Only watches in {titles}", { titles }) : say("Plays")],
    ["always", say("Only watches, in every era")],
  ].filter(([value]) => value);
  const moving = say(
    "After a move, a bot keeps the old seat. They take a bot's seat, or join at the next era.",
  );
  return [
    labelled(say("Table"), select({ name: "table" }, places, table), !lobby && remark(moving)),
    labelled(
      say("Plays or watches (private)"),
      select({ name: "observes" }, parts, observes),
      remark(say("A bot plays for a student who only watches. The others are not told.")),
    ),
    labelled(say("Time to answer (private)"), select({ name: "extra_time" }, EXTRA_TIMES, time)),
  ];
}
