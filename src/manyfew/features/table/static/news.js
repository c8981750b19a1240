// What has happened to the players at this screen. It stays on show until they next act.
import { fill, list, say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { conduct, DAY_PAY } from "./day.js";
import { sentenceKey } from "./story.js";
import { buildings, eraKey, HOTEL, nameOf } from "./words.js";

/** @import { GameEvent, Line } from "./types.js" */
/** @typedef {{seq: number, text: string, change: number, weight: number}} Item */

/** What an event that moves no money counts for, against a gain of that many dollars.
 * @type {Record<string, number>} */
const WEIGHTS = {
  out: Infinity,
  rent: 100,
  jail: 100,
  lose_turns: 100,
  deed: 100,
  permission: 50,
  offer_closed: 50,
  stay: 0,
  move: 0,
  freed: 0,
  turn_lost: 0,
  comeback: 0,
};
const MOVES = ["move", "jail", "comeback", "taken_back"];
/** How many times a loss counts, so that a salary does not push a rent out of sight. */
const LOSS_COUNTS = 4;
/** Payments that the player asked for, and so need not be kept on show. */
const CHOSEN = ["purchase", "building", "building_sale", "mortgage", "lift"];
/** @type {Record<string, string>} */
export const OUT = {
  dead: say("You died."),
  bankrupt: say("You are bankrupt: all you had did not cover a debt."),
  waiting: say("You joined late."),
};
/** The same, for a player who has come back since. @type {Record<string, string>} */
const BACK = {
  dead: say("You died, and now play on as your heir."),
  bankrupt: say("You went bankrupt, and have started again on Go."),
};
const RAILROADS = [
  say("one railroad"),
  say("two railroads"),
  say("three railroads"),
  say("four railroads"),
];

/**
 * Whether an event is about a player at this screen.
 * @param {GameEvent} event
 */
export function concernsUs({ type, seat, owner, from, to, asker, offer, players }) {
  /** @type {Record<string, number[]>} */
  const concerned = {
    working_day: players?.map((row) => row.seat),
    permission: [asker],
    offer_closed: [offer?.from],
    money: [from, to],
    deed: [from, to],
  };
  return (concerned[type] ?? [seat, owner]).some((one) => table.view.you.includes(one));
}

/**
 * The weightiest of what has not been seen, oldest first; or else the last thing that was.
 * @param {number} most how many there is room for
 * @returns {{shown: Item[], fresh: boolean, more: number}} `more` that matter found no room
 */
export function news(most) {
  const items = allItems().sort((a, b) => a.seq - b.seq);
  const unseen = items.filter(({ seq }) => seq > table.seen);
  if (!unseen.length) return { shown: items.slice(-1), fresh: false, more: 0 };
  const [latest] = unseen.slice(-1);
  const ranked = unseen
    .filter((item) => item.weight > 0 || item === latest)
    .sort((a, b) => b.weight - a.weight || b.seq - a.seq);
  return {
    shown: ranked.slice(0, most).sort((a, b) => a.seq - b.seq),
    fresh: true,
    more: ranked.slice(most).filter(({ weight }) => weight > 0).length,
  };
}

/** With real dice: where each token that has moved since anybody here acted must now stand. */
export function tokensToMove() {
  const { board, game, log, seen } = table;
  const moves = log.lines.filter(({ seq, event }) => seq > seen && MOVES.includes(event.type));
  return game.players
    .filter(({ seat }) => moves.some((move) => move.seat === seat))
    .map(({ seat, at }) => {
      const place = board[at].name;
      const blanks = { who: nameOf(seat), place, before: board[at - 1]?.name };
      const text = board.some(({ index, name }) => name === place && index !== at)
        ? say("Move {who} to {place}, after {before}.", blanks)
        : say("Move {who} to {place}.", blanks);
      return { seat, text };
    });
}

/** @returns {Item[]} */
function allItems() {
  const { game, log, solo, view } = table;
  /** @type {GameEvent | null} the working day whose payments are being gone through */
  let payday = null;
  return log.lines.flatMap((line) => {
    const { event } = line;
    const seq = line.lastPayment ?? line.seq;
    if (event.type === "working_day") payday = event;
    else if (event.type !== "money" || event.round !== payday?.round) payday = null;
    if (!event.round) return []; // an opening has its own sheet
    if (eraKey(event) !== game.era && seq <= table.seen) return [];
    if (payday && event.from === "bank" && [...DAY_PAY, "commission"].includes(event.reason))
      return [];
    if (event.type === "working_day") return solo ? dayItem(event, solo.seat) : [];
    const sums = view.you.map((seat) => line.cash[seat] ?? 0);
    const paid = Math.max(0, ...sums.map((sum) => (sum < 0 ? -LOSS_COUNTS * sum : sum)));
    if (!paid && !(event.type in WEIGHTS && concernsUs(event))) return [];
    const weight = CHOSEN.includes(event.reason) ? 0 : paid || WEIGHTS[event.type];
    return { seq, text: tell(line), change: solo ? sums[0] : 0, weight };
  });
}

/**
 * A line in the second person, if the screen is one player's.
 * @param {Line} line
 */
function tell(line) {
  const { seq, event, cash, text, blanks } = line;
  const me = table.solo?.seat;
  const key = sentenceKey(event);
  if (event.type === "rent") return cash[me ?? event.seat] ? tellRent(line) : text;
  if (me === undefined) return text;
  if (event.type === "out") {
    const returns = table.log.lines.filter((it) => it.event.type === "comeback" && it.seat === me);
    return (returns.some((back) => back.seq > seq) ? BACK : OUT)[event.how];
  }
  if (event.type === "move") return say("You moved to {name}.", table.board[event.to]);
  if (key === "stay.doubles") return say("No doubles, so you could not move.");
  if (/^money.(purchase|auction)/.test(key)) return say("You bought {place} for {sum}.", blanks);
  if (!/^money.(paid|got)/.test(key)) return text;
  return event.from === me
    ? say("{why}: you paid {to} {sum}.", blanks)
    : say("{why}: you got {sum} from {from}.", blanks);
}

/**
 * What was really paid, to whom, and why it was so much.
 * @param {Line} line
 */
function tellRent({ event, cash }) {
  const me = table.solo?.seat;
  const payees = event.shares.filter(({ to }) => cash[to] > 0);
  const blanks = {
    from: nameOf(event.seat),
    to: list(payees.map(({ to }) => nameOf(to, table.eraOf(event)))) || nameOf("bank"),
    sum: table.money(Math.abs(cash[me ?? event.seat])),
    place: table.board[event.square].name,
    why: whyThatRent(event),
  };
  if (me === undefined) return say("{from} paid {to} {sum} on {place}: {why}.", blanks);
  return me === event.seat
    ? say("You paid {to} {sum} on {place}: {why}.", blanks)
    : say("{from} paid you {sum} on {place}: {why}.", blanks);
}

/** @param {GameEvent} rent */
function whyThatRent({ basis }) {
  if (!basis) return say("rent"); // games stored by earlier releases do not say
  const { by, count, card, percent } = basis;
  /** @type {Record<string, string>} */
  const usual = {
    street: say("rent"),
    set: say("the whole colour set"),
    houses: buildings(count),
    hotel: buildings(HOTEL),
    railroads: RAILROADS[count - 1],
    roll: say("{times} × the roll", { times: count }),
  };
  const era =
    percent === 200 ? say("doubled in this era") : say("at {percent}% in this era", basis);
  return [usual[by], card > 1 && say("doubled by the card"), percent !== 100 && era]
    .filter(Boolean)
    .join(", ");
}

/** @type {(day: GameEvent, seat: number) => Item[]} */
function dayItem(day, seat) {
  const own = day.players.find((row) => row.seat === seat);
  if (!own) return [];
  const { worked, chose, kept, gave, got } = own;
  const work = gave
    ? say("You worked: you kept {kept} and gave up {gave}.")
    : say("You worked, and kept {kept}.");
  const plot = chose
    ? say("Your plot made {kept}.")
    : say("You did not choose, so your plot made {kept}.");
  const share =
    conduct(day, own) === "free_rider"
      ? say("As a free rider, you also got {got}.")
      : say("Your share was {got}.");
  const sentences = [worked ? work : plot, got && share].filter(Boolean).join(" ");
  const text = fill(sentences, table.sums({ kept, gave, got }));
  return [{ seq: day.seq, text, change: kept + got, weight: kept + got }];
}
