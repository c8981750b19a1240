// The screen asks one thing at a time: a step. This draws one, and holds any that is opened over it.
import { token } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, select, submitted } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { aim, controls, keepAim, keysLegend } from "./keys.js";

/** @import { Child } from "../../../web/static/js/dom.js" */

/**
 * @typedef {object} Step
 * @property {string} key changes when the step does, which puts the focus on its first control
 * @property {Child} [title]
 * @property {number} [seat] whose it is
 * @property {Child} [note]
 * @property {Child} [warning]
 * @property {Child} [fields]
 * @property {Row[]} [rows] a drop-down list each
 * @property {string} [done] the label of the button that submits the rows, if not "Done"
 * @property {Child} [buttons]
 * @property {(form: FormData) => unknown} [submit]
 * @property {() => unknown} [pressed] called when any of its buttons is
 * @property {boolean} [wide] it takes the whole screen
 * @property {boolean} [brief] it leaves room for the news
 * @property {Child} [news] what has just happened, shown above it
 *
 * @typedef {object} Row
 * @property {string | number} name
 * @property {Child} label
 * @property {((string | number)[] | number)[]} options each a value and its label, or a plain number
 * @property {string | number | null} [chosen]
 * @property {(value: string) => unknown} [change]
 */

/** The key of the step that the game is at. */
let under = "";
/** @type {(() => Step) | null} */
let opened = null;

/** Draw the page again. */
export function redraw() {
  dispatchEvent(new Event("step"));
}

/** @param {(() => Step) | null} step to show until the game moves on, or null to go back */
export function open(step) {
  opened = step;
  redraw();
}

export function goBack() {
  open(null);
}

export function backButton(label = say("Back")) {
  return button(label, goBack);
}

/** @type {(label: string, step: () => Step) => HTMLElement} */
export function stepButton(label, step) {
  return button(label, () => open(step));
}

/**
 * The step to show: the game's own, or the one that was opened over it.
 * @param {Step} step
 */
export function inFront(step) {
  if (step.key !== under) [under, opened] = [step.key, null];
  return opened?.() ?? step;
}

/** @param {Step} step */
export function stepForm(step) {
  const { key, title, seat, note, warning, fields, rows, done, buttons, submit } = step;
  queueMicrotask(keepAim);
  const onsubmit = submitted((form) => submit?.(form));
  const submitOrCorrect = [
    h("button", { class: "primary" }, done ?? say("Done")),
    button(say("Correct it"), () => aim(controls()[0])),
  ];
  return h(
    "form",
    { key, class: "step", "data-step": key, onsubmit, onclick: keepAim },
    title && h("h2", { "aria-live": "polite" }, seat !== undefined && token(seat), title),
    note && h("p", {}, note),
    warning && h("p", { class: "loss" }, warning),
    rows ? h("div", { class: "picks" }, rows.map(dropDown)) : fields,
    h("div", { class: "row", onclick: step.pressed }, rows && submit && submitOrCorrect, buttons),
  );
}

/** @param {Step} step */
export function wholeScreen(step) {
  return h("div", { key: "wide", class: "whole-screen" }, stepForm(step), keysLegend());
}

/** @param {Row} row */
function dropDown({ name, label, options, chosen = null, change }) {
  const labelled = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const field = select({ name, onchange: change && changed(change) }, labelled, chosen);
  return h("label", { key: name }, h("span", {}, label), field);
}

/**
 * A form's entries as numbers, by name.
 * @param {FormData} form
 */
export function numbers(form) {
  return Object.fromEntries([...form].map(([name, value]) => [name, Number(value)]));
}

/** @param {number} most the last of the whole numbers, from 0 */
export function upTo(most) {
  return Array.from({ length: most + 1 }, (_, number) => number);
}
