// The form with which the host pairs the class for chess.
import { HOUSE_RULES, PRESETS } from "../../chess/static/pieces.js";
import { disclosure, hint, inRow } from "../../../web/static/js/blocks.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { h, render } from "../../../web/static/js/dom.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { select, submitted } from "../../../web/static/js/parts.js";

/** @import { ConsoleContext } from "../../lesson/static/types.js" */

const SPREAD = "spread";
const NUMBER = "number";
/** More would leave too few games to each, and too many lines on the projector. */
const MOST_NUMBERS = 7;
const ARMIES = Array.from({ length: 32 }, (_, index) => [index + 1, String(index + 1)]);
const CLOCKS = [3, 5, 10, 15, 20].map((minutes) => [
  minutes,
  say("{minutes} minutes each", { minutes }),
]);

/** What this console last paired with, so that "Pair again" starts from there. */
let last = /** @type {Record<string, string>} */ ({
  game: "fair-fight",
  proletarians: "12",
  fewest: "8",
  most: "20",
  minutes: "10",
  ...houseRules("fair-fight"),
});

/**
 * @param {string} game a preset, a number of rows, SPREAD or NUMBER
 * @returns {Record<string, string>}
 */
function houseRules(game) {
  // Without the last stand most even games are drawn, and the computer's curve is measured with it.
  const rules =
    PRESETS[game]?.rules ?? ([SPREAD, NUMBER].includes(game) ? { last_stand: "on" } : {});
  const entries = Object.entries(HOUSE_RULES);
  return Object.fromEntries(
    entries.map(([name, { choices }]) => [name, rules[name] ?? Object.keys(choices)[0]]),
  );
}

/**
 * Evenly spaced numbers of proletarians, no more of them than there are boards.
 * @param {Record<string, string>} chosen
 * @param {number} students
 */
function spread({ fewest, most }, students) {
  const [low, high] = [Number(fewest), Number(most)].sort((a, b) => a - b);
  const count = Math.min(MOST_NUMBERS, Math.ceil(students / 2), high - low + 1);
  if (count < 2) return [Math.round((low + high) / 2)];
  return Array.from({ length: count }, (_, n) =>
    Math.round(low + (n * (high - low)) / (count - 1)),
  );
}

/** @type {(chosen: Record<string, string>, students: number) => object} */
function request(chosen, students) {
  const { game, proletarians } = chosen;
  const rules = Object.fromEntries(Object.keys(HOUSE_RULES).map((name) => [name, chosen[name]]));
  if (game in PRESETS) return { rules, preset: game };
  if (game === SPREAD) return { rules, armies: spread(chosen, students) };
  return { rules: { ...rules, ...(game === NUMBER ? { proletarians } : { rows: game }) } };
}

/** @param {ConsoleContext} context */
export function askToPair({ view, send }) {
  let chosen = last;
  const onsubmit = submitted(() => {
    last = chosen;
    const terms = { minutes: chosen.minutes || null, after: view.pairings };
    return send("/chess", { ...request(chosen, view.joined), ...terms });
  });
  /** @param {Event & {target: HTMLSelectElement, currentTarget: HTMLFormElement}} event */
  const onchange = ({ target: { name, value }, currentTarget }) => {
    chosen = { ...chosen, [name]: value, ...(name === "game" ? houseRules(value) : {}) };
    render(currentTarget, fields(chosen, view));
  };
  const form = h("form", { class: "stack", onsubmit, onchange }, fields(chosen, view));
  showDialog(say("Pair the class"), form);
}

/**
 * @param {Record<string, string>} chosen
 * @param {ConsoleContext["view"]} view
 */
function fields(chosen, { joined, matches }) {
  /** @type {(label: string, name: string, options: (string | number)[][]) => HTMLElement} */
  const field = (label, name, options) =>
    h("label", { class: "field", key: name }, label, select({ name }, options, chosen[name]));
  const printed = [1, 2, 3, 4].map((rows) => [
    rows,
    sayCount(
      "As printed: {count} row ({army} proletarians)",
      "As printed: {count} rows ({army} proletarians)",
      rows,
      { army: 8 * rows },
    ),
  ]);
  const games = [
    ...Object.entries(PRESETS).map(([name, { title, about }]) => [name, `${title} (${about})`]),
    [SPREAD, say("Find the tipping point (boards get different numbers)")],
    [NUMBER, say("Any number of proletarians")],
    ...printed,
  ];
  const numbers = spread(chosen, joined).join(", ");
  const house = Object.entries(HOUSE_RULES).map(([name, { label, choices }]) =>
    field(label, name, Object.entries(choices)),
  );
  return [
    field(say("The socialists' army"), "game", games),
    chosen.game === NUMBER && field(say("Proletarians"), "proletarians", ARMIES),
    chosen.game === SPREAD &&
      inRow(
        field(say("Fewest"), "fewest", ARMIES),
        field(say("Most"), "most", ARMIES),
        hint(say("The boards get {numbers}.", { numbers })),
      ),
    field(say("Clock"), "minutes", [...CLOCKS, ["", say("No clock")]]),
    disclosure(say("House rules"), h("div", { class: "stack tight" }, house)),
    hint(
      say("Partners are picked at random. A student with no partner plays the computer."),
      " ",
      matches.length
        ? say("Students change sides, and the computer judges any game that is still open.")
        : say("When you put the boards away, the computer judges any game that is still open."),
    ),
    h("button", { class: "primary" }, say("Pair and start")),
  ];
}
