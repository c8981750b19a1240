import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, Tree } from "../../../src/manyfew/features/chess/static/tree.js";

/** A move, after which the rules' clock stands at `clock`. */
const ply = (uci, clock) => ({ uci, san: uci, fen: `${uci} w - - ${clock} 1` });
const GAME = { start: "start w - - 7 1", rules: {}, plies: [ply("a", 8), ply("b", 0), ply("c", 1)] };
const moves = (steps) => steps.map((step) => step.ply.uci).join("");

test("a question goes back to the last capture, or else to the start", () => {
  const tree = new Tree({ ...GAME, at: 3 });
  assert.deepEqual(tree.question(), { rules: {}, fen: "b w - - 0 1", moves: ["c"] });
  assert.deepEqual(tree.question(tree.onward()[1]), { rules: {}, fen: GAME.start, moves: ["a"] });
});

test("a flattened tree keeps its variations and its place", () => {
  const tree = new Tree(GAME);
  tree.at = follow(follow(tree.onward()[1], ply("x", 9)), ply("y", 10));
  const again = new Tree(JSON.parse(JSON.stringify(tree.flatten())));
  assert.deepEqual([again.path(), again.onward(), [again.fork()]].map(moves), ["axy", "abc", "a"]);
  again.promote();
  assert.equal(moves(again.onward()), "axy");
});

test("a move after a finished game's end is a variation", () => {
  const tree = new Tree({ ...GAME, tags: { Result: "1-0" }, at: 3 });
  follow(tree.at, ply("d", 2));
  assert.equal(moves(tree.onward()), "abc");
  assert.deepEqual(tree.flatten().branches, [{ ...ply("d", 2), after: 3 }]);
});
