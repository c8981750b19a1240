// Paper as an answer to "What will students have?", and what the console and projector then show.
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { ending } from "../../lesson/static/parts.js";

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  equipment: [
    {
      name: "paper",
      label: say("Paper"),
      about: say("You print a kit."),
      action: say("Make the kit"),
      begin: async ({ open }) => `${await open({ paper: true, bell: null })}/paper`,
    },
  ],
  launch: ({ equipment }) =>
    equipment() === "paper" &&
    h("span", { key: "paper", class: "hint" }, say("Paper takes longer than the estimate.")),
};

/** @param {import("../../lesson/static/types.js").ProjectorContext["view"]} view */
function isOnPaper(view) {
  return Boolean(view.side_rooms.paper) && view.stage === "lobby" && !view.pairings;
}

/** @type {import("../../lesson/static/types.js").ProjectorPanel} */
export const projectorPanel = {
  screen: ({ facts, view }) =>
    isOnPaper(view) && ending(facts, h("h2", {}, say("This lesson is on paper."))),
};

/** @type {import("../../lesson/static/types.js").ConsolePanel} */
export const consolePanel = {
  screen({ facts, view }) {
    if (!isOnPaper(view)) return null;
    const kit = `/host/${facts.id}/paper`;
    return h(
      "section",
      { key: "paper", class: "card row" },
      h("strong", {}, say("This lesson is on paper.")),
      h("a", { class: "button", href: kit }, say("Paper kit")),
      facts.has_eras &&
        h("a", { class: "button", href: `${kit}/results` }, say("Type in the results")),
    );
  },
};
