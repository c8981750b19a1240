// The projector's moments: each is announced in its turn, and the finale counts them.
import { get } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { money, say, sayCount } from "../../../web/static/js/words.js";
import { facts } from "../../lesson/static/context.js";

/** @import { Shared } from "../../lesson/static/types.js" */
/** @typedef {{kind: "strike" | "dead" | "bankrupt" | "fortune", table: number, seq: number, era: string, amount?: number}} Moment */

const LOOK_MS = 2000;
/** A moment shows for at least the first of these, and for the second if no other waits. */
const [SHORTEST_MS, LONGEST_MS] = [4000, 12000];
/** Of the moments that wait, only so many are kept, so that the news is never old. */
const MOST_WAITING = 4;

/** @type {Record<Moment["kind"], (amount: string) => string>} */
const NEWS = {
  strike: () => say("Strike! Nobody came to work."),
  dead: () => say("A player has died."),
  bankrupt: () => say("A player has gone bankrupt."),
  fortune: (amount) => say("A fortune is lost: {amount}.", { amount }),
};

/** @type {Set<string>} */
const seen = new Set();
/** @type {Moment[]} */
let waiting = [];
/** @type {Moment | undefined} */
let showing;
/** Every moment of the game, once it is over. @type {Moment[] | null} */
let all = null;
let [shownAt, lookedAt] = [0, 0];

/** @param {Shared} view */
async function look({ stage }) {
  if (stage !== "finished") all = null;
  if (all || Date.now() < lookedAt + LOOK_MS) return;
  lookedAt = Date.now();
  // The projector's own view says when the server cannot be reached.
  /** @type {Moment[] | null} */
  const moments = await get(`/api/lessons/${facts.id}/moments`).catch(() => null);
  const fresh = moments?.filter((moment) => !seen.has(keyOf(moment))) ?? [];
  for (const moment of fresh) seen.add(keyOf(moment));
  if (stage === "finished") all = moments;
  else waiting = [...waiting, ...fresh].sort(rarestLast).slice(-MOST_WAITING);
}

/**
 * The announcement of a moment, if there is one to make now. Call it at each redraw.
 * @param {Shared} view
 */
export function currentMoment(view) {
  look(view);
  const present = (/** @type {Moment} */ { table, era }) =>
    view.tables.some(({ number, era_key: key }) => number === table && key === era);
  waiting = waiting.filter(present);
  const age = Date.now() - shownAt;
  if (!showing || !present(showing) || age > (waiting.length ? SHORTEST_MS : LONGEST_MS))
    [showing, shownAt] = [waiting.pop(), Date.now()];
  if (!showing) return null;
  const where = h("strong", {}, say("Table {number}", { number: showing.table }));
  const text = NEWS[showing.kind](money(showing.amount ?? 0, facts.eras[showing.era].currency));
  return h("p", { key: keyOf(showing), class: "moment" }, where, " ", text);
}

/**
 * How often each kind of moment happened in the whole game, for those that did.
 * @param {Shared} view
 */
export function tally(view) {
  look(view);
  const count = (/** @type {string} */ wanted) =>
    all?.filter(({ kind }) => kind === wanted).length ?? 0;
  return [
    [count("strike"), sayCount("strike", "strikes", count("strike"))],
    [count("fortune"), sayCount("fortune lost", "fortunes lost", count("fortune"))],
    [count("bankrupt"), sayCount("bankruptcy", "bankruptcies", count("bankrupt"))],
    [count("dead"), sayCount("death", "deaths", count("dead"))],
  ].filter(([times]) => times);
}

/** @param {Moment} moment */
function keyOf({ table, seq, amount }) {
  return `${table} ${seq} ${amount}`;
}

/** @type {(one: Moment, other: Moment) => number} */
function rarestLast(one, other) {
  const kinds = Object.keys(NEWS);
  return kinds.indexOf(other.kind) - kinds.indexOf(one.kind);
}
