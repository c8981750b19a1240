// Small pieces that any feature's pages can use: controls, names and style sheets.
import { h } from "./dom.js";

/** @param {HTMLElement} element */
export function factsOf(element) {
  return JSON.parse(element.dataset.facts ?? "{}");
}

/**
 * Link a style sheet, once.
 * @param {URL} address
 */
export function useStyles({ href }) {
  if (!document.querySelector(`link[href="${href}"]`))
    document.head.append(h("link", { rel: "stylesheet", href }));
}

/**
 * A name keeps its own direction of writing, and cannot change that of its neighbours.
 * @param {string} name
 */
export function named(name) {
  return h("bdi", {}, name);
}

/**
 * @param {(data: FormData, form: HTMLFormElement) => unknown} handle
 * @returns {(event: SubmitEvent) => unknown} a form's `onsubmit`
 */
export function submitted(handle) {
  return (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    return handle(new FormData(form, event.submitter), form);
  };
}

/**
 * @param {(value: any) => unknown} handle gets the field's text, or whether it is ticked
 * @returns {(event: {target: HTMLInputElement}) => unknown} a field's `onchange` or `oninput`
 */
export function changed(handle) {
  return ({ target }) => handle(target.type === "checkbox" ? target.checked : target.value);
}

/**
 * @param {import("./dom.js").Child} label
 * @param {() => unknown} onclick
 * @param {string} [style]
 */
export function button(label, onclick, style = "") {
  return h("button", { type: "button", class: style, onclick }, label);
}

/** @type {(label: string, href: string, style?: string) => HTMLElement} */
export function linkButton(label, href, style = "") {
  return h("a", { class: `button ${style}`, href }, label);
}

/** @type {(label: import("./dom.js").Child, href: string, style?: string) => HTMLElement} */
export function newTabLink(label, href, style) {
  return h("a", { class: style, href, target: "_blank" }, label);
}

/**
 * @param {Record<string, any>} attributes
 * @param {(string | number)[][]} options each a value and its label
 * @param {string | number | null} chosen
 */
export function select(attributes, options, chosen) {
  const option = (/** @type {(string | number)[]} */ [value, label]) =>
    h("option", { value, selected: String(value) === String(chosen) }, label);
  return h("select", attributes, options.map(option));
}

/**
 * @param {import("./dom.js").Child} label
 * @param {Record<string, any>} attributes of the box, but a `key` stands for the whole
 */
export function tickBox(label, { key, ...attributes }) {
  const box = h("input", { type: "checkbox", ...attributes });
  return h("label", { key, class: "check" }, box, label);
}
