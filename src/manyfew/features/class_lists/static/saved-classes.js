// A teacher's saved classes, on the page of classes and plans.
import { ApiError, post } from "../../../web/static/js/api.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import {
  change,
  deleteButton,
  documentList,
  documentRow,
} from "../../../web/static/js/documents.js";
import { hint, labelled } from "../../../web/static/js/blocks.js";
import { byId, h } from "../../../web/static/js/dom.js";
import { button, select, submitted, tickBox } from "../../../web/static/js/parts.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { KEEP_IDS, classBody } from "./class-body.js";
import { classList, nameAndId, schoolIdOf } from "./class-list.js";
import { EXTRA_TIMES } from "./extra-time.js";

/** @import { Saved } from "../../../web/static/js/documents.js" */
/** @import { ListedStudent } from "./class-list.js" */

const done = documentList(byId("classes"), "class", classRow, say("None yet."));
byId("add-class").addEventListener("click", () => editClass());

/** @param {Saved} each */
function classRow(each) {
  const { students } = each.body;
  const note = students.some(schoolIdOf)
    ? sayCount("{count} student, with IDs", "{count} students, with IDs", students.length)
    : sayCount("{count} student, name only", "{count} students, names only", students.length);
  const loss = say(
    "Its list goes, with any IDs and e-mail addresses. Its lessons keep the names and the work, until you delete them too.",
  );
  return documentRow(
    each,
    note,
    button(say("Change"), () => editClass(each), "small"),
    button(say("Extra time"), () => editTimes(each), "small"),
    deleteButton(each, loss, done),
  );
}

/** @param {Saved} [earlier] */
function editClass(earlier) {
  const list = classList();
  if (earlier) list.show(earlier.body.students);
  const onsubmit = submitted(async (data) => {
    const students = await list.students();
    if (!students.length)
      throw new ApiError(400, say("Upload the class list, or paste its names."));
    const fields = { title: data.get("title"), body: classBody(students, data.has("keep_ids")) };
    await done(earlier ? change(earlier, fields) : post("/api/library/class", fields));
  });
  const title = { name: "title", required: true, maxlength: 60, placeholder: say("Period 3") };
  const fields = [
    labelled(say("Name"), h("input", { ...title, value: earlier?.title })),
    list.element,
    tickBox(KEEP_IDS, { name: "keep_ids", checked: Boolean(earlier?.body.keep_ids) }),
    h("p", {}, h("button", { class: "primary" }, say("Save the class"))),
  ];
  const heading = earlier ? say("Change the class") : say("Add a class");
  showDialog(heading, h("form", { class: "stack", onsubmit }, fields));
}

/** @param {Saved} each */
function editTimes(each) {
  /** @type {ListedStudent[]} */
  const students = each.body.students;
  const onsubmit = submitted((data) => {
    const times = data.getAll("time");
    const timed = students.map((student, line) => ({ ...student, extra_time: times[line] }));
    return done(change(each, { body: { ...each.body, students: timed } }));
  });
  const choices = students.map((student) => {
    const time = select({ name: "time" }, EXTRA_TIMES, student.extra_time ?? "usual");
    return h("label", { class: "row spread" }, h("span", {}, nameAndId(student)), time);
  });
  const save = h("p", {}, h("button", { class: "primary" }, say("Save")));
  const form = h("form", { class: "stack tight", onsubmit }, choices, save);
  const about = say(
    "It applies in this class’s next lessons, when a student picks their name. Classmates cannot tell.",
  );
  showDialog(say("Extra time"), hint(about), form);
}
