// What the teacher's slides, the console and the students' devices all show of a discussion.

import { post } from "../../../web/static/js/api.js";
import { badge } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";

/**
 * @typedef {{number: number, text: string}} Answer
 *
 * @typedef {object} SlideView as discussion.py sends it, with one language's words
 * @property {string} id
 * @property {"guess" | "result" | "headline"} stage
 * @property {string} title
 * @property {string} question
 * @property {string[]} options
 * @property {number[]} [counts] from the result on, like the next two
 * @property {number[]} [right]
 * @property {Record<string, string>} [charts] for a student, as SVG by language
 * @property {string} [headline] from the headline on, like the next two
 * @property {string} [ask]
 * @property {Answer[]} [wall]
 * @property {number | null} [own_guess] for a student, like the next
 * @property {string} [own_answer]
 * @property {number} [guessed] for the teacher, like the next two
 * @property {number} [students]
 * @property {(Answer & {student: string})[]} [answers]
 */

/**
 * A slide in this page's language.
 * @param {any} slide as it is sent, with its words in every language
 * @returns {SlideView | null}
 */
export function spoken(slide) {
  if (!slide) return null;
  const words = slide.words[document.documentElement.lang] ?? Object.values(slide.words)[0];
  return { ...slide, ...words };
}

/**
 * How many chose each option, with the right one ticked.
 * @param {SlideView} slide
 */
export function guessesBesideResult({ options, counts = [], right = [], own_guess }) {
  const most = Math.max(1, ...counts);
  const rows = options.map((option, index) => {
    const [count, isRight] = [counts[index] ?? 0, right.includes(index)];
    const tick = isRight && h("span", { role: "img", "aria-label": say("Right:") }, "✓ ");
    return h(
      "li",
      { class: isRight && "right" },
      h("span", { class: "option" }, tick, option, index === own_guess && badge(say("Your guess"))),
      h("strong", {}, count),
      h("span", { class: "votes" }, h("i", { style: `width: ${(100 * count) / most}%` })),
    );
  });
  return h("ul", { class: "guesses plain" }, rows);
}

/** @param {SlideView} slide */
export function score({ counts = [], right = [] }) {
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, n) => total + n, 0);
  if (!sum(counts)) return "";
  const figures = { right: sum(right.map((index) => counts[index] ?? 0)), all: sum(counts) };
  return say("{right} of {all} guessed right.", figures);
}

/** @param {SlideView} slide */
export function wall({ wall: answers = [] }) {
  const notes = answers.map(({ number, text }) => h("li", { key: number, dir: "auto" }, text));
  return h("ul", { class: "wall plain", "aria-label": say("Answers from the class") }, notes);
}

/**
 * The class's answers, each with a button that puts it on the wall.
 * @param {string} lesson
 * @param {SlideView} slide
 * @param {(student: string) => string | undefined} [nameOf] for a screen that the class cannot see
 */
export function answerPicker(lesson, { id, answers = [], wall: shown = [] }, nameOf) {
  const isAmong = (/** @type {Answer[]} */ some, /** @type {Answer} */ { number }) =>
    some.some((answer) => answer.number === number);
  /** @param {Answer & {student?: string}} answer */
  function row(answer) {
    const onWall = isAmong(shown, answer);
    const body = { slide: id, answer: answer.number, shown: !onWall };
    const onclick = () => post(`/api/lessons/${lesson}/discussion/wall`, body);
    return h(
      "li",
      { key: answer.number, class: onWall && "on-wall" },
      h("p", { dir: "auto" }, answer.text),
      answer.student && nameOf && h("bdi", { class: "hint" }, nameOf(answer.student)),
      h("button", { class: "small", onclick }, onWall ? say("Take down") : say("Put on the wall")),
    );
  }
  // An answer that was changed after it was picked is still on the wall, as it was.
  const rows = [...answers, ...shown.filter((answer) => !isAmong(answers, answer))];
  if (!rows.length) return h("p", { class: "muted" }, say("Nobody has answered yet."));
  return h("ul", { class: "answer-list plain" }, rows.sort((a, b) => a.number - b.number).map(row));
}
