// One run's part of the lab's form.
import { emblem } from "../../../web/static/art/art.js";
import { inRow, labelled, remark } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { changed, named, select, tickBox } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { moveButton } from "../../workshop/static/era-order.js";

/** @import { EraCard } from "../../workshop/static/types.js" */
/** @typedef {ReturnType<typeof import("../../workshop/static/picker.js").eraPicker>} Picker */
/** @typedef {{key: number, era: string, played: boolean, rounds: number | ""}} Row */
/**
 * @typedef {object} Run
 * @property {number | ""} games
 * @property {number | ""} seed
 * @property {Record<string, number | "">} bots how many of each temperament
 * @property {string[]} seating the bots as a link had them, which is kept while their numbers are
 * @property {Row[]} rows
 * @property {Record<string, any>} options of the game
 */
/** @typedef {{temperaments: string[], printed: string[], limits: Record<string, any>}} Facts */

const USUAL_ROUNDS = 5;
const MOST_SEED = Number.MAX_SAFE_INTEGER;
/** @type {Record<string, string>} */
const BOTS = {
  "self-interested": say("Self-interested"),
  "fair-minded": say("Fair-minded"),
  random: say("Random"),
};
const COMEBACKS = [
  ["next-era", say("come back in the next era")],
  ["next-round", say("come back the next round (a house rule)")],
  ["never", say("never come back")],
];

/**
 * @param {Record<string, any>} settings as the server gives them
 * @param {Facts} facts
 * @param {Picker} picker
 * @returns {Run}
 */
export function runOf({ games, seed, bots, eras, rounds, ...options }, facts, picker) {
  /** @type {string[]} */
  const all = [...eras, ...facts.printed.filter((era) => !eras.includes(era))];
  const rows = all.flatMap((era, key) => {
    const row = { key, era, played: key < eras.length, rounds: rounds[key] ?? USUAL_ROUNDS };
    return picker.era(era) ? [row] : [];
  });
  const counts = facts.temperaments.map((kind) => [kind, countOf(kind, bots)]);
  delete options.era_documents;
  return { games, seed, bots: Object.fromEntries(counts), seating: bots, rows, options };
}

/** @type {(kind: string, bots: string[]) => number} */
const countOf = (kind, bots) => bots.filter((bot) => bot === kind).length;

/**
 * @param {Run} run
 * @param {Picker} picker
 */
export function settingsOf({ games, seed, bots: counts, seating, rows, options }, picker) {
  const played = rows.filter((row) => row.played);
  const eras = played.map(({ era }) => era);
  const kinds = Object.entries(counts);
  const bots = kinds.every(([kind, count]) => count === countOf(kind, seating))
    ? seating
    : kinds.flatMap(([kind, count]) => Array(Number(count)).fill(kind));
  const rounds = played.map((row) => row.rounds);
  const { era_documents } = picker.options(eras);
  return { ...options, games, seed, players: bots.length, bots, eras, rounds, era_documents };
}

/**
 * @param {Run} run
 * @param {EraCard} era
 */
export function addEra({ rows }, { name, only_first: first }) {
  const key = Math.max(-1, ...rows.map((row) => row.key)) + 1;
  rows.splice(first ? 0 : rows.length, 0, { key, era: name, played: true, rounds: USUAL_ROUNDS });
}

/**
 * Edits `run` in place.
 * @param {Run} run
 * @param {string} letter
 * @param {Facts & {picker: Picker, edited: (news?: string) => void, onAdd: () => void}} page
 */
export function runForm(run, letter, { limits, picker, edited, onAdd }) {
  /** @type {(holder: any, key: string, read?: (typed: any) => unknown) => (event: any) => void} */
  const set = (holder, key, read) =>
    changed((typed) => {
      holder[key] = read ? read(typed) : typed;
      edited();
    });
  /** @type {(holder: any, name: string, min: number, max: number, more?: object) => HTMLElement} */
  const number = (holder, name, min, max, more) => {
    const oninput = set(holder, name, (typed) => typed && Number(typed));
    const bounds = { min, max, required: true };
    return h("input", { type: "number", name, value: holder[name], oninput, ...bounds, ...more });
  };
  /** @type {(holder: any, key: string, ...label: any[]) => HTMLElement} */
  const tick = (holder, key, ...label) =>
    tickBox(label, { checked: Boolean(holder[key]), onchange: set(holder, key) });

  /** @type {(row: Row, from: number) => HTMLElement} */
  function eraRow(row, from) {
    const card = /** @type {EraCard} */ (picker.era(row.era));
    const { title } = card;
    const movers = [from - 1, from + 1].map((to) => {
      const news = say("{title} is now number {place}.", { title, place: to + 1 });
      return moveButton(run.rows, { from, to, title }, () => edited(news));
    });
    // An era that is not played has no say in whether the form is valid.
    const more = { "aria-label": say("Rounds of {title}", card), disabled: !row.played };
    const played = tick(row, "played", emblem(card), named(title));
    const rounds = number(row, "rounds", 1, limits.rounds, more);
    return h("li", { key: row.key, class: "row" }, played, rounds, movers);
  }

  const [fewest, most] = limits.players;
  const seats = [
    say("Bots at the table"),
    " ",
    remark(say("({fewest} to {most} in all)", { fewest, most })),
  ];
  const bots = Object.keys(run.bots).map((kind) =>
    labelled(BOTS[kind] ?? kind, number(run.bots, kind, 0, most)),
  );
  const comeback = select(
    { onchange: set(run.options, "comeback") },
    COMEBACKS,
    run.options.comeback,
  );
  return h(
    "fieldset",
    { id: `run-${letter}`, class: "card stack run" },
    h("legend", {}, say("Run {letter}", { letter })),
    inRow(
      labelled(say("Games"), number(run, "games", 1, limits.games)),
      labelled(say("Seed"), number(run, "seed", -MOST_SEED, MOST_SEED)),
    ),
    h("fieldset", {}, h("legend", {}, seats), h("div", { class: "row bots" }, bots)),
    h(
      "fieldset",
      { class: "sequence" },
      h("legend", {}, say("Eras, in order, and their rounds")),
      h("ol", { class: "plain eras" }, run.rows.map(eraRow)),
      h("p", { onclick: onAdd }, picker.button()),
    ),
    h(
      "div",
      { class: "stack tight" },
      labelled(say("Players who go out"), comeback),
      tick(run.options, "work", say("Each round ends with a working day (a house rule)")),
      tick(run.options, "telling_cards", say("Each era’s most typical cards come first")),
    ),
  );
}
