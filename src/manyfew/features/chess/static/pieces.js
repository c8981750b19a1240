// Pieces and squares: their pictures, their names, and moves told in words.

import { get } from "../../../web/static/js/api.js";
import { h, svg } from "../../../web/static/js/dom.js";
import { list, say } from "../../../web/static/js/words.js";

const guide = await get("/chess/guide.json");
const announcer = h("p", { class: "visually-hidden announcer", "aria-live": "polite" });
document.body.append(announcer);

/** @type {Record<string, {name: string, how: string, symbol: string}>} by FEN letter */
export const PIECES = guide.pieces;
/** @type {Record<string, {label: string, choices: Record<string, string>}>} */
export const HOUSE_RULES = guide.rules;
/** @type {Record<string, {title: string, about: string, rules: import("./types.js").Rules, fen: string | null}>} */
export const PRESETS = guide.presets;
/** The sides, by seat: as the routes name them, and as people read them. */
export const SIDE_IDS = ["socialists", "capitalists"];
export const SIDES = [say("socialists"), say("CAPITALISTS")];
export const FILES = [..."abcdefgh"];
export const PASS = "0000";

/** @param {string} piece */
export function picture(piece) {
  const use = svg("use", { href: `/chess/pieces.svg#${PIECES[piece].symbol}` });
  return svg("svg", { class: "piece", "aria-hidden": "true", key: piece }, use);
}

/** @param {string} piece shown with its name and how it moves */
export function introduction(piece) {
  const { name, how } = PIECES[piece];
  return [picture(piece), h("span", null, h("strong", null, name), " ", how)];
}

/**
 * @param {string} fen
 * @returns {Record<string, string>} the piece on each occupied square
 */
export function placement(fen) {
  const ranks = fen.split(" ")[0].replace(/\d/g, (gap) => ".".repeat(Number(gap)));
  const squares = ranks
    .split("/")
    .flatMap((rank, row) => [...rank].map((piece, file) => [FILES[file] + (8 - row), piece]));
  return Object.fromEntries(squares.filter(([, piece]) => piece !== "."));
}

/**
 * @param {string} fen
 * @returns {number} the seat to move: 0 for the socialists
 */
export function mover(fen) {
  return fen.split(" ")[1] === "w" ? 0 : 1;
}

/** @param {string} before the FEN that a move is played in */
export function moveNumber(before) {
  return before.split(" ")[5] + (mover(before) ? "…" : ".");
}

/** @param {string} piece */
export function seatOf(piece) {
  return piece === piece.toUpperCase() ? 0 : 1;
}

/** @param {string} uci */
export function ends(uci) {
  return [uci.slice(0, 2), uci.slice(2, 4)];
}

/**
 * A move as a screen reader should say it.
 * @param {string} before the FEN that it was played in
 * @param {import("./types.js").Ply} ply
 */
export function tell(before, ply) {
  if (ply.uci === PASS)
    return say("The {side} have no move, and pass.", { side: SIDES[mover(before)] });
  const [from, to] = ends(ply.uci);
  const [was, now] = [placement(before), placement(ply.fen)];
  const retired = Object.keys(was).filter((square) => square !== from && !now[square]);
  const move = { piece: PIECES[was[from]].name, from, to, via: ply.via };
  const sentences = [
    ply.via
      ? say("{piece} {from} by way of {via} to {to}.", move)
      : say("{piece} {from} to {to}.", move),
    was[to] && say("Taken: {pieces}.", { pieces: PIECES[was[to]].name }),
    ply.uci[4] && say("It becomes {piece}.", { piece: PIECES[now[to]].name }),
    retired.length && say("It rules in place of the one on {squares}.", { squares: list(retired) }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {string} message for screen readers */
export function announce(message) {
  announcer.textContent = message;
}
