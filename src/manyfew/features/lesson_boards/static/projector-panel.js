// Chess on the projector: the boards while they are out, and then a chess lesson's results.
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { ending, figures } from "../../lesson/static/parts.js";
import { projectedBoards, resultsBySide, score } from "./boards.js";

/** @type {import("../../lesson/static/types.js").ProjectorPanel} */
export const projectorPanel = {
  game: "chess",

  scene({ facts, view: { matches, at_chess: atChess } }) {
    const match = matches[matches.length - 1];
    if (!match) return null;
    const tally = figures(score(matches));
    if (!atChess) {
      const table = h("div", { class: "card" }, resultsBySide(matches));
      const results = h("div", { class: "results" }, tally, table);
      return { main: ending(facts, h("h2", {}, say("Results by side")), results) };
    }
    // The space for the boards is three times as wide as it is high.
    const rows = Math.ceil(Math.sqrt(match.boards.length) / 2);
    const columns = Math.max(3 * rows, Math.ceil(match.boards.length / rows));
    const attributes = { key: "chess", class: "at-chess", style: `--columns: ${columns}` };
    return { main: h("div", attributes, projectedBoards(match), tally) };
  },
};
