// A board on which one side plays for as long as it likes: for the rules' diagrams and the course.

import { post } from "../../../web/static/js/api.js";
import { Board } from "./board.js";
import { announce, ends, tell } from "./pieces.js";

/** @import { Ply, Rules } from "./types.js" */

export class Practice {
  /** @type {Rules} */
  #rules = {};
  /** Counts the positions asked for, so that a slow answer cannot replace a later one. */
  #asked = 0;

  /**
   * @param {string} [label]
   * @param {(ply: Ply) => void} [onMove]
   */
  constructor(label, onMove) {
    this.board = new Board({ onMove: (uci) => this.#play(uci) }, label);
    this.onMove = onMove;
  }

  /**
   * @param {string} fen
   * @param {string} square whose piece is to be picked up
   * @param {Rules} rules
   * @param {string[]} stars each goes when a piece lands on it
   */
  async start(fen, square, rules, stars = []) {
    this.#rules = rules;
    this.board.show({ fen, stars });
    const scene = await this.#ask({ fen });
    if (!scene) return;
    this.board.show({ ...scene, stars });
    this.board.select(square);
  }

  /** @param {string} uci */
  async #play(uci) {
    const before = this.board.scene;
    this.board.show({ ...before, moves: [], sent: uci });
    const scene = await this.#ask({ fen: before.fen, play: uci }).catch((error) => {
      this.board.show(before);
      throw error;
    });
    if (!scene) return;
    const to = ends(uci)[1];
    const stars = before.stars?.filter((star) => star !== to);
    announce(tell(before.fen, scene.ply));
    this.board.show({ ...scene, stars, last: scene.ply });
    this.board.select(to);
    this.onMove?.(scene.ply);
  }

  /** @param {object} body */
  async #ask(body) {
    const number = ++this.#asked;
    const scene = await post("/api/chess/practice", { ...body, rules: this.#rules });
    return number === this.#asked ? scene : null;
  }
}
