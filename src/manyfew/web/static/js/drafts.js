// What has been entered in a form survives Back and a reload, for as long as the tab is open.

import { inTab } from "./storage.js";

/** @typedef {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} Field */

const UNKEPT = "[type=password], [type=file], [type=hidden]";

/**
 * Put back what this tab last had in `form`, and keep it from now on. Call it before the first
 * drawing that depends on the fields: it sends no `change` events.
 *
 * Fields with a name are kept by themselves. For whatever else the page holds (rows, a list read
 * from a file), `save` gives it as JSON and `restore` takes it back, before the fields are filled.
 * @param {HTMLFormElement} form
 * @param {{key?: string, save?: () => unknown, restore?: (saved: any) => void}} [options]
 * @returns {{save: () => void, forget: () => void}} `save` is for a change that
 *   follows no input; `forget` drops the draft until the next input
 */
export function keepForm(form, options = {}) {
  const key = `draft ${options.key ?? `${location.pathname} ${form.getAttribute("id")}`}`;
  // Otherwise the browser puts fields back too, later, and without telling the page.
  form.setAttribute("autocomplete", "off");
  const draft = inTab.get(key);
  if (draft) {
    options.restore?.(draft.more);
    fill(form, draft.fields);
  }
  let touched = Boolean(draft);
  const save = () => {
    touched = true;
    const values = fieldsOf(form).map(([name, it]) => [name, ticks(it) ? it.checked : it.value]);
    inTab.set(key, { fields: Object.fromEntries(values), more: options.save?.() });
  };
  const saveIfTouched = () => touched && save();
  for (const type of ["input", "change", "click"]) {
    form.addEventListener(type, () => {
      touched = true;
      setTimeout(saveIfTouched); // once the page's own handlers have run
    });
  }
  addEventListener("pagehide", saveIfTouched);
  const forget = () => {
    touched = false;
    inTab.set(key, null);
  };
  return { save, forget };
}

/**
 * Each kept field, under a name that tells it from others of the same `name`.
 * @param {HTMLFormElement} form
 * @returns {[string, Field][]}
 */
function fieldsOf(form) {
  /** @type {Record<string, number>} */
  const seen = Object.create(null);
  const fields = /** @type {Field[]} */ ([...form.elements]).filter(
    (field) => field.name && field.matches("input, select, textarea") && !field.matches(UNKEPT),
  );
  return fields.map((field) => {
    const name = ticks(field) ? `${field.name}=${field.value}` : field.name;
    seen[name] = (seen[name] ?? 0) + 1;
    return [`${name} ${seen[name]}`, field];
  });
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
function ticks(field) {
  return field.type === "checkbox" || field.type === "radio";
}

/**
 * @param {HTMLFormElement} form
 * @param {Record<string, any>} values
 */
function fill(form, values) {
  for (const [name, field] of fieldsOf(form)) {
    const value = values[name];
    if (value === undefined) continue;
    if ("options" in field && ![...field.options].some((one) => one.value === value)) continue;
    if (ticks(field)) field.checked = value;
    else field.value = value;
  }
}
