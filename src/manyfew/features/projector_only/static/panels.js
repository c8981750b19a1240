// "Only the projector" as an answer on the set-up page, and the ways to its screen.
import { redirectTo } from "../../../web/static/js/addresses.js";
import { h } from "../../../web/static/js/dom.js";
import { linkButton } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  equipment: [
    {
      name: "projector",
      label: say("Only the projector"),
      about: say("Teams play one board."),
      action: say("Show the board"),
      begin: async ({ open }) => `${await open({ projector_only: true })}/teams`,
    },
  ],
  launch: ({ equipment }) =>
    equipment() === "projector" &&
    h("span", { key: "teams", class: "hint" }, say("Teams are slower, so set the bell.")),
};

/** @type {import("../../lesson/static/types.js").ConsolePanel} */
export const consolePanel = {
  section: ({ facts, view }) =>
    view.projector_only &&
    h(
      "section",
      { key: "teams", class: "card row" },
      h("strong", {}, say("Teams play this lesson on the projector.")),
      linkButton(say("Show the board"), `/host/${facts.id}/teams`, "primary"),
    ),
};

/** @type {import("../../lesson/static/types.js").ProjectorPanel} */
export const projectorPanel = {
  screen: ({ facts, view }) => view.projector_only && void redirectTo(`/host/${facts.id}/teams`),
};
