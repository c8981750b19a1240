// Which column of a class list was taken for what, and the controls that change it.
import { h } from "../../../web/static/js/dom.js";
import { button, changed, select, tickBox } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";

/** @import { Reading } from "./class-list.js" */
/** @typedef {(change: Record<string, string>) => void} Choose takes settings of the reader's route */

const USES = [
  ["student_id", say("Student ID")],
  ["email", say("E-mail address")],
  ["login", say("Login")],
  ["platform_id", say("Canvas’s own ID")],
  ["role", say("Role")],
];
const ENCODINGS = [
  ["cp1252", "Español, Français, Deutsch (Windows)"],
  ["mac_roman", "Español, Français, Deutsch (Mac)"],
  ["cp1250", "Polski, Čeština, Magyar"],
  ["cp1254", "Türkçe"],
  ["cp1257", "Lietuvių, Latviešu, Eesti"],
  ["cp1251", "Русский, Українська"],
  ["cp1253", "Ελληνικά"],
  ["cp1255", "עברית"],
  ["cp1256", "العربية"],
  ["cp874", "ไทย"],
  ["cp932", "日本語"],
  ["gb18030", "简体中文"],
  ["cp950", "繁體中文"],
  ["cp949", "한국어"],
];

/** @param {string[]} labels */
const numbered = (labels) => labels.map((text, n) => [n + 1, `${n + 1}: ${text.slice(0, 30)}`]);

/** @type {(label: string, options: any[][], chosen: string | number, choose: (value: string) => void) => HTMLElement} */
function choice(label, options, chosen, choose) {
  const field = select({ onchange: changed(choose) }, options, chosen);
  return h("label", { class: "field hint" }, label, field);
}

/** @type {(reading: Reading, choose: Choose) => HTMLElement | false} */
export function columnUses({ headings = [], name_columns: names = [], uses = {} }, choose) {
  if (headings.length < 2) return false;
  const columns = numbered(headings);
  const orNone = [[0, say("No column")], ...columns];
  const parts = names.length > 1 ? names : [...names, 0];
  const nameChoices = parts.map((number, part) => {
    const label = part ? say("Family names") : say("Names, or given names");
    return choice(label, part ? orNone : columns, number, (value) => {
      const numbers = parts.map((other, n) => (n === part ? Number(value) : other));
      choose({ column: numbers.filter(Boolean).join("+") });
    });
  });
  const others = USES.map(([field, label]) =>
    choice(label, orNone, uses[field] ?? 0, (value) => choose({ [field]: value })),
  );
  const legend = h("legend", {}, say("What each column was taken for"));
  return h("fieldset", { key: "uses", class: "row" }, legend, nameChoices, others);
}

/** @type {(chosen: string | undefined, choose: Choose) => HTMLElement} */
export function encodingChoice(chosen, choose) {
  const label = say("If letters are wrong, choose the file’s language");
  return choice(label, ENCODINGS, chosen ?? "cp1252", (encoding) => choose({ encoding }));
}

/**
 * The question that is asked when the reader cannot tell which column holds the names.
 * @type {(choices: string[], choose: Choose) => HTMLElement}
 */
export function nameColumnQuestion(choices, choose) {
  const columns = numbered(choices);
  const chosen = { given: "1", family: "", headed: true };
  const use = () => {
    const numbers = [chosen.given, chosen.family].filter(Boolean);
    // A column named by its heading tells the reader that the first row is no student.
    const parts = numbers.map((number) => (chosen.headed && choices[Number(number) - 1]) || number);
    choose({ column: parts.join("+") });
  };
  const onchange = changed((headed) => (chosen.headed = headed));
  const orSame = [["", say("In the same column")], ...columns];
  return h(
    "div",
    { key: `question ${choices}`, class: "banner warning stack tight" },
    h("p", { role: "alert" }, say("It is unclear which column holds the names.")),
    choice(say("Names, or given names"), columns, "1", (value) => (chosen.given = value)),
    choice(say("Family names"), orSame, "", (value) => (chosen.family = value)),
    tickBox(say("The first row holds headings"), { checked: true, onchange }),
    h("p", {}, button(say("Use these columns"), use)),
  );
}
