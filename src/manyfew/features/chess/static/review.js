// What the engine makes of a game: its verdict on a position, a graph, and the turning points.

import { remark } from "../../../web/static/js/blocks.js";
import { byId, h, render, svg } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { number, say, sayCount, sayWith } from "../../../web/static/js/words.js";
import { moveNumber, mover, SIDES } from "./pieces.js";

/** @import { Step } from "./tree.js" */
/** @import { Evaluation } from "./types.js" */

// Gentler than the engine's odds, so that a lost piece still shows in a lopsided game.
const SCORE_SCALE = 600;
// How much of `lead` a move must throw away. Near the middle, a proletarian is 0.04.
const MARKS = Object.entries({ "??": 0.16, "?": 0.08, "?!": 0.035 });
const TURNING_POINTS = 5;
/** @type {Record<string, string>} */
const RESULTS = {
  "1-0": say("The {side} have won", { side: SIDES[0] }),
  "0-1": say("The {side} have won", { side: SIDES[1] }),
  "1/2-1/2": say("A draw"),
  "*": "",
};

/**
 * Who is ahead, from 0 (the CAPITALISTS have won) to 1 (the socialists have).
 * @param {Evaluation | undefined} found
 */
function lead(found) {
  if (found?.outcome) return found.expectation;
  return 1 / (1 + Math.exp(-(found?.score ?? 0) / SCORE_SCALE));
}

/** @param {Step} step whose glance says who leads until there is a close look, but names no move */
export function verdict({ looks: [found], glance }) {
  const rough = found ?? glance;
  const best = found?.best && [
    h("strong", null, say("Best: {move}", { move: found.line[0] })),
    ` ${found.line.slice(1).join(" ")} `,
    remark(basis(found)),
  ];
  return [
    h("h2", null, rough ? standing(rough) : say("Thinking…")),
    h("div", { class: "balance" }, h("div", { style: `width: ${Math.round(100 * lead(rough))}%` })),
    h("p", { class: "best-line" }, found?.outcome?.text, best),
  ];
}

/** @param {Evaluation} found */
function basis(found) {
  if (found.exact) return say("(certain)");
  if (found.solving) return say("(depth {depth}, while this ending is worked out)", found);
  return found.weakened
    ? say("(depth {depth}, from a short search)", found)
    : say("(depth {depth})", found);
}

/** @param {Evaluation} found */
function standing({ outcome, win_in, score, expectation, exact }) {
  const side = SIDES[expectation > 0.5 ? 0 : 1];
  const moves = Math.ceil(Math.abs(win_in ?? 0) / 2);
  if (outcome) return RESULTS[outcome.result];
  if (moves) {
    return sayCount("The {side} win in {count} move", "The {side} win in {count} moves", moves, {
      side,
    });
  }
  if (exact)
    return score ? say("The {side} win with best play", { side }) : say("A draw with best play");
  if (Math.abs(score) < 5) return say("The sides are even");
  return say("The {side} lead by {lead}", { side, lead: number(Math.abs(score) / 100, 1) });
}

/** @param {Step} step @returns {number} how much of the lead its move threw away */
function loss({ ply, before, parent, glance }) {
  const best = (parent?.looks[0] ?? parent?.glance)?.best;
  if (!parent?.glance?.best || !glance || best?.uci === ply.uci) return 0;
  return (lead(parent.glance) - lead(glance)) * (mover(before) ? -1 : 1);
}

/** @param {Step} step */
export function markOf(step) {
  return MARKS.find(([, least]) => loss(step) >= least)?.[0] ?? "";
}

/** @param {Step[]} main @returns {Step[]} the moves that threw most away, in the game's order */
export function turningPoints(main) {
  const worst = main.filter(markOf).sort((a, b) => loss(b) - loss(a));
  return main.filter((step) => worst.slice(0, TURNING_POINTS).includes(step));
}

/**
 * Fill in the card about the whole game.
 * @param {import("./tree.js").Tree} tree
 * @param {(step: Step) => void} go
 */
export function showReview(tree, go) {
  const [main, { White, Black = "?", Result = "*" }] = [tree.onward(), tree.tags];
  byId("welcome").hidden = main.length > 1;
  byId("review").hidden = main.length < 2;
  if (main.length < 2) return;
  const players = sayWith("{first} vs {second}", { first: named(White), second: named(Black) });
  render(byId("players"), White && players);
  render(byId("result"), RESULTS[Result] ?? Result);
  render(byId("plot"), plot(main, tree.fork()));
  const items = turningPoints(main).map((step) => {
    const { parent, before, ply } = step;
    if (!parent?.looks.length) return null;
    const move = h("strong", null, `${moveNumber(before)} ${ply.san}${markOf(step)}`);
    const better = say("Better was {move}.", { move: parent.looks[0].line[0] });
    const attributes = { class: "quiet small", onclick: () => go(parent) };
    return h("li", { key: before }, h("button", attributes, h("span", null, move, " ", better)));
  });
  render(byId("turning-points"), items);
  const count = { done: main.filter(({ glance }) => glance).length, all: main.length };
  const waiting = count.done < count.all && say("Looked at {done} of {all} positions…", count);
  render(byId("review-note"), waiting || (!items.length && say("Nobody made a big mistake.")));
}

/**
 * Who is ahead after each move, in a square of 100 units.
 * @param {Step[]} main
 * @param {Step} shown
 */
function plot(main, shown) {
  const x = (/** @type {number} */ ply) => (100 * ply) / (main.length - 1);
  const points = main.map(({ glance }, ply) => glance && [x(ply), 100 - 100 * lead(glance)]);
  const known = points.filter(Boolean);
  const [curve, end] = [known.join(" "), known[known.length - 1]?.[0] ?? 0];
  const dots = main.map((step, ply) => markOf(step) && `M${points[ply]}h0`);
  return [
    svg("polygon", { class: "few", points: `0,0 ${curve} ${end},0` }),
    svg("polygon", { class: "many", points: `0,100 ${curve} ${end},100` }),
    svg("path", { class: "level", d: "M0 50H100" }),
    svg("polyline", { class: "curve", points: curve }),
    svg("path", { class: "dots", d: dots.join("") }),
    svg("path", { class: "cursor", d: `M${x(main.indexOf(shown))} 0V100` }),
  ];
}
