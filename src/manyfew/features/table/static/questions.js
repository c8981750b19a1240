// How each kind of question is put to a player.
import { icon } from "../../../web/static/art/art.js";
import { labelled, remark } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { select } from "../../../web/static/js/parts.js";
import { fill, say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { deedName } from "./cards.js";
import { table } from "./current.js";
import { diceEntry } from "./dice.js";
import { tile } from "./prompt.js";
import { nameOf, reasonIn, toggled } from "./words.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Asked, Question } from "./types.js" */

/** @type {Record<string, (question: Question) => Asked>} */
export const QUESTIONS = { roll, jail, buy, bid, debt, permit, bribe, seize, keep, grant };

/** What the others are waiting for, by kind of question. @type {Record<string, string>} */
export const WAITING = {
  roll: say("Waiting for {who} to roll"),
  jail: say("Waiting for {who} to choose a way out of jail"),
  buy: say("Waiting for {who} to decide on a deed"),
  bid: say("Waiting for {who} to bid"),
  debt: say("Waiting for {who} to raise cash"),
  permit: say("Waiting for {who} to give or refuse permission"),
  bribe: say("Waiting for {who} to choose between a fine and a bribe"),
  seize: say("Waiting for {who} to choose between rent and a forced sale"),
  keep: say("Waiting for {who} to choose which streets to keep"),
  grant: say("Waiting for {who} to hand out what the state owned"),
};

/** @type {Record<string, string>} */
const ROLLS = {
  move: say("Your turn"),
  again: say("Doubles: roll again"),
  labour: say("Prison labour"),
  jail: say("Roll for doubles"),
  utility: say("Roll for the bill"),
};
/** @type {Record<string, string>} */
const MAY = {
  buy: say("May {who} buy {place}?"),
  build: say("May {who} build on {place}?"),
  advance: say("May {who} advance to {place}?"),
  pass: say("May {who} move past?"),
};

/**
 * A button for one answer. One that would bankrupt the player says so, and asks again.
 * @param {Question} question
 * @param {unknown} value
 * @param {Child} label
 * @param {string} [style]
 */
function answer(question, value, label, style, disabled = false) {
  const ruinous = question.bankrupts?.includes(value);
  const sure = () =>
    !ruinous || confirmed(say("You cannot raise that much. Go bankrupt?"), say("Go bankrupt"));
  const asker = table; // the player may be moved to another while they make up their mind
  const onclick = async () => (await sure()) && asker.answer(question, value);
  const look = ruinous ? { class: "danger" } : { class: style, disabled };
  return h(
    "button",
    { key: `answer ${value}`, type: "button", "data-answer": String(value), onclick, ...look },
    ruinous ? say("{choice}, and go bankrupt", { choice: label }) : label,
  );
}

/** @type {(question: Question, label: string) => HTMLElement} */
function openDeeds({ seat }, label) {
  const onclick = () => table.show({ dialog: "deeds", seat });
  return h("button", { type: "button", key: "deeds", onclick }, label);
}

/**
 * The parts of a question whose "yes" needs the price in hand.
 * @param {Question} question
 * @param {string} label with a blank for the price
 */
function purchase(question, label) {
  const { price, cash, can_raise: canRaise } = question;
  const short = price - cash;
  const sums = table.sums({ price, sum: Math.abs(short) });
  return {
    left: short > 0 ? say("You are {sum} short.", sums) : say("That leaves you {sum}.", sums),
    yes: [
      answer(question, true, fill(label, sums), "primary", short > 0),
      short > 0 && canRaise >= short && openDeeds(question, say("Raise cash")),
    ],
  };
}

/**
 * The most that a player can find, as a warning, if one of their answers costs more.
 * @param {Question} question
 */
function means({ bankrupts = [], cash, can_raise: canRaise }) {
  const sum = table.money(cash + canRaise);
  return bankrupts.length > 0 && say("Careful: all that you can raise is {sum}.", { sum });
}

/** @type {(question: Question) => Asked} */
function roll(question) {
  const { purpose, needs_doubles: needsDoubles, real_dice: real } = question;
  const labour = purpose === "labour" && say("The roll decides what you pay.");
  const mayBuild = table.view.options[question.seat]?.build.length > 0;
  return {
    title: ROLLS[purpose],
    note: labour || (needsDoubles && say("You move only on doubles: one roll in six.")),
    fields: real && diceEntry(question),
    buttons: [
      !real && answer(question, true, [icon("dice"), say("Roll the dice")], "primary large"),
      mayBuild && openDeeds(question, say("Build first")),
    ],
  };
}

/** @type {(question: Question) => Asked} */
function jail(question) {
  const { choices, turns_left: turns, bail, card_fee: fee, bribe: price } = question;
  const sums = table.sums({ bail, fee, bribe: price ?? 0 });
  const pay = price ? say("Pay {bail} bail, or a {bribe} bribe") : say("Pay {bail} bail");
  const card = fee ? say("Use your jail card and pay {fee}") : say("Use your jail card");
  return {
    title: say("You are in jail"),
    note:
      turns > 1
        ? say("Doubles set you free. You have {turns} tries left.", { turns })
        : say("Last try: without doubles you must pay {bail} bail.", sums),
    warning: question.roll_may_bankrupt
      ? say("Careful: you cannot raise the bail, so a roll without doubles bankrupts you.")
      : means(question),
    buttons: [
      answer(question, "roll", [icon("dice"), say("Roll for doubles")], "primary"),
      answer(question, "pay", fill(pay, sums)),
      choices.includes("card") && answer(question, "card", fill(card, sums)),
    ],
  };
}

/** @type {(question: Question) => Asked} */
function buy(question) {
  const { square, auction, leave_from: permitter } = question;
  const asks = typeof permitter === "number";
  const label = asks ? say("Ask to buy for {price}") : say("Buy for {price}");
  const { left, yes } = purchase(question, label);
  const leave = asks && say("You need the permission of {who}.", { who: nameOf(permitter) });
  return {
    title: say("Buy {name}?", table.board[square]),
    note: [left, " ", leave],
    buttons: [yes, answer(question, false, auction ? say("Send to auction") : say("No thanks"))],
  };
}

/** @type {(question: Question) => Asked} */
function bid(question) {
  const { square, price, most, can_raise: canRaise } = question;
  const sums = table.sums({ price, most, one: 1 });
  const usual = new Set([price / 2, price, price * 1.5].map((sum) => Math.min(sum, most)));
  const suggestions = [...usual].map((sum) =>
    answer(question, sum, say("Bid {sum}", table.sums({ sum })), "small"),
  );
  const field = h("input", {
    name: "bid",
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: most,
    required: true,
    autocomplete: "off",
    disabled: !most,
    class: table.shared && "secret",
  });
  const about = most
    ? say("Priced at {price}. Bids are secret. The winner pays {one} more than the next best.")
    : say("Priced at {price}. You have no cash to bid with.");
  return {
    title: say("Auction: {name}", table.board[square]),
    note: fill(about, sums),
    // On a shared screen the others would see which one is pressed.
    fields: !table.shared && most > 0 && h("div", { key: "bids", class: "row" }, suggestions),
    buttons: [
      h("label", { class: "field bid" }, say("Your bid, up to {most}", sums), field),
      h("button", { class: "primary", disabled: !most }, sayAs("verb", "Bid")),
      answer(question, 0, sayAs("auction", "Pass")),
      canRaise > 0 && most < price && openDeeds(question, say("Raise cash")),
    ],
    read: (form) => Number(form.get("bid")),
  };
}

/** @type {(question: Question) => Asked} */
function debt(question) {
  const { amount: sum, to, reason, short } = question;
  const why = reasonIn(table.era, reason);
  const blanks = { ...table.sums({ sum, short }), who: nameOf(to), why };
  const label = short ? say("Raise {short} for me and pay", blanks) : say("Pay {sum}", blanks);
  const note = short
    ? say("{why}. Cheap deeds are mortgaged first, then buildings sold, unless you choose.")
    : say("{why}. You have raised enough.");
  return {
    title: say("You owe {who} {sum}", blanks),
    note: fill(note, blanks),
    buttons: [
      answer(question, true, label, "primary"),
      short > 0 && openDeeds(question, say("Let me choose")),
    ],
  };
}

/** @type {(question: Question) => Asked} */
function permit(question) {
  const { asker, action, square } = question;
  const blanks = { who: nameOf(asker), place: table.board[square]?.name };
  const blocks = say("If you refuse, {who} stops one square behind you.", blanks);
  return {
    title: fill(MAY[action], blanks),
    note: action === "pass" ? blocks : say("It is up to you."),
    buttons: [
      answer(question, true, say("Allow"), "primary"),
      answer(question, false, say("Refuse")),
    ],
  };
}

/** @type {(question: Question) => Asked} */
function bribe(question) {
  const { fine, reason, price, banker, safe_default: safe } = question;
  const names = { why: reasonIn(table.era, reason), banker: table.era.banker_title };
  const blanks = { ...names, ...table.sums({ fine, price }), who: nameOf(banker) };
  const own = banker === question.seat;
  const offer = own ? say("Waive it") : say("Bribe the {banker} {price}", blanks);
  const label = (/** @type {boolean} */ bribes) =>
    bribes ? offer : say("Pay the {fine} fine", blanks);
  return {
    title: say("{why}: a fine of {fine}", blanks),
    note: own
      ? say("As {banker}, you can waive your own fine.", blanks)
      : say("For {price}, the {banker}, {who}, will overlook it.", blanks),
    warning: means(question),
    buttons: [
      answer(question, safe, label(safe), "primary"),
      answer(question, !safe, label(!safe)),
    ],
  };
}

/** @type {(question: Question) => Asked} */
function seize(question) {
  const { square, owner, rent } = question;
  const { left, yes } = purchase(question, say("Take it for {price}"));
  const pay = rent ? say("Pay {rent} rent", table.sums({ rent })) : say("Leave it");
  return {
    title: say("Take {name}?", table.board[square]),
    note: [say("{who} cannot refuse to sell.", { who: nameOf(owner) }), " ", left],
    warning: means(question),
    buttons: [yes, answer(question, false, pay)],
  };
}

/** @type {(question: Question) => Asked} */
function keep({ id, squares, count: wanted, default: usual }) {
  /** @type {number[]} */
  const chosen = table.ui.picked?.[id] ?? usual;
  const choices = squares.map((index) => {
    const square = table.board[index];
    const picked = { [id]: wanted === 1 ? [index] : toggled(chosen, index) };
    const input = { type: wanted === 1 ? "radio" : "checkbox", name: "keep" };
    const state = { checked: chosen.includes(index), onchange: () => table.show({ picked }) };
    return tile(index, { ...input, ...state }, deedName(square), remark(table.money(square.price)));
  });
  const ready = chosen.length === wanted;
  const label = ready
    ? say("Keep what is ticked")
    : say("Tick exactly {wanted}, not {ticked}", { wanted, ticked: chosen.length });
  return {
    title: sayCount("Keep {count} street", "Keep {count} streets", wanted),
    note: say("You lose the rest."),
    fields: h("div", { class: "picks" }, choices),
    buttons: h("button", { class: "primary", disabled: !ready }, label),
    read: () => chosen,
  };
}

/** @type {(question: Question) => Asked} */
function grant({ squares, seats, seat: own }) {
  const ways = [
    ["market", say("Leave on the market")],
    ["auction", say("Auction it")],
    ["lots", say("Draw lots")],
    ...seats.map((seat) => [
      seat,
      seat === own ? say("Keep it myself") : say("Give to {who}", { who: nameOf(seat) }),
    ]),
  ];
  const rows = squares.map((name) =>
    labelled(deedName(table.board[name]), select({ name }, ways, null)),
  );
  return {
    title: say("Hand out what the state owned"),
    note: say("You decide. Everyone will see what you chose."),
    fields: h("div", { class: "picks" }, rows),
    buttons: h("button", { class: "primary" }, say("Hand them out")),
    read: (form) =>
      Object.fromEntries([...form].map(([square, way]) => [square, isNaN(+way) ? way : +way])),
  };
}
