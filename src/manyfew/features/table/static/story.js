// Tells the game's events: picks each one's sentence, and works out what goes in its blanks.
import { fill, list, say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { SENTENCES } from "./sentences.js";
import { buildings, eraKey, isolated, jailCards, nameOf, reasonIn, roleIn } from "./words.js";

/** @import { GameEvent, Goods, Line, Offer, Share } from "./types.js" */
/** @typedef {(holder: number | string) => string} Namer */

/** What picks an event's sentence, where that is not its `reason`, `how` or the like.
 * @type {Record<string, (event: GameEvent) => string>} */
const VARIANTS = {
  money: ({ reason, from, square }) => {
    if (square && `money.${reason}` in SENTENCES) return reason;
    const at = square && !["card", "tax", "pot", "bail"].includes(reason) ? "_at" : "";
    return (typeof from === "number" ? "paid" : "got") + at;
  },
  rent: () => "owed",
  deed: ({ from, to, reason }) => ([from, to].some(isSeat) ? reason : "nobody"),
  dice: ({ purpose }) => purpose,
  move: ({ by }) => by,
  stay: ({ reason }) => (["jail", "blocked"].includes(reason) ? reason : "doubles"),
  turn_lost: ({ left }) => (left ? "more" : "last"),
  auction_closed: ({ winner }) => (winner === null ? "unsold" : "won"),
  permission: ({ action, granted }) => `${action}.${granted ? "yes" : "no"}`,
  bribe: ({ paid }) => (paid ? "paid" : "declined"),
  kept: ({ squares }) => (squares.length ? "some" : "none"),
  working_day: dayOutcome,
  comeback: ({ heir }) => (heir ? "heir" : "same"),
  seated: ({ bot, name, was }) => (bot ? "bot" : name === was ? "same" : "person"),
};

/** The blanks that only one type of event has.
 * @type {Record<string, (event: GameEvent, name: Namer) => object>} */
const BLANKS = {
  money: (event) => {
    const tax = event.reason === "tax" && table.board[event.square]?.name;
    return { why: tax || reasonIn(table.eraOf(event), event.reason) };
  },
  buildings: ({ houses }) => ({ buildings: buildings(houses) }),
  dice: ({ dice: [a, b] }) => ({
    dice: a === b ? say("double {a}", { a }) : say("{a} and {b}", { a, b }),
  }),
  move: ({ to }) => ({ destination: table.board[to].name }),
  card: (event) => ({ text: cardText(event) }),
  auction_closed: ({ bids }, name) => ({ bids: sums(name, bids, "seat", "bid") }),
  apology: (event) => ({ wronged: wronged(event) }),
  bribe: ({ fine }) => table.sums({ fine }),
  kept: ({ squares }) => ({ streets: list(squares.map((square) => table.board[square].name)) }),
  offer: ({ offer }, name) => offerBlanks(offer, name),
  offer_closed: ({ offer }, name) => offerBlanks(offer, name),
  working_day: ({ players, payers }, name) => ({
    payers: list(payers.map(name)),
    workers: list(players.flatMap(({ seat, worked }) => (worked ? name(seat) : []))),
  }),
  seated: ({ name, was }) => ({ name: isolated(name), was: isolated(was ?? name) }),
};

/**
 * The key of an event's sentence.
 * @param {GameEvent} event
 */
export function sentenceKey(event) {
  const { type } = event;
  if (type in SENTENCES) return type;
  return `${type}.${VARIANTS[type]?.(event) ?? event.reason ?? event.how ?? event.why}`;
}

/** @param {GameEvent} day a working day's result */
function dayOutcome({ declared_strike: strike, take, players }) {
  if (strike) return "strike";
  if (take) return "taken";
  return players.some(({ worked }) => worked) ? "kept" : "idle";
}

/**
 * A teller gives each event's line in turn. A rent's line is first its bill, and is rewritten by
 * the payments that follow, so that it says what was really paid.
 * @param {GameEvent[]} [handovers] later `seated` events, which say who had each seat before
 * @returns {(event: GameEvent) => Line | null}
 */
export function teller(handovers = []) {
  /** @type {{line: Line, paid: Share[]} | null} */
  let bill = null;
  return (event) => {
    /** @type {Namer} */
    const name = (holder) => {
      const was = handovers.find(({ seq, seat }) => seq > event.seq && seat === holder)?.was;
      return was ? isolated(was) : nameOf(holder, table.eraOf(event));
    };
    if (event.type === "turn") bill = null;
    const pays = event.type === "money" && event.reason === "rent";
    if (bill && pays && event.from === bill.line.seat && event.square === bill.line.event.square) {
      const { line, paid } = bill;
      const own = line.event.shares.filter(({ to }) => to === event.from);
      paid.push({ to: event.to, amount: event.amount });
      retellRent(line, name, [...paid, ...own], false);
      line.lastPayment = event.seq;
      credit(line, event);
      return null;
    }
    if (bill && event.type === "out" && event.seat === bill.line.seat) {
      const { line, paid } = bill;
      const due = line.event.shares.filter(({ to }) => to !== event.seat);
      if (total(paid) < total(due)) retellRent(line, name, paid, true);
    }
    const sentence = SENTENCES[sentenceKey(event)];
    if (!sentence) return null;
    const blanks = blanksOf(event, name);
    const text = typeof sentence === "string" ? fill(sentence, blanks) : sentence(blanks);
    const seat = [event.seat, event.from, event.to, event.winner, event.offer?.from].find(isSeat);
    /** @type {Line} */
    const line = { seq: event.seq, event, seat, text, blanks, cash: {} };
    if (event.type === "money") credit(line, event);
    if (event.type === "rent") bill = { line, paid: [] };
    return line;
  };
}

/**
 * Add a payment to the changes in cash that a line tells.
 * @param {Line} line
 * @param {GameEvent} payment
 */
function credit({ cash }, { from, to, amount }) {
  cash[from] = (cash[from] ?? 0) - amount;
  cash[to] = (cash[to] ?? 0) + amount;
}

/**
 * Who offers what to whom, for a sentence.
 * @param {Offer} offer
 * @param {Namer} name
 */
export function offerBlanks({ from, to, give, take, mortgaged }, name = nameOf) {
  /** @param {Goods} goods */
  function inWords({ cash, deeds, jail_cards: cards }) {
    const parts = deeds.map((index) => {
      const square = table.board[index];
      return mortgaged?.includes(index) ? say("{name} (mortgaged)", square) : square.name;
    });
    if (cash) parts.push(table.money(cash));
    if (cards) parts.push(jailCards(cards));
    return list(parts) || say("nothing");
  }
  return { from: name(from), to: name(to), give: inWords(give), take: inWords(take) };
}

/**
 * A drawn card in the reader's language. Its event holds it only in English.
 * @param {GameEvent} event
 */
export function cardText(event) {
  return table.eraOf(event).card_texts[event.card] ?? event.text;
}

/**
 * Those to whom an apology is made.
 * @param {GameEvent} event
 */
export function wronged(event) {
  const { roles } = table.eraOf(event);
  return roles.find(({ favoured }) => favoured)?.all ?? say("everyone");
}

/** @type {(event: GameEvent, name: Namer) => Line["blanks"]} */
function blanksOf(event, name) {
  const era = table.eraOf(event);
  /** @type {Record<string, any>} */
  const blanks = { ...event, era: era.label, banker: era.banker_title, who: name(event.seat ?? 0) };
  for (const field of ["from", "to", "owner", "asker", "winner", "creditor"])
    blanks[field] = name(event[field] ?? "bank");
  blanks.place = table.board[event.square]?.name;
  blanks.sum = table.money(event.amount ?? 0);
  return Object.assign(blanks, BLANKS[event.type]?.(event, name));
}

/**
 * @param {Line} bill
 * @param {Namer} name
 * @param {Share[]} shares
 * @param {boolean} short the payer went bankrupt on it
 */
function retellRent(bill, name, shares, short) {
  /** @type {Namer} */
  const withRole = (to) => {
    const player = isSeat(to) && eraKey(bill.event) === table.game.era && table.game.players[to];
    const role = player && player.class && roleIn(player);
    return role ? `${name(to)} (${role.name})` : name(to);
  };
  const [whole, part] = [shares.length > 1 ? "shared" : "paid", shares.length ? "short" : "unpaid"];
  bill.text = fill(`${SENTENCES[`rent.${short ? part : whole}`]}`, {
    ...bill.blanks,
    payee: name(shares[0]?.to ?? "bank"),
    paid: table.money(total(shares)),
    shares: sums(withRole, shares, "to", "amount"),
  });
}

/**
 * Names with their sums, such as "Ada $90, Bo $77". Those with nothing are left out.
 * @param {Namer} name
 * @param {Record<string, any>[]} rows
 * @param {string} holder the field that says whose it is
 * @param {string} amount the field that says how much
 */
function sums(name, rows, holder, amount) {
  return rows
    .filter((row) => row[amount])
    .map((row) => `${name(row[holder])} ${table.money(row[amount])}`)
    .join(", ");
}

/** @param {Share[]} shares */
function total(shares) {
  return shares.reduce((sum, { amount }) => sum + amount, 0);
}

/**
 * @param {unknown} holder
 * @returns {holder is number}
 */
function isSeat(holder) {
  return typeof holder === "number";
}
