// The form in which a teacher writes an exit ticket's questions and its rubric.
import { inRow, labelled, spreadRow } from "../../../web/static/js/blocks.js";
import { h, render } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { button, changed, select } from "../../../web/static/js/parts.js";
import { same } from "../../../web/static/js/values.js";

/** @import { Question, Sheet } from "./types.js" */

const MOST_QUESTIONS = 10;
const MOST_LEVELS = 6;
const FIGURES = [
  ["", say("Nothing")],
  ["journey", say("Where they began and ended")],
  ["places", say("Their best and worst eras")],
  ["fairness", say("The eras they rated most and least fair")],
  ["chess", say("Their chess results")],
];

/** Each editor and each of its questions has a key of its own, so that none inherits typing. */
let keys = 0;

/**
 * @param {Sheet} sheet
 * @param {() => void} [edited]
 * @returns {{element: HTMLElement, value: () => object}} the value leaves out empty rows
 */
export function sheetEditor(sheet, edited) {
  const own = { class: "stack sheet-editor", oninput: edited, onchange: edited };
  const element = h("div", { key: `editor ${++keys}`, ...own });
  /** @type {Map<number, Partial<Question>>} */
  const questions = new Map(
    sheet.questions.filter((q) => !q.withdrawn).map((q) => [++keys, { ...q }]),
  );
  const rubric = [...sheet.rubric];

  /** @type {(label: string, act: () => unknown) => HTMLElement} */
  const action = (label, act) => {
    const onclick = () => {
      act();
      draw();
      edited?.();
    };
    return button(label, onclick, "small");
  };

  /** @type {(entry: [number, Partial<Question>], index: number) => HTMLElement} */
  function questionRow([key, question], index) {
    const oninput = changed((text) => Object.assign(question, { text, ours: null }));
    const onchange = changed((about) => (question.about = about || null));
    const text = h("textarea", { rows: 2, dir: "auto", oninput }, question.text);
    const figures = select({ onchange }, FIGURES, question.about ?? "");
    return h(
      "li",
      { key, class: "stack tight" },
      labelled(say("Question {number}", { number: index + 1 }), text),
      spreadRow(
        h("label", { class: "row hint" }, say("Show beside it"), figures),
        questions.size > 1 && action(say("Remove"), () => questions.delete(key)),
      ),
    );
  }

  /** @type {(level: string, points: number) => HTMLElement} */
  function levelRow(value, points) {
    const oninput = changed((text) => (rubric[points] = text));
    const input = h("input", { value, required: true, maxlength: 120, oninput });
    return h("label", { class: "row level" }, h("span", { class: "numeral" }, points), input);
  }

  function draw() {
    const add = action(say("Add a question"), () => questions.set(++keys, {}));
    render(
      element,
      h("ol", { class: "plain stack" }, [...questions].map(questionRow)),
      h("p", {}, questions.size < MOST_QUESTIONS && add),
      h(
        "fieldset",
        { class: "stack tight" },
        h("legend", {}, say("Points for each answer")),
        rubric.map(levelRow),
        inRow(
          rubric.length < MOST_LEVELS && action(say("Add a level"), () => rubric.push("")),
          rubric.length > 2 && action(say("Remove the top level"), () => rubric.pop()),
        ),
      ),
    );
  }

  draw();
  const value = () => ({
    questions: [...questions.values()].filter(({ text }) => text?.trim()),
    rubric,
    our_rubric: sheet.our_rubric && same(rubric, sheet.rubric),
  });
  return { element, value };
}
