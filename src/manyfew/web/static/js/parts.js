// Small pieces that any feature's pages can use: controls, names, style sheets and polling.
import { ApiError, get, sleep } from "./api.js";
import { h } from "./dom.js";
import { say } from "./words.js";

const REFRESH_MS = 1000;

/** @param {HTMLElement} element */
export function factsOf(element) {
  return JSON.parse(element.dataset.facts ?? "{}");
}

/**
 * Fetch `path` every second. Six busy tables change faster than a host can read, so the host's
 * pages look, instead of being told of each change. Of a view that has a `revision`, only the
 * fields that have changed since are fetched.
 * @param {string} path
 * @param {(view: any, trouble: string | null) => void} show gets the last good view
 * @param {number} [everyMs] instead of a second
 * @returns {{look: () => Promise<void>, redraw: () => void}} `look` fetches at once
 */
export function keepLooking(path, show, everyMs = REFRESH_MS) {
  /** @type {any} */
  let view;
  let asked = 0;
  let shown = 0;
  /** @type {string | null} */
  let trouble = null;
  const redraw = () => void (view && show(view, trouble));
  async function look() {
    const turn = ++asked;
    try {
      const known = view?.revision ? view : null;
      const fresh = known
        ? { ...known, ...(await get(`${path}?after=${known.revision}`)) }
        : await get(path);
      if (turn < shown) return;
      [shown, view, trouble] = [turn, fresh, null];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = error.status ? error.message : say("The server cannot be reached. Trying again…");
    }
    redraw();
  }
  (async () => {
    for (;;) await look().finally(() => sleep(everyMs));
  })();
  return { look, redraw };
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
