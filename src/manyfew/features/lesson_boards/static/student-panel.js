// Chess on a student's page: the course before a game, and afterwards how the game ended.
import { h } from "../../../web/static/js/dom.js";
import { newTabLink } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { welcome } from "../../lesson/static/parts.js";

/** The last board as last seen. @type {Partial<import("../../chess/static/types.js").Game>} */
let last = {};

/** @type {import("../../lesson/static/types.js").StudentPanel} */
export const studentPanel = {
  game: "chess",
  styles: "/features/chess/",
  load: async () => (await import("../../chess/static/game.js")).mountGame,

  seat(context) {
    const { board, last_board: played } = context.view.me;
    const course = newTabLink(say("Meanwhile, learn the pieces (new tab)"), "/chess/learn?quiet");
    return { room: board, page: () => !played && welcome(context, course) };
  },

  card({ view, room }) {
    const id = view.me.last_board;
    // Once it has a result it is no longer followed: a browser has few connections to spare.
    if (last.id !== id || !last.outcome) last = room(id) ?? {};
    const { outcome, mine = [] } = last;
    if (!outcome) return null;
    const side = mine[0] ? "capitalists" : "socialists";
    const decided = outcome.winner === side ? say("You won") : say("You lost");
    const title =
      outcome.reason === "abort" ? say("No result") : outcome.winner ? decided : say("A draw");
    return h(
      "section",
      { key: "last-board", class: "card stack tight center" },
      h("p", { class: "eyebrow" }, say("Your last game")),
      mine.length > 0 && h("h2", {}, title),
      h("p", {}, outcome.text),
      newTabLink(say("Analyse it (new tab)"), `/chess/analysis?game=${id}&side=${side}&quiet`),
    );
  },
};
