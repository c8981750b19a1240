// The control for each plain kind of field, and its value in words.
import { icon } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { changed, select } from "../../../web/static/js/parts.js";
import { list, money, percent, say } from "../../../web/static/js/words.js";
import { asList } from "./place.js";

/** @import { Place } from "./place.js" */
/** @import { Choice } from "./types.js" */
/** @typedef {(place: Place, named: object) => HTMLElement} Control `named` ties it to its label */

const LONG_TEXT = 100;
const EVERYONE = "all";
/** @type {Record<string, string>} */
const UNITS = { percent: "%", turns: say("turns"), times: say("times") };

/** @type {Control} */
function text(place, named) {
  const { field, form } = place;
  const value = (place.was && !place.isChanged ? form.said(place.value) : place.value) ?? "";
  const oninput = changed((typed) => place.set(typed || emptied(place)));
  const shared = { ...named, maxlength: field.longest, oninput, autocomplete: "off" };
  return (field.longest ?? 0) > LONG_TEXT
    ? h("textarea", { ...shared, rows: 2, "data-text": value })
    : h("input", { ...shared, value });
}

/** @type {Control} */
function number(place, named) {
  const { least: min, most: max, step, optional, unit = "" } = place.field;
  const kind = { type: "number", inputmode: "numeric", min, max, step };
  const oninput = changed((typed) => place.set(typed ? Number(typed) : emptied(place)));
  const shown = { value: place.value ?? "", placeholder: optional && say("none") };
  const input = h("input", { ...named, ...kind, ...shown, oninput });
  return h("span", { class: "amount" }, unit === "money" && "$", input, UNITS[unit]);
}

/** @param {Place} place one that is required is sent empty, and the check says what is missing */
const emptied = ({ field }) => (field.optional ? undefined : "");

/** @type {Control} */
function flag(place, named) {
  const onchange = changed((ticked) => place.set(ticked));
  return h("input", { ...named, type: "checkbox", checked: place.value === true, onchange });
}

/** @type {Control} */
function choice(place, named) {
  const none = place.field.optional ? [{ value: undefined, label: say("none") }] : [];
  const choices = [...none, ...choicesOf(place, [place.value])];
  const onchange = (/** @type {any} */ { target }) =>
    place.set(choices[target.selectedIndex].value);
  const options = choices.map(({ value, label }) => [value ?? "", label]);
  return select({ ...named, onchange }, options, place.value ?? "");
}

/** @type {Control} */
function whom(place, named) {
  const chosen = asList(place.value);
  const chips = choicesOf(place, chosen).map(({ value, label }) => {
    const others = chosen.filter((other) => other !== value);
    // Everyone, and somebody in particular, replace each other.
    const beside = value === EVERYONE ? [] : others.filter((other) => other !== EVERYONE);
    const onchange = changed((ticked) => place.set(ticked ? [...beside, value] : others));
    return chip(value, label, { type: "checkbox", checked: chosen.includes(value), onchange });
  });
  return h("div", { ...named, role: "group", class: "chips" }, chips);
}

/**
 * @param {string} key
 * @param {string} label
 * @param {{checked: boolean} & Record<string, unknown>} input
 */
export function chip(key, label, input) {
  return h("label", { key, class: input.checked ? "chip on" : "chip" }, h("input", input), label);
}

/** Round buttons, for a colour or an emblem. @type {Control} */
function picks(place, named) {
  const isColour = place.field.kind === "colour";
  const buttons = asList(place.field.choices).map((choice, index) => {
    const { value = choice, label = say("Colour {number}", { number: index + 1 }) } = choice;
    const look = { class: "round-pick", style: isColour && `background: ${value}`, title: label };
    const marked = { "aria-label": label, "aria-pressed": value === place.value };
    return h(
      "button",
      { ...look, ...marked, onclick: () => place.set(value) },
      !isColour && icon(value),
    );
  });
  const oninput = changed((colour) => place.set(colour));
  const other = { type: "color", value: place.value, "aria-label": say("Another colour"), oninput };
  return h(
    "div",
    { ...named, role: "group", class: "chips" },
    buttons,
    isColour && h("input", other),
  );
}

/** @type {Record<string, Control>} */
const CONTROLS = { text, number, flag, choice, who: choice, square: choice, whom, colour: picks };

/** @type {Control} */
export function controlFor(place, named) {
  return (place.field.key === "emblem" ? picks : CONTROLS[place.field.kind])(place, named);
}

/**
 * A value that is chosen but no longer on offer, such as a removed role, stays in sight.
 * @param {Place} place
 * @param {any[]} chosen
 * @returns {Choice[]}
 */
function choicesOf({ form: { era, original, squares, said }, field }, chosen) {
  if (field.kind === "square") {
    return squares.map(({ name }, value) => ({ value, label: `${value}. ${name}` }));
  }
  /** @type {(role: any) => Choice} */
  const ofRole = (role) => ({ value: role?.id, label: said(role?.plural) || say("(no name yet)") });
  const roles = field.kind === "choice" ? [] : asList(era.roles).map(ofRole);
  const offered = [...roles, ...asList(field.choices)];
  const former = asList(original.roles).map(ofRole);
  const gone = chosen
    .filter((value) => value !== undefined && !offered.some((one) => one.value === value))
    .map((value) => {
      const role = former.find((one) => one.value === value)?.label ?? value;
      return { value, label: say("{role} (removed)", { role }) };
    });
  return [...offered, ...gone];
}

/**
 * @param {Place} place
 * @param {any} value
 */
export function inWords(place, value) {
  const { kind, unit } = place.field;
  if (value === undefined || value === "" || value.length === 0) return say("none");
  if (kind === "flag") return value ? say("yes") : say("no");
  if (unit === "money" && typeof value === "number") return money(value);
  if (unit === "percent") return percent(value / 100);
  if (["text", "number", "colour"].includes(kind)) return String(place.form.said(value));
  const chosen = [value].flat();
  const choices = choicesOf(place, chosen);
  return list(chosen.map((one) => String(choices.find((choice) => choice.value === one)?.label)));
}
