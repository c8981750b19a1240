// Asks which movement the new first secretary takes.

import { openDialog, QUESTION } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { holdOff } from "../../../web/static/js/gestures.js";
import { list, say, sayCount } from "../../../web/static/js/words.js";
import { picture, PIECES } from "./pieces.js";

const ORDER = [..."qrbgnkils"];

/**
 * @param {string[]} choices promotions between the same two squares, in UCI
 * @param {string[]} purges the squares of the first secretaries that any of them removes
 * @returns {HTMLDialogElement} whose value is the one chosen
 */
export function promotionDialog(choices, purges) {
  const warning =
    purges.length > 0 &&
    sayCount(
      "There is only ever one: this removes your first secretary on {squares}.",
      "There is only ever one: this removes your first secretaries on {squares}.",
      purges.length,
      { squares: list(purges) },
    );
  const ordered = ORDER.flatMap((letter) => choices.filter((uci) => uci[4] === letter));
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    warning && h("p", { id: "succession", class: "banner warning" }, warning),
    h("div", { class: "movements" }, ordered.map(choice)),
    h("button", { value: "" }, say("Not this move")),
  );
  const dialog = openDialog(say("The first secretary will move as…"), form, QUESTION);
  if (warning) dialog.setAttribute("aria-describedby", "succession");
  // The tap that opened the dialog must not end as a click on whatever is now under the finger.
  holdOff(dialog);
  return dialog;
}

/** @param {string} uci */
function choice(uci) {
  const secretary = uci[4].toUpperCase();
  const name = PIECES[uci[4]]?.name ?? say("any CAPITALIST");
  const how = h("small", { class: "hint" }, PIECES[secretary].how);
  return h("button", { value: uci }, picture(secretary), h("span", null, name, how));
}
