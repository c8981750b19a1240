// Walks an era by its fields, and pairs each place with the original's.
import { same } from "../../../web/static/js/values.js";
import { put, valueAt } from "./edits.js";

/** @import { Field, Form, Path } from "./types.js" */

/** @type {(value: any) => any[]} */
export const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {Path} path */
export const idOf = (path) => `era-${path.join("-")}`;

/** A field of an era, at one place in its document. */
export class Place {
  /**
   * @param {Form} form
   * @param {Field} field
   * @param {Path} path
   * @param {{value: any, index?: number} | null} was in the original; null inside a new item
   */
  constructor(form, field, path, was) {
    this.form = form;
    this.field = field;
    this.path = path;
    this.was = was;
    this.dotted = path.join(".");
    this.value = valueAt(form.era, path);
    this.isNested = ["table", "map", "variant", "list"].includes(field.kind);
  }

  get isChanged() {
    return this.was !== null && !same(this.value, this.was.value);
  }

  get rules() {
    return this.form.rules.filter(({ path }) => path === this.dotted);
  }

  /** A card is known by its own title. */
  get label() {
    return this.rules[0]?.title ?? this.field.label;
  }

  /** @param {unknown} value undefined leaves an optional field out */
  set(value) {
    this.form.edit(put(this.path, value));
  }

  /** @returns {Place[]} a list's items, or else the fields that apply or were changed */
  inside() {
    const { form, field, path, value, was } = this;
    if (field.kind === "list") return this.#items();
    const comparable = was && was.value?.do === value?.do ? was : null;
    const applies = (/** @type {Field} */ { shown_if: conditions }) =>
      Object.entries(conditions ?? {}).every(([key, values]) =>
        values.includes(value?.[key] ?? null),
      );
    return fieldsOf(field, value)
      .filter((inner) => !inner.advanced)
      .map((inner) => {
        const before = comparable && { value: comparable.value?.[inner.key] };
        return new Place(form, inner, [...path, inner.key], before);
      })
      .filter((place) => applies(place.field) || (!path.length && place.isChanged));
  }

  /** Each item is paired with the original's: an equal one, or else the one in its place. */
  #items() {
    const [items, before] = [asList(this.value), asList(this.was?.value)];
    const free = new Set(before.keys());
    /** @param {(index: number) => boolean} fits */
    const claim = (fits) => [...free].find((index) => fits(index) && free.delete(index));
    const twins = items.map((item) => claim((old) => same(before[old], item)));
    return items.map((item, at) => {
      const index =
        twins[at] ?? claim((old) => (item?.id ? before[old].id === item.id : old === at));
      const was = index === undefined ? null : { value: before[index], index };
      return new Place(this.form, /** @type {Field} */ (this.field.item), [...this.path, at], was);
    });
  }

  /** The changes inside that are worth a line each: a list counts as one, and so does a card. */
  changes() {
    return this.inside()
      .flatMap((place) => (["table", "map"].includes(place.field.kind) ? place.inside() : [place]))
      .filter((place) => place.isChanged);
  }

  /**
   * @param {string} dotted a path
   * @returns {Place[]} the places inside that are on the way there, as far as it can be followed
   */
  towards(dotted) {
    const next = this.inside().find((place) => place.holds(dotted));
    return next ? [next, ...next.towards(dotted)] : [];
  }

  /** @param {string} dotted a path, which may be this place's own */
  holds(dotted) {
    return `${dotted}.`.startsWith(`${this.dotted}.`);
  }
}

/**
 * @param {Field} field
 * @param {any} value
 * @returns {Field[]}
 */
function fieldsOf({ fields, keys, item, variants }, value) {
  if (keys && item) return keys.map((key) => ({ ...item, key }));
  return fields ?? variants?.find((one) => one.value === value?.do)?.fields ?? [];
}
