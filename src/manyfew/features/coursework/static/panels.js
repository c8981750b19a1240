// How the lesson's own pages lead to the exit ticket and to its marking.
import { hint, titledCard } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { changed, linkButton, tickBox } from "../../../web/static/js/parts.js";

/** @import { StudentContext } from "../../lesson/static/types.js" */

/** @type {(context: StudentContext, style: string) => HTMLElement} */
function invitation({ facts }, style) {
  return h(
    "div",
    { key: "ticket", class: style },
    linkButton(say("Write your exit ticket"), `/lessons/${facts.id}/ticket`, "gold"),
    hint(say("Your teacher can read it, and your story too.")),
  );
}

/**
 * Whether the ticket belongs at the top of the page: once the last vote is cast or the class is
 * talking, or in a break in which the teacher wants it written.
 * @param {StudentContext} context
 */
function isNext({ view, sideRoom }) {
  if (view.is_over) return Boolean(view.me.after || view.side_rooms.discussion);
  const inBreak = view.paused || (view.stage === "between" && view.seconds_left === null);
  return Boolean(inBreak && sideRoom("assignment")?.early);
}

/** @type {import("../../lesson/static/types.js").StudentPanel} */
export const studentPanel = {
  notice: (context) => isNext(context) && invitation(context, "notice"),
  card: (context) =>
    context.view.is_over && !isNext(context) && invitation(context, "card stack tight center"),
};

/** @type {import("../../lesson/static/types.js").ConsolePanel} */
export const consolePanel = {
  button({ facts, view }) {
    const link = { key: "marking", class: "button", href: `/host/${facts.id}/marking` };
    return view.is_over && h("a", link, say("Mark the exit tickets"));
  },
  card({ facts, view, sideRoom, set, isSteered }) {
    const about = say(
      "Students write when the game is over. The questions, the marking and grade files are all on one page.",
    );
    const early = tickBox(say("Also let them write while the game is paused"), {
      checked: Boolean(sideRoom("assignment")?.early),
      onchange: changed((early) => set("/assignment", { early })),
    });
    return titledCard(
      say("Exit tickets"),
      h("p", { class: "muted" }, about),
      isSteered && !view.is_over && early,
      h("p", {}, linkButton(say("Open the exit tickets"), `/host/${facts.id}/marking`)),
    );
  },
};
