// Saved classes on the set-up page: choosing one, and saving the list that is shown.
import { post } from "../../../web/static/js/api.js";
import { hint } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { change, saved } from "../../../web/static/js/documents.js";
import { h } from "../../../web/static/js/dom.js";
import { formMemory } from "../../../web/static/js/form-memory.js";
import { changed, select, tickBox } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { KEEP_IDS, classBody } from "./class-body.js";

/** @import { Saved } from "../../../web/static/js/documents.js" */
/** @import { ListedStudent } from "./class-list.js" */

/**
 * @typedef {object} Page what this panel needs of the set-up page
 * @property {() => void} redraw
 * @property {() => Promise<ListedStudent[]>} students
 * @property {(students: ListedStudent[]) => void} showStudents
 */

/** Across a reload the browser keeps only which class it is, and never its students. */
const memory = formMemory("saved_class");
/** @type {Saved[]} */
let classes = [];
/** @type {Page} */
let page;

/** @returns {{id: string, name: string, keepIds: boolean}} a saved class, or a name to save under */
const choice = () => ({ id: "", name: "", keepIds: false, ...memory.get() });
const picked = () => classes.find(({ id }) => id === choice().id);

/** @param {Partial<ReturnType<typeof choice>>} fields */
function choose(fields) {
  memory.set({ ...choice(), ...fields });
  page.redraw();
}

export const setUpPanel = {
  /** @param {Page} context */
  async start(context) {
    page = context;
    classes = await saved("class");
    if (picked()) page.showStudents(picked()?.body.students);
    page.redraw();
  },

  classList() {
    const { name, keepIds } = choice();
    const onchange = changed((id) => {
      choose({ id });
      page.showStudents(picked()?.body.students ?? []);
    });
    const options = [["", say("A new list")], ...classes.map(({ id, title }) => [id, title])];
    const which = select({ onchange }, options, picked()?.id ?? "");
    const known =
      classes.length > 0 && h("label", { key: "saved", class: "row" }, say("Class"), which);
    if (picked()) return [known, hint(say("Changes to this list are saved in the class."))];
    const oninput = changed((name) => choose({ name }));
    const box = h("input", { value: name, maxlength: 60, placeholder: say("Period 3"), oninput });
    const keeping = { checked: keepIds, onchange: changed((keepIds) => choose({ keepIds })) };
    return [
      known,
      h("label", { key: "name", class: "row" }, say("To use the list again, name the class"), box),
      name.trim() && tickBox(KEEP_IDS, keeping),
    ];
  },

  /** Save the list that is shown, if it is a class's, and give the lesson that class. */
  async opening() {
    const { name, keepIds } = choice();
    const [students, earlier] = [await page.students(), picked()];
    if (!students.length || !(earlier || name.trim())) return {};
    if (earlier && JSON.stringify(students) === JSON.stringify(earlier.body.students))
      return { class_id: earlier.id };
    if (earlier && !students.some(({ id }) => id) && !(await mayReplace(earlier))) return {};
    const body = classBody(students, earlier ? earlier.body.keep_ids : keepIds);
    const stored = await (earlier
      ? change(earlier, { body })
      : post("/api/library/class", { title: name, body }));
    classes = [...classes.filter((each) => each !== earlier), stored];
    choose({ id: stored.id, name: "" });
    page.showStudents(stored.body.students);
    return { class_id: stored.id };
  },
};

/**
 * Ask before a new upload takes the place of a class's list, since it may be another class's.
 * @param {Saved} earlier
 */
function mayReplace({ title }) {
  return confirmed(
    say("Replace the list of “{title}” with this one?", { title }),
    say("Replace it"),
    say("If you cancel, the lesson opens with these names and no saved class."),
  );
}
