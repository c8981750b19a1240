// An era's forms, made from the server's description of its fields. Each rule shows its sentence,
// and what differs from the original is marked and can be put back.
import { badge, hint } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { controlFor, inWords } from "./controls.js";
import { valueAt } from "./edits.js";
import { asList, idOf, Place } from "./place.js";
import { addingRoles, removingRole } from "./roles.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Edit, Field, Form } from "./types.js" */

/**
 * @param {Place} place
 * @returns {Child}
 */
export function fieldView(place) {
  if (place.field.kind === "list") return listView(place);
  if (!place.isNested) return plainField(place, place.field.label);
  if (place.path.length > 1) return fold(place, place.label);
  // A table at the top, such as the cards, fills its tab.
  return [h("div", { class: "lead-in" }, says(place, false)), insides(place)];
}

/**
 * @param {Place} place
 * @param {string} label
 * @param {Child} [tools]
 */
function plainField(place, label, tools) {
  const { field, form, isChanged } = place;
  const id = idOf(place.path);
  const named = {
    id,
    "aria-labelledby": `${id}-label`,
    "aria-describedby": `${id}-says`,
    "aria-invalid": form.fault?.field === place.dotted || null,
  };
  const was = isChanged && say("Was: {value}", { value: inWords(place, place.was?.value) });
  return h(
    "div",
    {
      key: id,
      class: `setting of-${field.kind}`,
      "data-changed": isChanged,
      "data-key": field.key,
    },
    h("label", { for: id, id: `${id}-label` }, label),
    h("div", { class: "control" }, controlFor(place, named), tools),
    says(place, true),
    was && h("p", { class: "former" }, h("span", {}, was), undoButton(place, label)),
  );
}

/**
 * A table or a list's item: its sentences, over fields that are folded away until wanted.
 * @param {Place} place
 * @param {string} label
 * @param {Child} [tools]
 * @param {boolean} [isNew]
 */
function fold(place, label, tools, isNew) {
  const { form, path, isChanged } = place;
  const id = idOf(path);
  const open = form.isOpen(path);
  const mark = isNew ? say("New") : isChanged && say("Changed");
  const toggle = {
    id,
    class: "opener",
    "aria-expanded": open,
    onclick: () => form.setOpen(path, !open),
  };
  const opener = h("button", toggle, label, mark && badge(mark, "warning"));
  return h(
    "div",
    { key: id, class: "fold", role: "group", "aria-label": label, "data-changed": Boolean(mark) },
    h("div", { class: "fold-head" }, opener, isChanged && undoButton(place, label), tools),
    says(place, !open),
    open && h("div", { class: "fold-body" }, insides(place)),
  );
}

/** @param {Place} place a table or a variant */
function insides(place) {
  return [place.field.variants && variantChoice(place), place.inside().map(fieldView)];
}

/** @param {Place} place a variant, each of whose kinds starts from its own defaults */
function variantChoice(place) {
  const choices = asList(place.field.variants);
  const field = { key: "do", kind: "choice", label: say("What happens"), choices };
  const choice = new Place(place.form, field, [...place.path, "do"], null);
  choice.set = (kind) => {
    /** @type {Field[]} */
    const fields = choices.find(({ value }) => value === kind).fields;
    const defaults = fields.map((one) => [one.key, one.default ?? undefined]);
    place.set({ ...Object.fromEntries(defaults), do: kind });
  };
  return fieldView(choice);
}

/** @param {Place} place */
function listView(place) {
  const { form, field, path, was } = place;
  const id = idOf(path);
  const items = place.inside();
  const item = field.item ?? field;
  const isRoles = place.dotted === "roles";
  const labelOf = (/** @type {number} */ index) =>
    say("{item} {number}", { item: item.label, number: index + 1 });
  /** @type {(index: number, value: unknown) => Edit} */
  const insertion = (index, value) => ({ do: "insert", path: [...path, index], value });

  function add() {
    const edits = isRoles ? addingRoles(place) : [insertion(items.length, item.default ?? "")];
    form.edit(...edits);
    for (const edit of edits) form.setOpen(edit.path, true);
    document.getElementById(idOf(edits[0].path))?.focus();
  }

  /** @type {(inner: Place, index: number) => Child} */
  function itemView(inner, index) {
    const label = labelOf(index);
    /** @type {Edit} */
    const removal = { do: "remove", path: inner.path };
    const moveUp = () => form.edit(removal, insertion(index - 1, inner.value));
    const remove = () => form.edit(...(isRoles ? removingRole(place, index) : [removal]));
    const tools = [
      index > 0 && !isRoles && tool("↑", say("Move {item} up", { item: label }), moveUp),
      tool(say("Remove"), say("Remove {item}", { item: label }), remove),
    ];
    return (inner.isNested ? fold : plainField)(inner, label, tools, was !== null && !inner.was);
  }

  /** One of the original's items, if it is gone. @type {(value: unknown, index: number) => Child} */
  function removedView(value, index) {
    if (items.some((inner) => inner.was?.index === index)) return null;
    const label = labelOf(index);
    const rules = form.originalRules.filter((rule) => rule.path === `${place.dotted}.${index}`);
    const said = rules.map(({ text }) => text).join(" ");
    const putBack = () => form.edit(insertion(Math.min(index, items.length), value));
    return h(
      "p",
      { key: `removed ${index}`, class: "former" },
      h("del", {}, said || (typeof value === "object" ? label : String(value))),
      tool(say("Put back"), say("Put back {item}", { item: label }), putBack),
    );
  }

  const adding =
    isRoles && !items.length ? say("Add two roles") : say("Add: {item}", { item: item.label });
  return h(
    "div",
    { id, class: "setting of-list", role: "group", "aria-labelledby": `${id}-label`, tabindex: -1 },
    h("strong", { id: `${id}-label` }, field.label),
    says(place, false),
    items.map(itemView),
    asList(was?.value).map(removedView),
    items.length < (field.most ?? Infinity) && button(adding, add, "small add"),
  );
}

/**
 * A place's sentences, its help and its fault.
 * @param {Place} place
 * @param {boolean} orInside whether the sentences and the fault of what is further in show too
 */
function says(place, orInside) {
  const { form, field } = place;
  const isHere = (/** @type {string} */ at) => (orInside ? place.holds(at) : at === place.dotted);
  const texts = form.rules.filter(({ path }) => isHere(path)).map(({ text }) => text);
  return h(
    "div",
    { id: `${idOf(place.path)}-says`, class: "says" },
    texts.length > 0 && h("p", { class: "sentence" }, texts.join(" ")),
    field.help && hint(field.help),
    form.fault && isHere(form.fault.field) && h("p", { class: "error" }, faultInWords(form)),
  );
}

/** @param {Form} form */
export function faultInWords({ era, fault }) {
  if (!fault) return "";
  const empty = valueAt(era, fault.field.split(".")) === "";
  return `${empty ? say("This is empty.") : fault.problem} ${fault.cure}`;
}

/**
 * @param {Place} place
 * @param {string} label
 */
export function undoButton(place, label) {
  return tool(say("Undo"), say("Undo: {rule}", { rule: label }), () => place.set(place.was?.value));
}

/**
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} onclick
 */
function tool(text, label, onclick) {
  return h("button", { key: label, class: "small tool", "aria-label": label, onclick }, text);
}
