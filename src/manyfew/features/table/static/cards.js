// The cards that lie on the table: a deed, a drawn card, a high five, an apology.
import { icon, token } from "../../../web/static/art/art.js";
import { hint } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { fill, say, sayCount } from "../../../web/static/js/words.js";
import { squareIcon } from "./board.js";
import { table } from "./current.js";
import { cardText, wronged } from "./story.js";
import { buildings, nameOf, namesOf, ownership, setOf } from "./words.js";

/** @import { Child, Children } from "../../../web/static/js/dom.js" */
/** @import { GameEvent, Square } from "./types.js" */

/** @type {Record<string, string>} */
const DECKS = { chance: say("Chance"), chest: say("Community Chest") };
/** @type {Record<string, (event: GameEvent) => Child>} */
const FACES = { card: fromDeck, apology, high_five: highFive, working_day: wordsKept };

/**
 * @param {Square} square
 * @param {boolean} [brief] only the first two steps of rent, to go with a question
 */
export function deedCard(square, brief = false) {
  const current = rentStep(square);
  /** @type {(label: string, value: string, marked?: boolean) => HTMLElement} */
  const row = (label, value, marked) =>
    h("div", { class: "aligned", "aria-current": marked }, h("dt", {}, label), h("dd", {}, value));
  const steps = rents(square).map(([label, value], step) => row(label, value, step === current));
  if (brief) return squareCard(square, h("dl", {}, steps.slice(0, 2)));
  const costs = [
    square.house_cost ? row(say("Each building"), table.money(square.house_cost)) : null,
    row(say("Mortgage"), table.money(square.mortgage)),
  ];
  return squareCard(square, h("dl", {}, steps), h("dl", {}, costs), h("p", {}, ownership(square)));
}

/** @type {(square: Square, ...content: Children) => HTMLElement} */
export function squareCard(square, ...content) {
  const attributes = { key: `deed-${square.index}`, class: "deed", "data-group": square.group };
  return h("article", attributes, h("h3", {}, squareIcon(square), square.name), content);
}

/** @param {Square} square */
export function deedName({ group, name }) {
  return h("span", {}, h("span", { class: "swatch", "data-group": group }), " ", name);
}

/** @param {GameEvent} event of type `card`, `high_five`, `apology` or `working_day` */
export function drawnCard(event) {
  const { seq, type, declared_strike: strike } = event;
  const attributes = { key: `drawn-${seq}`, class: "drawn", "data-outcome": strike && "strike" };
  return h("article", attributes, FACES[type](event));
}

/** @param {GameEvent} event */
function fromDeck(event) {
  // A card says "you", so one that is somebody else's must say whose.
  const anothers = table.solo && table.solo.seat !== event.seat;
  const title = anothers ? say("Card for {who}", { who: nameOf(event.seat) }) : DECKS[event.deck];
  return [h("h3", {}, token(event.seat), title), words(cardText(event))];
}

/** @param {GameEvent} event */
function apology(event) {
  return [
    h("h3", {}, token(event.seat), say("An apology")),
    words(say("“I apologise to {wronged}.”", { wronged: wronged(event) })),
    hint(say("The card makes {who} say so.", { who: nameOf(event.seat) })),
  ];
}

/** @param {GameEvent} day the working day after a meeting */
function wordsKept({ words: given, rate, declared_strike: strike }) {
  /** @type {(kept: boolean, sentence: string) => Child} */
  const line = (kept, sentence) => {
    const who = namesOf(given.filter((word) => word.kept === kept).map(({ seat }) => seat));
    return who && words(fill(sentence, { who }));
  };
  return [
    strike && h("h3", { "data-read-aloud": true }, say("Strike at {rate}%!", { rate })),
    line(true, say("Word kept: {who}.")),
    line(false, say("Word broken: {who}.")),
  ];
}

/** @param {GameEvent} event */
function highFive(event) {
  const pair = [event.seat, event.owner];
  const raised = table.drawn?.hands ?? [];
  const seat = pair.find((one) => table.view.you.includes(one) && !raised.includes(one));
  // A new key makes the hand clap again.
  const hand = h("span", { key: raised.length, class: "hand" }, icon("hand"));
  const raise = button(say("High five!"), () => table.send("high-fives", { seat }), "gold");
  return [
    h("h3", {}, token(event.seat), hand, token(event.owner), say("High five")),
    words(say("No rent between friends.")),
    hint(seat === undefined ? namesOf(pair) : raise),
  ];
}

/** @param {string} text */
function words(text) {
  return h("p", { class: "words", "data-read-aloud": true }, text);
}

/**
 * @param {Square} square
 * @returns {string[][]} a label and an amount for each step of rent
 */
function rents({ kind, rents = [], dice_multipliers: multipliers = [] }) {
  if (kind === "utility") {
    return multipliers.map((times, step) => [
      step ? say("With both") : say("Rent"),
      say("{times} × the roll", { times }),
    ]);
  }
  if (kind === "railroad") {
    return rents.map((rent, step) => [
      sayCount("With {count} railroad", "With {count} railroads", step + 1),
      table.money(rent),
    ]);
  }
  const [bare, ...built] = rents;
  return [
    [say("Rent"), table.money(bare)],
    [say("With the whole set"), table.money(2 * bare)],
    ...built.map((rent, step) => [
      say("With {buildings}", { buildings: buildings(step + 1) }),
      table.money(rent),
    ]),
  ];
}

/**
 * Which line of `rents` applies now, if any.
 * @param {Square} square
 */
function rentStep(square) {
  const deed = table.game.deeds[square.index];
  if (!deed || deed.mortgaged) return null;
  const { set, held } = setOf(square);
  if (square.kind !== "street") return held - 1;
  return deed.houses ? deed.houses + 1 : Number(held === set.length);
}
