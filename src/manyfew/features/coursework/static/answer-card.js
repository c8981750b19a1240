// One answer in the marking view, with its marks and the teacher's comment.
import { badge, errorBanner, hint, remark } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { button, named } from "../../../web/static/js/parts.js";
import { answered } from "./cursor.js";

/** @import { Answer, Cursor } from "./cursor.js" */
/**
 * @typedef {object} Marker what the marking view lends its cards
 * @property {Cursor} cursor
 * @property {import("./autosave.js").Autosave} comments
 * @property {(answer: Answer) => number | null} scoreOf
 * @property {(answer: Answer, score: number | null) => void} mark
 * @property {(answer: Answer, focus: boolean) => void} go
 */

export const ATTENDANCE = {
  absent: say("Absent"),
  "make-up": say("Make-up"),
  homework: say("Homework"),
  removed: sayAs("student", "Removed"),
  pretend: say("Pretend"),
  present: "",
};

const written = (/** @type {string | undefined} */ text) => h("bdi", { class: "written" }, text);

/** @type {(answer: Answer, rubric: string[], marker: Marker) => HTMLElement} */
export function answerCard(answer, rubric, marker) {
  const { person, question, field } = answer;
  const { cursor, comments } = marker;
  const writing = person.ticket?.answers[question.id];
  const figures = question.about && person.figures[question.about];
  const refusal = comments.refusal(field);
  const asked = [h("span", { class: "numeral" }, answer.number), named(question.text)];
  const otherAnswer = (/** @type {string} */ version) => {
    const label = h("strong", {}, say("Also written, on another device:"));
    return h("div", { class: "banner warning" }, label, written(version));
  };
  const otherComment = (/** @type {string} */ version) => {
    const add = () => comments.takeIn(field, version);
    const offer = button(say("Add this, from another window"), add, "small");
    return h("div", { class: "banner warning row spread" }, written(version), offer);
  };
  const current = answer === cursor.at;
  const onfocusin = () => answer === cursor.at || marker.go(answer, false);
  const comment = say("Comment");
  return h(
    "article",
    {
      key: field,
      class: "card stack tight answer",
      tabindex: -1,
      "aria-current": current,
      onfocusin,
    },
    cursor.byQuestion
      ? h("h3", { class: "row" }, named(person.name), personBadges(person))
      : h("h3", { class: "asked" }, asked),
    figures && h("p", { class: "own-figures" }, figures),
    answered(answer) ? written(writing?.text) : h("p", { class: "muted" }, say("No answer.")),
    writing?.versions.map(otherAnswer),
    question.withdrawn
      ? hint(say("You took this question away, so it is not marked."))
      : scale(answer, rubric, marker),
    h("textarea", { placeholder: comment, "aria-label": comment, ...comments.box(field, 1) }),
    comments.stored.get(field)?.versions.map(otherComment),
    refusal && errorBanner(refusal),
  );
}

/** @type {typeof answerCard} */
function scale(answer, rubric, { scoreOf, mark }) {
  const score = scoreOf(answer);
  const choices = rubric.map((title, points) => {
    const onclick = () => mark(answer, points);
    return h(
      "button",
      { class: "small", title, "aria-pressed": points === score, onclick },
      points,
    );
  });
  const clear = { key: "clear", class: "small quiet", onclick: () => mark(answer, null) };
  return h(
    "div",
    { class: "row points", role: "group", "data-repeat": true, "aria-label": say("Points") },
    choices,
    score !== null && [remark(named(rubric[score])), h("button", clear, say("Clear"))],
    answer.person.ticket?.changed.includes(answer.question.id) &&
      badge(say("Changed since you marked it"), "warning"),
  );
}

/** @param {import("./types.js").Person} person */
export function personBadges({ name, attendance, played_as: playedAs, school_id: schoolId }) {
  return [
    ATTENDANCE[attendance] && badge(ATTENDANCE[attendance], "warning"),
    playedAs && playedAs !== name && remark(say("Played as {name}", { name: playedAs })),
    schoolId && remark(named(schoolId)),
  ];
}
