// A die's face, and tapping in a roll of real dice.
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { toggle } from "./prompt.js";

/** @import { Question } from "./types.js" */

export const FACES = [1, 2, 3, 4, 5, 6];
/** Which of a die's nine places hold a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {number} face */
function die(face) {
  const places = [..."012345678"].map((at) =>
    h("span", { class: PIPS[face - 1].includes(at) && "pip" }),
  );
  return h("span", { class: "die" }, places);
}

/** The last roll. A new key makes new dice, which tumble in. */
export function lastRoll() {
  const { dice: roll } = table;
  return h(
    "div",
    { key: `dice-${roll?.seq}`, class: "dice aligned", "data-seat": roll?.seat },
    roll?.dice.map(die),
  );
}

/**
 * Six faces, which are tapped once for each die.
 * @param {Question} question
 */
export function diceEntry(question) {
  const [first] = table.ui.picked?.[question.id] ?? [];
  /** @param {number} face */
  function tap(face) {
    table.show({ picked: { [question.id]: first ? [] : [face] } });
    return first && table.answer(question, [first, face]);
  }
  const faces = FACES.map((face) => button([die(face), face], () => tap(face)));
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key, repeat }) => !repeat && /^[1-6]$/.test(key) && tap(Number(key));
  const again = button(say("Start again"), () => table.show({ picked: {} }), "small");
  const which = first
    ? [say("{first} and… tap the second die.", { first }), again]
    : say("Roll your dice, and tap the first one.");
  return [
    h("p", { key: "which", class: "which-die aligned", role: "status" }, which),
    h("div", { key: "faces", class: "faces", "data-seat": question.seat, onkeydown }, faces),
  ];
}

/** The button that undoes the last roll tapped in at this screen, while that is still possible. */
export function takeBack() {
  const { take_back: roll, you, paused } = table.view;
  if (!roll || paused || !(you.includes(roll.seat) || table.ui.rollsForAll)) return null;
  const [a, b] = roll.dice;
  const onclick = () => table.send("take-backs", { question: roll.question });
  return button(say("Take back {a} and {b}", { a, b }), onclick, "small");
}

/** The switch that makes this screen the one at which the table's real dice are tapped in. */
export function rollsForAllSwitch() {
  const { id, ui, view } = table;
  function onclick() {
    inTab.set(`${id} rolls for all`, !ui.rollsForAll);
    table.show({ rollsForAll: !ui.rollsForAll });
  }
  const label = say("Tap in everybody's rolls");
  return view.rolls_for.length > 0 && toggle(label, Boolean(ui.rollsForAll), onclick);
}
