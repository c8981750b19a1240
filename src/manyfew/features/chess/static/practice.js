// A board on which one side plays for as long as it likes: for the rules' diagrams and the course.

import { post } from "../../../web/static/js/api.js";
import { Board } from "./board.js";
import { announce, ends, tell } from "./pieces.js";

/** @import { Ply, Rules } from "./types.js" */

export class Practice {
  /** @type {Rules} */
  #rules = {};

  /**
   * @param {string} [label]
   * @param {(ply: Ply) => void} [onMove]
   */
  constructor(label, onMove) {
    this.board = new Board({ onMove: (uci) => this.#ask(ends(uci)[1], uci) }, label);
    this.onMove = onMove;
  }

  /**
   * @param {string} fen
   * @param {string} square whose piece is to be picked up
   * @param {Rules} rules
   * @param {string[]} stars each goes when a piece lands on it
   */
  start(fen, square, rules, stars = []) {
    this.#rules = rules;
    this.board.show({ fen, stars });
    return this.#ask(square);
  }

  /**
   * Show what can be done in the position, or in the one after `play`.
   * @param {string} square where the learner's piece then stands
   * @param {string} [play]
   */
  async #ask(square, play) {
    const { board } = this;
    const [before, waiting] = [board.scene, { ...board.scene, moves: [], sent: play }];
    board.show(waiting);
    const asked = { fen: before.fen, rules: this.#rules, play };
    const scene = await post("/api/chess/practice", asked).catch((error) => {
      if (board.scene === waiting) board.show(before);
      throw error;
    });
    if (board.scene !== waiting) return; // a slow answer must not replace a later one
    board.show({
      ...scene,
      stars: before.stars?.filter((star) => star !== square),
      last: scene.ply,
    });
    board.select(square);
    if (!play) return;
    announce(tell(before.fen, scene.ply));
    this.onMove?.(scene.ply);
  }
}
