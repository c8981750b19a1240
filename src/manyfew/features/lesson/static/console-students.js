// What the host decides about single students.
import { hint, labelled, spreadRow } from "../../../web/static/js/blocks.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button, named, select, tickBox } from "../../../web/static/js/parts.js";
import { say, sayWith } from "../../../web/static/js/words.js";
import { classList } from "../../class_lists/static/class-list.js";
import { slot } from "./panels.js";
import { showForm, submitButton } from "./parts.js";

/** @import { ConsoleContext, Student } from "./types.js" */

/**
 * Who is not here, and what can be done about the class as a whole.
 * @param {ConsoleContext} context
 */
export function missing({ view, send }) {
  const late = view.students.filter((student) => student.late);
  const addList = () => {
    const { element, students } = classList();
    const add = async () =>
      send("/class-list", { class_list: (await students()).map(({ name }) => name) });
    showDialog(
      say("Add to the class list"),
      element,
      button(say("Add these students"), add, "primary"),
    );
  };
  const clear = () => send("/latecomers/clear", { ids: late.map(({ id }) => id) });
  const askToClear = () =>
    showDialog(
      say("Remove every latecomer?"),
      h("p", {}, named(late.map(({ name }) => name).join(", "))),
      hint(say("The seats and tables that were added for them go too.")),
      button(say("Remove them all"), clear, "danger"),
    );
  const rename = (/** @type {{id: string, name: string}} */ former) =>
    showForm(
      former.name,
      (fields) => changeStudent(send, former, fields),
      nameField(former.name),
      hint(say("What they played stays in the debrief, under this name.")),
      submitButton(say("Save")),
    );
  const absent = { names: named(view.absent.join(", ")) };
  const removed = {
    names: view.former.map((one) => button(one.name, () => rename(one), "quiet small")),
  };
  const adding = view.class_list.length ? say("Add to the class list") : say("Add a class list");
  return h(
    "div",
    { key: "missing", class: "row roll-call" },
    view.absent.length > 0 && h("p", { key: "absent" }, sayWith("Not here yet: {names}", absent)),
    view.former.length > 0 && h("p", { key: "removed" }, sayWith("Removed: {names}", removed)),
    button(adding, addList, "small"),
    late.length > 1 &&
      button(say("Remove {count} latecomers", { count: late.length }), askToClear, "small"),
  );
}

/**
 * Send a change with the values that it replaces, so that it cannot undo one from another window.
 * @type {(send: ConsoleContext["set"], student: {id: string} & Record<string, any>, change: object) => Promise<void>}
 */
export function changeStudent(send, student, change) {
  const replaces = Object.fromEntries(Object.keys(change).map((key) => [key, student[key]]));
  return send(`/students/${student.id}`, { ...change, replaces });
}

/** @param {string} name */
function nameField(name) {
  const input = h("input", { name: "name", value: name, required: true, maxlength: 60 });
  return labelled(say("Name"), input);
}

/** @type {(context: ConsoleContext, student: Student & Record<string, any>) => void} */
export function editStudent(context, student) {
  const { view, send, drop } = context;
  // Only what the host changed is sent, since the student may have changed the rest meanwhile.
  const save = (/** @type {Record<string, any>} */ fields) => {
    fields.handed_over = "handed_over" in fields;
    for (const name of ["line", "table"])
      if (name in fields) fields[name] = JSON.parse(fields[name]);
    const changes = Object.entries(fields).filter(([name, value]) => value !== student[name]);
    return changeStudent(send, student, Object.fromEntries(changes));
  };
  const warning = say(
    "Their device is shut out, and a bot takes their seat. What they have played stays in the debrief. Lock the lesson to keep them from joining again.",
  );
  const remove = button(say("Remove"), () => drop(`/students/${student.id}`), "danger");
  const ask = () => showDialog(say("Remove {name}?", student), h("p", {}, warning), remove);
  const lines = [["null", say("Nobody")], ...view.class_list.map((name, line) => [line, name])];
  showForm(
    student.name,
    save,
    nameField(student.name),
    lines.length > 1 &&
      labelled(say("On the class list as"), select({ name: "line" }, lines, student.line)),
    slot("studentFields", context, student),
    tickBox(say("Hand the seat to a bot"), { name: "handed_over", checked: student.handed_over }),
    spreadRow(submitButton(say("Save")), button(say("Remove from the lesson"), ask, "danger")),
  );
}
