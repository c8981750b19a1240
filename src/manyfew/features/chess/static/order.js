// Putting the eight CAPITALISTS in order. Touching one shows how it moves; only a drag, or a
// button, swaps it.

import { h } from "../../../web/static/js/dom.js";
import { list, say, sayAs } from "../../../web/static/js/words.js";
import { positionOnShow } from "./asking.js";
import { button } from "./buttons.js";
import { announce, ends, FILES, PIECES } from "./pieces.js";

const SWAPS = FILES.flatMap((from) =>
  FILES.filter((to) => to !== from).map((to) => `${from}8${to}8`),
);

export class Arranger {
  /**
   * @param {string} order
   * @param {import("./board.js").Board} board
   * @param {() => void} redraw
   */
  constructor(order, board, redraw) {
    this.order = order;
    this.board = board;
    this.redraw = redraw;
  }

  /**
   * @param {string} opening a FEN
   * @param {import("./types.js").Rules} rules
   * @param {boolean} movable if not, its rank 8 stays as it is
   * @returns {import("./board.js").Scene}
   */
  scene(opening, rules, movable = true) {
    const fen = movable ? this.order + opening.slice(opening.indexOf("/")) : opening;
    const position = positionOnShow({ fen, rules }, this.redraw);
    return { fen, reach: position?.reach, moves: movable ? SWAPS : [], dragOnly: true };
  }

  /** @param {string} uci two squares of rank 8 */
  swap(uci) {
    const [from, to] = ends(uci).map((square) => FILES.indexOf(square[0]));
    const order = [...this.order];
    [order[from], order[to]] = [order[to], order[from]];
    this.#arrange(order);
  }

  buttons() {
    return h(
      "span",
      { class: "row arrange", key: "arrange", "data-repeat": true },
      this.#shift(say("← Left"), -1),
      this.#shift(say("Right →"), 1),
      button(sayAs("chess pieces", "Shuffle"), () => this.#shuffle()),
    );
  }

  /**
   * Moves the piece last touched, for those who cannot drag.
   * @param {string} label
   * @param {number} step across the screen
   */
  #shift(label, step) {
    const { selected, scene } = this.board;
    const file = FILES[FILES.indexOf(selected[0]) + (scene.flipped ? -step : step)];
    const shift = () => {
      this.swap(`${selected}${file}8`);
      this.board.select(`${file}8`);
      this.redraw();
    };
    return button(label, shift, "", !file || selected[1] !== "8");
  }

  #shuffle() {
    const drawn = [...this.order].map((piece) => ({ piece, lot: Math.random() }));
    this.#arrange(drawn.sort((a, b) => a.lot - b.lot).map(({ piece }) => piece));
  }

  /** @param {string[]} order */
  #arrange(order) {
    this.order = order.join("");
    announce(say("From a8: {pieces}.", { pieces: list(order.map((piece) => PIECES[piece].name)) }));
    this.redraw();
  }
}
