// A game as a tree of moves, and the place in it that is on show.

/** @import { Evaluation, Line, Ply } from "./types.js" */

/**
 * A position in the tree. The start has a `ply` with no move, and no `parent`.
 * @typedef {object} Step
 * @property {Ply} ply
 * @property {string} before the FEN that `ply` was played in
 * @property {Step | null} parent
 * @property {Step[]} next the first carries this line on, and the others are variations
 * @property {Evaluation} [glance] the engine's quick opinion, which is enough for a graph
 * @property {Evaluation[]} looks its close looks, the latest first
 */

/**
 * A tree as the routes have it. Places count from 0 at the start, along `plies`, then `branches`.
 * @typedef {Line & {tags?: Record<string, string>, branches?: (Ply & {after: number})[],
 *   at?: number}} Flat
 */

const CLOCK_PLIES = 100;

export class Tree {
  /** @param {Flat} flat */
  constructor({ start, rules, plies, tags = {}, branches = [], at = 0 }) {
    this.rules = rules;
    this.tags = tags;
    this.root = follow(null, { uci: "", san: "", fen: start });
    const steps = [this.root];
    plies.forEach((ply, index) => steps.push(follow(steps[index], ply)));
    const finished = plies.length > 0 && (tags.Result ?? "*") !== "*";
    /** A game that was played out stays as it was: moves after its end are a variation too. */
    this.end = finished ? steps[plies.length] : null;
    for (const { after, ...ply } of branches) steps.push(follow(steps[after], ply));
    this.at = steps[at] ?? this.root;
  }

  flatten() {
    const steps = this.onward();
    const [plies, onMain] = [steps.slice(1).map(({ ply }) => ply), new Set(steps)];
    const branches = [];
    for (let after = 0; after < steps.length; after++) {
      for (const step of steps[after].next.filter((step) => !onMain.has(step))) {
        steps.push(step);
        branches.push({ ...step.ply, after });
      }
    }
    const { root, rules, tags } = this;
    return { start: root.ply.fen, rules, tags, plies, branches, at: steps.indexOf(this.at) };
  }

  /** A step, and the rest of its line. From the start, that is the main line. */
  onward(step = this.root) {
    const steps = [step];
    while (step !== this.end && step.next.length) steps.push((step = step.next[0]));
    return steps;
  }

  /** The steps from the start to this one. */
  path(step = this.at) {
    const steps = [step];
    while (step.parent) steps.push((step = step.parent));
    return steps.reverse();
  }

  /** A position as the routes take it: with the moves that a repetition could span, and no more. */
  question(step = this.at) {
    const plies = Math.min(Number(step.ply.fen.split(" ")[4]), CLOCK_PLIES);
    const [first, ...later] = this.path(step).slice(-1 - plies);
    return { rules: this.rules, fen: first.ply.fen, moves: later.map(({ ply }) => ply.uci) };
  }

  /** The last position of the main line on the way to the one on show. */
  fork() {
    const path = this.path();
    return this.onward().reduce((last, step, ply) => (step === path[ply] ? step : last));
  }

  /** Make the line on show the main one. */
  promote() {
    for (const step of this.path()) {
      if (step.parent) step.parent.next = [step, ...step.parent.next.filter((s) => s !== step)];
    }
  }
}

/**
 * The step that a move leads to, which is added unless the move has been tried there before.
 * @param {Step | null} parent
 * @param {Ply} ply
 * @returns {Step}
 */
export function follow(parent, ply) {
  const known = parent?.next.find((step) => step.ply.uci === ply.uci);
  if (known) return known;
  const step = { ply, before: parent?.ply.fen ?? "", parent, next: [], looks: [] };
  parent?.next.push(step);
  return step;
}
