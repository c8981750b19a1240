// A plan's eras on the set-up page: which, in what order, and for how long.
import { emblem } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { changed, named, select, tickBox } from "../../../web/static/js/parts.js";
import { moveButton } from "../../workshop/static/era-order.js";

/**
 * @typedef {Pick<import("./types.js").Era, "name" | "title" | "aim" | "colour" | "emblem" |
 *   "only_first" | "sensitive"> & {lead?: string[]}} Card
 * @typedef {{id: number, era: Card, chosen: boolean, length: number, unit: string, wait: boolean}} Row
 */

const USUAL_ROUNDS = 6;
const UNITS = Object.entries({ rounds: say("rounds"), minutes: say("minutes") });

/**
 * What a lesson calls each place: the era's name, with a number if it has come before.
 * @param {string[]} names
 */
function keysOf(names) {
  return names.map((name, index) => {
    const playing = names.slice(0, index + 1).filter((other) => other === name).length;
    return playing > 1 ? `${name}--${playing}` : name;
  });
}

/** @type {(id: number, era: Card) => Row} */
export function newRow(id, era) {
  return { id, era, chosen: true, length: USUAL_ROUNDS, unit: "rounds", wait: false };
}

/** @type {(plan: Record<string, any>, eraOf: (name: string) => Card | undefined) => Row[]} */
export function rowsOf({ eras, rounds, minutes, wait_before: waits }, eraOf) {
  const of = (/** @type {any} */ lengths, /** @type {number} */ index) =>
    Array.isArray(lengths) ? lengths[index] : lengths;
  return keysOf(eras).flatMap((key, index) => {
    const era = eraOf(eras[index]);
    const length = of(minutes, index) ?? of(rounds, index) ?? USUAL_ROUNDS;
    const unit = of(minutes, index) ? "minutes" : "rounds";
    return era ? { ...newRow(index, era), length, unit, wait: Boolean(waits?.includes(key)) } : [];
  });
}

/**
 * The eras and lengths of a new lesson's body: the reverse of `rowsOf`.
 * @param {Row[]} rows
 * @param {boolean} together side by side, so that the first length is everyone's
 */
export function lengthsOf(rows, together) {
  const eras = rows.map(({ era }) => era.name);
  const lengths = (/** @type {string} */ wanted) =>
    rows.map((row) => (together ? rows[0] : row)).map((r) => (r.unit === wanted ? r.length : null));
  return { keys: keysOf(eras), eras, rounds: lengths("rounds"), minutes: lengths("minutes") };
}

/**
 * A ready-made plan's eras, to look at.
 * @param {Row[]} rows
 * @param {boolean} together side by side, so that they are not joined by a road
 */
export function eraStrip(rows, together) {
  const stop = (/** @type {Row} */ { id, era }) =>
    h("li", { key: id }, emblem(era), named(era.title));
  const attributes = { key: "strip", class: `plain era-strip ${together ? "" : "in-turn"}` };
  return h("ol", attributes, rows.map(stop));
}

/**
 * The form for a plan of the host's own. It edits `rows` in place.
 * @param {Row[]} rows
 * @param {boolean} together
 * @param {() => unknown} moved called when their order has changed
 */
export function eraTable(rows, together, moved) {
  const first = rows.find(({ chosen }) => chosen);

  /** @type {(row: Row, index: number) => HTMLElement} */
  function line(row, index) {
    const { era } = row;
    const set = (/** @type {keyof Row} */ key) =>
      changed((value) => Object.assign(row, { [key]: value }));
    const mover = (/** @type {number} */ to) => {
      // An era that deals its roles at birth can only be first, so it never moves down.
      const upper = rows[Math.min(index, to)];
      const stuck = upper?.chosen && upper.era.only_first;
      return moveButton(rows, { from: index, to, title: era.title, stuck }, moved);
    };
    const length = h("input", {
      type: "number",
      min: 1,
      max: 600,
      required: true,
      disabled: !row.chosen,
      value: row.length,
      "aria-label": say("Length of {title}", era),
      onchange: changed((value) => (row.length = Number(value))),
    });
    const label = say("Unit for {title}", era);
    const unit = select(
      { disabled: !row.chosen, "aria-label": label, onchange: set("unit") },
      UNITS,
      row.unit,
    );
    const chosen = h("input", { type: "checkbox", checked: row.chosen, onchange: set("chosen") });
    const wait = {
      "aria-label": say("Break before {title}", era),
      checked: row.wait,
      onchange: set("wait"),
    };
    return h(
      "li",
      { key: row.id, class: "row" },
      h("label", { class: "check era" }, chosen, emblem(era), named(era.title)),
      (!together || row === first) && [length, unit],
      !together && [
        mover(index - 1),
        mover(index + 1),
        index > 0 && tickBox(say("Break before"), wait),
      ],
    );
  }

  return h("ol", { class: "plain era-rows", "aria-label": say("Eras, in order") }, rows.map(line));
}
