// A class list, from a file or pasted: read by the server, and shown before anything is stored.
import { ApiError, post } from "../../../web/static/js/api.js";
import {
  errorBanner,
  hint,
  inRow,
  labelled,
  remark,
  warningBanner,
} from "../../../web/static/js/blocks.js";
import { h, render } from "../../../web/static/js/dom.js";
import { button, changed, named } from "../../../web/static/js/parts.js";
import { say, sayCount, sayWith } from "../../../web/static/js/words.js";
import { columnUses, encodingChoice, nameColumnQuestion } from "./columns.js";

/** @typedef {{name: string} & Record<string, string>} ListedStudent as the server gives them */

/**
 * A list as the server has read it. One that was saved or edited has only `students`.
 * @typedef {object} Reading
 * @property {ListedStudent[]} students
 * @property {string[]} [skipped]
 * @property {string[]} [warnings]
 * @property {string[]} [choices] the columns, if it is unclear which holds the names
 * @property {string[]} [headings]
 * @property {number[]} [name_columns]
 * @property {Record<string, number | null>} [uses]
 * @property {boolean} [guessed_encoding]
 */

const TYPING_MS = 400;
const SKIPPED_SHOWN = 12;

/** @type {(students: ListedStudent[]) => ListedStudent[]} */
const withNames = (students) => students.filter(({ name }) => name.trim());

/**
 * The identifier by which a teacher would know a student, or "".
 * @param {ListedStudent} student
 */
export function schoolIdOf(student) {
  return student.student_id || student.email || student.login || student.platform_id || "";
}

/** @param {ListedStudent} student */
export function nameAndId(student) {
  return [named(student.name), " ", remark(schoolIdOf(student))];
}

/**
 * The fields and the preview. The list stays in memory: no field has a name for a draft to keep.
 * @param {(students: ListedStudent[]) => unknown} [onRead] told of each list that is shown
 */
export function classList(onRead = () => {}) {
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.xlsx" });
  const text = h("textarea", { rows: 4, autocomplete: "off" });
  const preview = h("div", { class: "stack tight" });
  /** @type {() => Promise<Reading>} */
  let read = async () => ({ students: [] });
  /** What the teacher has said about how to read this file. @type {Record<string, string>} */
  let settings = {};
  let editing = false;
  let timer = 0;

  /** @type {(reader: typeof read, wait?: number) => void} */
  function use(reader, wait = 0) {
    read = reader;
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const reading = await reader().catch((/** @type {Error} */ error) => error);
      if (reader !== read) return;
      onRead(reading instanceof Error ? [] : withNames(reading.students));
      render(preview, reading instanceof Error ? refusal(reading) : shown(reading));
    }, wait);
  }

  /** @type {(chosen: typeof settings, wait?: number) => void} */
  function readFields(chosen, wait) {
    [settings, editing] = [chosen, false];
    const source = file.files?.[0] ?? new Blob([text.value.trimEnd()]);
    const path = `/api/class-lists?${new URLSearchParams(settings)}`;
    use(async () => (source.size ? post(path, source) : { students: [] }), wait);
  }

  /** @type {(students: ListedStudent[], toEdit?: boolean) => void} */
  function show(students, toEdit = false) {
    text.value = file.value = "";
    [settings, editing] = [{}, toEdit];
    const copy = { students: students.map((student) => ({ ...student })) };
    use(async () => copy);
  }

  /**
   * Each name is changed on its own student, so their IDs stay with them.
   * @param {ListedStudent[]} students
   */
  function nameFields(students) {
    const fields = students.map((student, index) => {
      const oninput = changed((name) => {
        student.name = name;
        onRead(withNames(students));
      });
      const label = say("Name of student {number}", { number: index + 1 });
      const box = { value: student.name, maxlength: 60, "aria-label": label, oninput };
      return h("li", {}, h("input", box), " ", remark(schoolIdOf(student)));
    });
    return [
      hint(say("Empty a name to take that student off the list.")),
      h("ol", { key: "fields", class: "names" }, fields),
      inRow(
        button(say("Add a student"), () => show([...students, { name: "" }], true), "small"),
        button(say("Done"), () => show(withNames(students)), "small"),
      ),
    ];
  }

  /** @param {typeof settings} change */
  const choose = (change) => readFields({ ...settings, ...change });

  /** @param {Error} error */
  function refusal({ message }) {
    const isText = /\.(csv|tsv|txt)$/i.test(file.value);
    const cure = Object.keys(settings).length
      ? inRow(button(say("Try again"), () => readFields({}), "small"))
      : isText && encodingChoice(settings.encoding, choose);
    return [errorBanner(message), cure];
  }

  /** @param {Reading} reading */
  function shown(reading) {
    const { students, skipped = [], warnings = [], choices = [] } = reading;
    if (editing) return nameFields(students);
    const lines = students.map((student) => h("li", {}, nameAndId(student)));
    const rows = named(skipped.slice(0, SKIPPED_SHOWN).join("; "));
    return [
      choices.length > 0 && nameColumnQuestion(choices, choose),
      warnings.map((warning) => warningBanner(warning)),
      (reading.guessed_encoding || settings.encoding) && encodingChoice(settings.encoding, choose),
      students.length > 0 && [
        h(
          "p",
          { class: "row", role: "status" },
          h("strong", {}, sayCount("{count} student", "{count} students", students.length)),
          button(say("Edit the names"), () => show(students, true), "small"),
          button(say("Clear the list"), () => show([]), "small"),
        ),
        h("ol", { key: "names", class: "names" }, lines),
      ],
      columnUses(reading, choose),
      skipped.length > 0 && hint(sayWith("Left out: {rows}", { rows })),
    ];
  }

  file.addEventListener("change", () => {
    text.value = "";
    readFields({});
  });
  text.addEventListener("input", () => {
    file.value = "";
    readFields({}, TYPING_MS);
  });

  return {
    element: h(
      "div",
      { class: "class-list stack tight" },
      labelled(say("Upload a CSV, TSV, text or xlsx file"), file),
      labelled(say("Or paste names, or cells from a spreadsheet"), text),
      preview,
    ),
    /** The list as it stands. It refuses while that cannot be read. */
    async students() {
      const { students, choices } = await read();
      if (choices?.length)
        throw new ApiError(400, say("Choose which column of the class list holds the names."));
      return withNames(students);
    },
    show,
  };
}
