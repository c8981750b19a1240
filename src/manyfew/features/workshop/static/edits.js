// Edits to a draft, each naming one place in it. design/edits.py is the server's side.
import { copy, isObject, same } from "../../../web/static/js/values.js";

/** @import { Draft, Edit, Path } from "./types.js" */

/**
 * @param {any} root
 * @param {Path} path
 */
export function valueAt(root, path) {
  return path.reduce((holder, step) => (isObject(holder) ? holder[step] : undefined), root);
}

/**
 * An edit with what its author sees in `root`, so that it can never land on something else.
 * @param {any} root
 * @param {Edit} edit
 * @param {boolean} [exactly] whether even a plain value must still be as it was seen
 * @returns {Edit}
 */
function asSeen(root, edit, exactly = false) {
  const steps = edit.do === "insert" ? edit.path.slice(0, -1) : edit.path;
  const lists = steps.map((step, depth) => [valueAt(root, steps.slice(0, depth)), step]);
  const seen = lists.filter(([list]) => Array.isArray(list));
  const old = valueAt(root, edit.path);
  const names = edit.do !== "insert" && (exactly || isObject(old));
  return copy({
    ...edit,
    items: seen.map(([list, index]) => list[index]),
    lengths: seen.map(([list]) => list.length),
    replaces: names ? [old ?? null] : [],
  });
}

/**
 * Apply an edit from `asSeen` at the place where its items are now.
 * @param {any} root
 * @param {Edit} edit
 * @returns {Edit | null} the edit at that place, or null if what it meant has been changed or removed
 */
export function applyWhereMeant(root, edit) {
  const { items = [], lengths = [], replaces = [] } = edit;
  const path = [...edit.path];
  let lists = 0;
  for (const [depth, step] of edit.path.entries()) {
    const list = valueAt(root, path.slice(0, depth));
    if (!Array.isArray(list) || lists === items.length) continue;
    path[depth] = indexNow(list, Number(step), items[lists], lengths[lists++]);
    if (path[depth] === -1) return null;
  }
  const unchanged = replaces.every((old) => same(old, valueAt(root, path)));
  if (lists < items.length || !unchanged) return null;
  applyEdit(root, { ...edit, path });
  return { ...edit, path };
}

/** @type {(list: any[], index: number, item: any, length: number) => number} */
function indexNow(list, index, item, length) {
  if (same(list[index], item)) return index;
  const moved = list.findIndex((other) => same(other, item));
  if (moved >= 0 || list.length !== length || !isObject(item)) return moved;
  // Somebody else may be typing in one of its other fields.
  const keys = Object.keys({ ...item, ...list[index] });
  return keys.filter((key) => !same(item[key], list[index][key])).length === 1 ? index : -1;
}

/**
 * Change `root` in place. An edit to a list item that is gone does nothing.
 * @param {any} root
 * @param {Edit} edit
 */
export function applyEdit(root, { do: verb, path, value }) {
  let holder = root;
  for (const step of path.slice(0, -1)) {
    holder = Array.isArray(holder) ? holder[Number(step)] : (holder[step] ??= {});
    if (!isObject(holder)) return;
  }
  const last = path[path.length - 1];
  if (verb === "set") holder[last] = copy(value);
  else if (verb === "unset") delete holder[last];
  else if (verb === "insert") holder.splice(last, 0, copy(value));
  else holder.splice(last, 1);
}

/**
 * The edit that puts `value` at `path`, or leaves nothing there.
 * @param {Path} path
 * @param {unknown} value
 * @returns {Edit}
 */
export function put(path, value) {
  return value === undefined ? { do: "unset", path } : { do: "set", path, value };
}

/** The changes that were made to a draft on this page, which can be taken back one by one. */
export class EditHistory {
  /** For each change, the edits that take it back. @type {Edit[][]} */
  changes = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
  }

  /**
   * @param {Edit[]} edits they make one change
   * @param {boolean} [typed] a word or a number is one change, however many keys it takes
   */
  apply(edits, typed) {
    const { era, apply } = this.draft;
    const last = this.changes[this.changes.length - 1] ?? [];
    const goesOn = typed && placeSetBy(edits) && placeSetBy(edits) === placeSetBy(last);
    const back = edits.map((edit) => {
      const undoing = goesOn ? last[0] : inverse(era(), edit);
      apply(asSeen(era(), edit));
      return asSeen(era(), undoing, true);
    });
    if (goesOn) this.changes.pop();
    this.changes.push(back.reverse());
  }

  /** Take back the last change. It fails if somebody else has built on that since. */
  undo() {
    const era = copy(this.draft.era());
    const edits = (this.changes.pop() ?? []).map((edit) => applyWhereMeant(era, edit));
    if (edits.includes(null)) return false;
    for (const edit of edits) if (edit) this.draft.apply(edit);
    return true;
  }
}

/** @param {Edit[]} edits */
const placeSetBy = ([edit, ...others]) =>
  edit && !others.length && ["set", "unset"].includes(edit.do) && edit.path.join();

/**
 * The edit that undoes `edit`, which has yet to be applied to `root`.
 * @param {any} root
 * @param {Edit} edit
 * @returns {Edit}
 */
function inverse(root, { do: verb, path }) {
  const value = copy(valueAt(root, path));
  if (verb === "insert") return { do: "remove", path };
  return verb === "remove" ? { do: "insert", path, value } : put(path, value);
}
