// What is drawn over the squares: arrows, and the two legs of THE BOURGEOISIE's move. They are drawn
// from the socialists' side, and the style sheet turns them round with the board.

import { svg } from "../../../web/static/js/dom.js";
import { ends, FILES, PASS } from "./pieces.js";

const HEAD = 0.36;

/** @param {string} square @returns {number[]} in squares from the corner of a8 */
export function centre(square) {
  return [FILES.indexOf(square[0]) + 0.5, 8.5 - Number(square[1])];
}

/**
 * @param {string} kind
 * @param {import("./types.js").Path} path
 */
export function arrow(kind, { uci, via }) {
  if (uci === PASS) return null;
  const [from, to] = ends(uci);
  const [[x, y], [endX, endY]] = [via ?? from, to].map(centre);
  const angle = (Math.atan2(endY - y, endX - x) * 180) / Math.PI;
  const [tail, tip] = [via ? 0 : 0.25, Math.hypot(endX - x, endY - y) - 0.2];
  const slide = svg(
    "g",
    { transform: `translate(${x} ${y}) rotate(${angle})` },
    svg("path", { class: "leg", d: `M${tail} 0H${tip - HEAD}` }),
    svg("path", { class: "head", d: `M${tip} 0l${-HEAD} ${HEAD * 0.6}v${-HEAD * 1.2}z` }),
  );
  return svg("g", { class: `arrow ${kind}` }, via && jump(from, via), slide);
}

/**
 * Every jump of the piece on `square`, and every slide from where it lands.
 * @param {string} square
 * @param {string} piece
 * @param {import("./types.js").Reach} reach
 */
export function legs(square, piece, reach) {
  const routes = Object.entries(reach.to);
  const onlyJumps = piece.toLowerCase() === "g"; // so a move with one leg is a jump too
  const landings = new Set(routes.flatMap(([to, via]) => via ?? (onlyJumps ? to : [])));
  const slides = routes.map(
    ([to, via]) => via && svg("path", { class: "leg", d: `M${centre(via)}L${centre(to)}` }),
  );
  const jumps = [...landings].map((landing) => jump(square, landing));
  return svg("g", { class: "arrow legs" }, slides, jumps);
}

/**
 * @param {string} from
 * @param {string} landing
 */
function jump(from, landing) {
  const to = centre(landing);
  const start = centre(from).map((value, axis) => value + (to[axis] - value) * 0.18);
  return [
    svg("path", { class: "leg jump", d: `M${start}L${to}` }),
    svg("circle", { class: "head", cx: to[0], cy: to[1], r: 0.17 }),
  ];
}
