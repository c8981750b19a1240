// The class at chess, for the console and the projector.
import { h } from "../../../web/static/js/dom.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { named, newTabLink } from "../../../web/static/js/parts.js";

/** @import { Board, Child, Match } from "../../lesson/static/types.js" */

/** @type {Record<string, string>} */
const RESULTS = {
  "1-0": say("socialists win"),
  "0-1": say("CAPITALISTS win"),
  "1/2-1/2": sayAs("chess", "Draw"),
};
const WINNERS = {
  "1-0": say("socialists"),
  "1/2-1/2": sayAs("chess results", "Draws"),
  "0-1": say("CAPITALISTS"),
};

/**
 * A pairing's boards for the console, each with its players and a link to its game.
 * @param {Match} match
 */
export function linkedBoards(match) {
  return boardList(match, (board, picture) => [
    h("p", {}, named(board.names[1])),
    newTabLink(picture, board.page),
    h("p", {}, named(board.names[0])),
    h("p", { class: board.outcome ? "badge" : "hint" }, resultOf(board) || pieces(board)),
  ]);
}

/**
 * A pairing's boards for the projector, where only a result is worth its words.
 * @param {Match} match
 */
export function projectedBoards(match) {
  return boardList(match, (board, picture) => [
    picture,
    board.outcome && h("p", { class: "result" }, resultOf({ ...board, judged: false })),
  ]);
}

/** @type {(match: Match, content: (board: Board, picture: HTMLElement) => Child) => HTMLElement} */
function boardList({ boards }, content) {
  /** @type {(board: Board, index: number) => HTMLElement} */
  const card = (board, index) => {
    const src = `/api/chess/games/${board.id}/board.svg?v=${board.ply}`;
    const picture = h("img", { src, alt: say("Board {number}", { number: index + 1 }) });
    return h("li", { key: board.id, class: "card" }, content(board, picture));
  };
  const attributes = { key: "boards", class: "plain class-boards", "aria-label": say("Boards") };
  return h("ul", attributes, boards.map(card));
}

/**
 * How many games each side has won, and how many were drawn, over all pairings, or with these armies.
 * @type {(matches: Match[], armies?: string) => [number, string][]}
 */
export function score(matches, armies) {
  const boards = playedBoards(matches).filter((board) => !armies || pieces(board) === armies);
  const results = boards.flatMap((board) => board.results);
  return Object.entries(WINNERS).map(([result, label]) => [
    results.filter((one) => one === result).length,
    label,
  ]);
}

/**
 * The results of every pairing so far, by the number of proletarians.
 * @param {Match[]} matches
 */
export function resultsBySide(matches) {
  const played = playedBoards(matches);
  played.sort((a, b) => a.armies[1] - b.armies[1] || a.armies[0] - b.armies[0]);
  /** @param {string} label */
  const row = (label) => {
    const cells = score(matches, label).map(([count]) => h("td", { class: "number" }, count));
    return h("tr", {}, h("th", { scope: "row" }, label.replaceAll(" ", "\u00a0")), cells);
  };
  const headings = Object.values(WINNERS).map((text) =>
    h("th", { scope: "col", class: "number" }, text),
  );
  return h(
    "table",
    { class: "by-side" },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, say("Pieces")), headings)),
    h("tbody", {}, [...new Set(played.map(pieces))].map(row)),
  );
}

/** @param {Board} board */
function pieces({ armies: [many, few] }) {
  return say("{many} v {few}", { many, few });
}

/** @param {Board} board */
function resultOf({ aborted, judged, results }) {
  const result = RESULTS[results[results.length - 1]];
  if (aborted) return say("Not played");
  return result && judged ? say("{result} (judged)", { result }) : result;
}

/** @param {Match[]} matches */
function playedBoards(matches) {
  return matches.flatMap((match) => match.boards).filter((board) => !board.aborted);
}
