// Small phrases that every part of the table uses.
import { fill, list, say, sayCount } from "../../../web/static/js/words.js";
import { table } from "./current.js";

/** @import { Era, GameEvent, Player, Square } from "./types.js" */

export const HOTEL = 5;

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
/** @type {Record<string, string>} */
const ACCOUNTS = {
  bank: say("the bank"),
  government: say("the government"),
  pot: say("the {pot}"),
  market: say("the market"),
  state: say("the state"),
};

/** @param {number} change */
export function signed(change) {
  return (change < 0 ? "" : "+") + table.money(change);
}

/** @param {string} word */
function capital(word) {
  return word.replace(/^./u, (first) => first.toUpperCase());
}

/** @param {number} houses */
export function buildings(houses) {
  if (houses === HOTEL) return say("a hotel");
  return houses ? sayCount("{count} house", "{count} houses", houses) : say("no buildings");
}

/** @param {number} cards */
export function jailCards(cards) {
  return sayCount("{count} jail card", "{count} jail cards", cards);
}

/**
 * The key of the era that an event belongs to. An era may be played more than once.
 * @param {GameEvent} event
 */
export function eraKey({ era, playing }) {
  return playing > 1 ? `${era}--${playing}` : era;
}

/**
 * Why money moved. An era written in Python may have reasons that it gives no label for.
 * @param {Era} era
 * @param {string} reason
 */
export function reasonIn({ reasons }, reason) {
  return reasons[reason] ?? capital(reason.replace(/_/g, " "));
}

/**
 * @param {number | string} holder a seat, or "bank", "pot", "state" and so on
 * @param {Era} [era] the one whose name for the pot is wanted
 */
export function nameOf(holder, era = table.era) {
  if (typeof holder !== "number") return fill(ACCOUNTS[holder] ?? holder, { pot: era.pot.name });
  return isolated(table.game.players[holder]?.name ?? say("A player"));
}

/**
 * A name that cannot pull the sum beside it into its own direction of writing.
 * @param {string} name
 */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/**
 * The role that this era has dealt to a player, if any.
 * @param {Partial<Player>} player
 */
export function roleIn(player) {
  return table.era.roles.find(({ id }) => id === (player.class ?? player.group));
}

/**
 * A player's role, and their office if it matters in this era.
 * @param {Partial<Player>} player
 */
export function roleOf(player) {
  const { era } = table;
  const role = roleIn(player);
  // A group that the host has renamed has only a plural.
  const name = role && capital(era.groups[role.id] ?? role.name);
  return [name, player.banker && era.office.powerful && era.banker_title]
    .filter(Boolean)
    .join(", ");
}

/**
 * What a player is trying to do in this era.
 * @param {Player} player
 */
export function goalOf(player) {
  const { goals } = table.era;
  return (player.banker && goals.banker) || goals[player.class ?? player.group ?? ""] || goals.all;
}

/** @param {string} goal */
export function playersWithGoal(goal) {
  return table.game.players.filter((player) => goalOf(player) === goal);
}

/** @param {Square} square */
export function ownership({ index, price }) {
  const deed = table.game.deeds[index];
  if (!deed && table.game.stateDeeds.includes(index)) return say("Held by the state");
  if (!deed) return say("On the market at {price}", table.sums({ price }));
  const blanks = { owner: nameOf(deed.owner) };
  return deed.mortgaged
    ? say("Owned by {owner}, mortgaged", blanks)
    : say("Owned by {owner}", blanks);
}

/** What the pot holds, unless this era has none. */
export function potLabel() {
  const { era, game } = table;
  return (era.pot.used || game.pot > 0) && `${capital(era.pot.name)} ${table.money(game.pot)}`;
}

/**
 * A player's deeds, set by set.
 * @param {number} seat
 */
export function deedsOf(seat) {
  const { board, game } = table;
  /** @param {Square} square */
  const rank = (square) => ["street", "railroad", "utility"].indexOf(square.kind);
  return board
    .filter((square) => game.deeds[square.index]?.owner === seat)
    .sort((a, b) => rank(a) - rank(b));
}

/**
 * Class names, leaving out those that do not apply.
 * @param {unknown[]} names
 */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {(number | string)[]} holders */
export function namesOf(holders) {
  return list(holders.map((holder) => nameOf(holder)));
}

/**
 * The squares of a deed's set, and how many of them its owner holds.
 * @param {Square} square
 */
export function setOf({ group, index }) {
  const { deeds } = table.game;
  const set = table.board.filter((other) => other.group === group);
  const held = set.filter((other) => deeds[other.index]?.owner === deeds[index]?.owner);
  return { set, held: held.length };
}

/**
 * The squares with one more, or without it if it is among them.
 * @type {(squares: number[], square: number) => number[]}
 */
export function toggled(squares, square) {
  return squares.includes(square) ? squares.filter((one) => one !== square) : [...squares, square];
}

/** @param {unknown[]} facts to give in one line, leaving out those that do not apply */
export function dotted(...facts) {
  return facts.filter(Boolean).join(" · ");
}
