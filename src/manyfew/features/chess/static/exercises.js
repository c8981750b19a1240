// What the course and the puzzles share: exercises in groups, and which of them are solved.

import { inRow, remark } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { factsOf } from "../../../web/static/js/parts.js";
import { onDevice } from "../../../web/static/js/storage.js";
import { fitToScreen } from "./fit.js";
import { picture } from "./pieces.js";
import { soundSwitch } from "./sounds.js";

/** @import { Child, Children } from "../../../web/static/js/dom.js" */

/** @type {{key: string, exercises: any[], groups: Record<string, string>}} `groups` has titles */
export const { key, exercises, groups } = factsOf(byId("exercise"));
/** @type {Set<string>} the positions solved on this device */
const solved = new Set(onDevice.get(key) ?? []);

/** @param {{fen: string}} exercise */
export function markSolved({ fen }) {
  for (const other of onDevice.get(key) ?? []) solved.add(other); // from another tab
  onDevice.set(key, [...solved.add(fen)]);
}

/** @param {number} from @returns {number | undefined} going round to the start if need be */
export function nextUnsolved(from) {
  const order = exercises.map((_, step) => (from + step) % exercises.length);
  return order.find((index) => !solved.has(exercises[index].fen));
}

/**
 * @param {{piece?: string, title: string, note?: string}} heading
 * @param {Child} words
 * @param {Children} buttons
 */
export function showTask({ piece, title, note }, words, ...buttons) {
  const heading = h("h2", null, piece && picture(piece), title, note && remark(note));
  render(byId("task"), heading, h("p", { role: "status" }, words), inRow(buttons));
}

/**
 * List the groups. `entry` is given the indexes of a group's exercises, and of those unsolved.
 * @param {string | undefined} current
 * @param {(group: string, all: number[], left: number[]) => [Child, () => unknown]} entry
 */
export function showGroups(current, entry) {
  const items = Object.keys(groups).map((group) => {
    const all = [...exercises.keys()].filter((index) => exercises[index].group === group);
    const left = all.filter((index) => !solved.has(exercises[index].fen));
    const [label, onclick] = entry(group, all, left);
    const attributes = { onclick, "aria-current": group === current ? "step" : null };
    return h("li", null, h("button", attributes, label));
  });
  render(byId("groups"), items);
}

byId("groups").after(soundSwitch());
fitToScreen(byId("exercise"));
