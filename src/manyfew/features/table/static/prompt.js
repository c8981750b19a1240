// The parts that everything asked of a player is made of: its frame, heading, timer and options.
import { icon, token } from "../../../web/static/art/art.js";
import { badge, inRow, spokenOnly } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { clock, say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { classes, nameOf } from "./words.js";

/** @import { Child, Children } from "../../../web/static/js/dom.js" */

const URGENT_SECONDS = 5;

/**
 * The frame of something that is asked. Each new `key` takes the keyboard's focus once.
 * @param {string} kind
 * @param {string} key
 * @param {object} attributes
 * @param {Children} content
 */
export function frame(kind, key, attributes, ...content) {
  const own = { key, class: "prompt asking", "data-kind": kind, "aria-labelledby": "prompt-title" };
  return h("form", { ...own, ...attributes }, content);
}

/**
 * On a shared screen, a heading first says whose go it is, in large type.
 * @param {number | null} seat null if the whole table is asked
 * @param {string} title
 * @param {Children} beside
 */
export function heading(seat, title, ...beside) {
  const says = seat !== null && (table.shared || table.ui.rollsForAll);
  const whose = says && h("bdi", { class: "whose" }, `${nameOf(seat)}: `);
  const words = h("h2", { id: "prompt-title", tabindex: -1 }, whose, title);
  return h(
    "header",
    { class: "aligned", "data-seat": seat },
    seat === null ? icon("people") : token(seat),
    words,
    beside,
  );
}

export function houseRule() {
  return badge(say("house rule"));
}

/**
 * @param {number | null | undefined} deadline on the server's clock
 * @param {string} what
 */
export function timer(deadline, what) {
  if (!deadline) return null;
  const seconds = Math.max(0, Math.ceil(deadline - table.skew - Date.now() / 1000));
  const style = classes("badge timer", seconds <= URGENT_SECONDS && "urgent");
  const face = [icon("clock"), clock(seconds), spokenOnly(what)];
  return h("span", { key: "timer", class: style, role: "timer" }, face);
}

/** The time left for the question that is being put, if there is one. */
export function questionTimer() {
  const { meeting, question } = table;
  return question && timer(meeting?.ends ?? question.deadline, say("left to answer"));
}

/** @type {(label: Child, pressed: boolean, onclick: () => unknown) => HTMLElement} */
export function toggle(label, pressed, onclick) {
  const attributes = { key: "toggle", type: "button", class: "small", "aria-pressed": pressed };
  return h("button", { ...attributes, onclick }, label);
}

/**
 * A labelled row of buttons, of which the chosen one stays pressed.
 * @template T
 * @param {string} label
 * @param {[T, string][]} options each value, with its button's words
 * @param {T | null | undefined} chosen
 * @param {(value: T) => unknown} choose
 */
export function oneOf(label, options, chosen, choose) {
  const buttons = options.map(([one, words]) => toggle(words, one === chosen, () => choose(one)));
  return h(
    "div",
    { key: label, class: "one-of row", role: "group", "aria-label": label },
    h("span", { "aria-hidden": "true" }, label),
    inRow(buttons),
  );
}

/**
 * A tick box or a radio button, as a large tile.
 * @type {(key: number, input: object, ...label: Children) => HTMLElement}
 */
export function tile(key, input, ...label) {
  return h("label", { key, class: "choice" }, h("input", input), label);
}

/** The button that puts a dialog away, and has the focus as it opens. */
export function onward(label = say("Continue")) {
  return h("button", { key: "onward", class: "primary onward", onclick: table.closeDialog }, label);
}

/** @type {(dialog: string, label: Child, style?: string) => HTMLElement} */
export function dialogButton(dialog, label, style) {
  return button(label, () => table.show({ dialog }), style);
}
