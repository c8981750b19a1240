// Chess on the host's console: pairing the class, its boards, and their results.
import { titledCard } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { offerReload } from "../../../web/static/js/notices.js";
import { button } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { debriefButton, headCount, pauseButton } from "../../lesson/static/console-controls.js";
import { groupCards, placeOf } from "../../lesson/static/console-groups.js";
import { linkedBoards, resultsBySide } from "./boards.js";

/** @import { ConsoleContext, ConsolePanel } from "../../lesson/static/types.js" */

/** @type {ConsolePanel} */
export const consolePanel = {
  game: "chess",

  situation(context) {
    const { view, drop } = context;
    const again = pairButton(context, say("Pair again"));
    const first = pairButton(context, say("Pair the class"), "primary large");
    if (!view.has_played) return { lines: headCount(view, true), buttons: first };
    const putAway = button(say("Put the boards away"), () => drop("/chess"));
    const [headline, ...buttons] = view.at_chess
      ? [say("socialists vs CAPITALISTS"), pauseButton(context), again, putAway]
      : [say("Results by side"), again, debriefButton(context, "primary large")];
    return { lines: [headline, ...headCount(view)], buttons };
  },

  places(context) {
    const { matches, at_chess: atChess } = context.view;
    if (atChess) return linkedBoards(matches[matches.length - 1]);
    return [
      matches.length > 0 && h("section", { key: "results", class: "card" }, resultsBySide(matches)),
      groupCards(context, ({ view }) => [
        { title: say("The class"), places: view.students.map(placeOf) },
      ]),
    ];
  },

  card(context) {
    const { matches, at_chess: atChess, game } = context.view;
    if (!context.isSteered || (game === "chess" && !matches.length)) return null;
    const about = say("Put the class in pairs at the chess board. Any tables wait, paused.");
    return titledCard(
      say("socialists vs CAPITALISTS"),
      matches.length
        ? h("div", { class: "scroll-x" }, resultsBySide(matches))
        : h("p", { class: "muted" }, about),
      !atChess && h("p", {}, pairButton(context, say("Pair the class"))),
    );
  },
};

/** @type {(context: ConsoleContext, label: string, style?: string) => HTMLElement} */
function pairButton(context, label, style) {
  // The form fetches the rule options, which a lesson without chess never needs.
  const ask = () => import("./pairing.js").then(({ askToPair }) => askToPair(context), offerReload);
  return button(label, ask, style);
}
