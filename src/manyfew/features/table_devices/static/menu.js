// The menu of a table's device: for people who come and go, and for keeping up with the class.
import { inRow } from "../../../web/static/js/blocks.js";
import { closeDialog, confirmed, showDialog } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, submitted, tickBox } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { fileLink } from "./hand-in.js";

/** @import { Context, Person } from "./types.js" */

/** @param {Context} context */
export function openMenu({ facts, device, send }) {
  const { stage, era, eras, next_era: next, number, people } = device;
  const endEra = () => send("next", { stage, era }).then(closeDialog);
  const endGame = async () => {
    const loss = say("The eras that are still to come will not be played.");
    if (!(await confirmed(say("End the game?"), say("End the game"), loss))) return;
    await send("skips", { eras: next ? eras.slice(eras.indexOf(next)) : [] });
    if (stage === "playing") await send("next", { stage, era });
    for (const dialog of document.querySelectorAll("dialog.titled")) dialog.remove();
  };
  /** @param {Person} person */
  function standIn({ seat, name, bot: checked }) {
    const onchange = changed((bot) => send("stand-ins", { seat, bot }));
    return tickBox(say("A bot plays for {name}", { name }), { checked, onchange });
  }
  const onsubmit = submitted((data) =>
    send("latecomers", Object.fromEntries(data)).then(closeDialog),
  );
  const latecomer = h(
    "form",
    { class: "row", onsubmit },
    h("label", { class: "row" }, say("Latecomer"), h("input", { name: "name", required: true })),
    h("button", {}, say("Seat them from the next era")),
  );
  showDialog(
    say("Menu"),
    inRow(
      stage === "playing" && button(say("End this era"), endEra),
      button(say("End the game"), endGame),
      !facts.delivered && fileLink(facts, say("Save the game so far, to hand in")),
    ),
    number > 0 && [h("div", {}, people.map(standIn)), next && latecomer],
  );
}
