// The blocks that pages are made of. Their styles are in css/parts.css.
import { h } from "./dom.js";

/** @import { Child, Children } from "./dom.js" */

/** @param {Children} words */
export function hint(...words) {
  return h("p", { class: "hint" }, words);
}

/** @param {Children} words small and grey as a hint is, but within a line or a label */
export function remark(...words) {
  return h("span", { class: "hint" }, words);
}

/** @param {Children} words which only a screen reader gives, after whatever stands before them */
export function spokenOnly(...words) {
  return h("span", { class: "visually-hidden" }, " ", words);
}

/** @type {(words: Child, style?: string) => HTMLElement} */
export function badge(words, style = "") {
  return h("span", { class: `badge ${style}` }, words);
}

/** @param {Children} words */
export function warningBanner(...words) {
  return h("p", { class: "banner warning" }, words);
}

/** @param {Children} words which a screen reader says at once */
export function errorBanner(...words) {
  return h("p", { key: "error", class: "banner error", role: "alert" }, words);
}

/** @param {Children} parts side by side, for as far as they fit */
export function inRow(...parts) {
  return h("div", { class: "row" }, parts);
}

/** @param {Children} parts at the two ends of a row */
export function spreadRow(...parts) {
  return h("div", { class: "row spread" }, parts);
}

/** @param {Child[]} items */
export function bulletList(items) {
  const rows = items.map((item) => h("li", {}, item));
  return h("ul", {}, rows);
}

/** @type {(title: string, ...content: Children) => HTMLElement} */
export function titledCard(title, ...content) {
  return h("section", { key: title, class: "card stack tight" }, h("h2", {}, title), content);
}

/** @type {(summary: Child, ...content: Children) => HTMLElement} */
export function disclosure(summary, ...content) {
  return h("details", {}, h("summary", {}, summary), content);
}

/** @type {(label: Child, ...control: Children) => HTMLElement} */
export function labelled(label, ...control) {
  return h("label", { class: "field" }, label, control);
}
