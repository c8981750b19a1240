// The board of every chess page. It knows no rules: it offers the moves that it is given.

import { icon } from "../../../web/static/art/art.js";
import { answerTo } from "../../../web/static/js/dialog.js";
import { h, render, svg } from "../../../web/static/js/dom.js";
import { wantsLessMotion } from "../../../web/static/reading/choices.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { listen } from "./input.js";
import { arrow, centre, legs } from "./marks.js";
import { announce, ends, FILES, introduction, picture, PIECES, placement } from "./pieces.js";
import { promotionDialog } from "./promotion.js";

const LEG_MS = 170;
const INVITATION = say("Touch any piece, of either side, to see how it moves.");

/**
 * @typedef {object} Scene
 * @property {string} fen
 * @property {boolean} [flipped]
 * @property {string[]} [moves] what the user may choose, in UCI
 * @property {boolean} [early] those moves are premoves
 * @property {Record<string, import("./types.js").Reach>} [reach]
 * @property {boolean} [dragOnly] a tap only shows a piece's reach
 * @property {string[]} [purges] the squares that a promotion would empty
 * @property {string[]} [stars] squares to reach, in an exercise
 * @property {import("./types.js").Path} [last]
 * @property {import("./types.js").Path} [best]
 * @property {string} [premove] marked, with its piece left where it stands
 * @property {string} [sent] shown as played while the server has yet to say so
 */

export class Board {
  /** @type {Scene} */
  scene = { fen: "8/8/8/8/8/8/8/8" };
  /** @type {Record<string, string>} */
  pieces = {};
  // Each of these is a square, or "" for none.
  selected = "";
  lifted = "";
  #pointed = "";
  #cursor = "e2";
  /** The last move that was dragged, and so is not animated. */
  #dropped = "";
  /** @type {Set<string>} arrows that the user has drawn, in UCI */
  #sketches = new Set();
  /** @type {{choices: string[], dialog: HTMLDialogElement} | null} the promotion being chosen */
  #asking = null;
  #actions;
  #label;

  element = h("div", { class: "chessboard" });
  /** Names the piece last touched. */
  guide = h("div", { class: "piece-guide" }, h("span", { class: "muted" }, INVITATION));

  /** @param {{onMove: (uci: string) => void, onCancel?: () => void, onTouch?: () => void}} actions */
  constructor(actions, label = sayAs("chess", "Board")) {
    this.#label = say("{board}. Arrow keys move about, and Enter picks a square.", {
      board: label,
    });
    this.#actions = actions;
    listen(this);
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.pieces;
    if (scene.fen !== this.scene.fen) this.#sketches.clear();
    this.scene = scene;
    this.pieces = placement(scene.fen);
    if (scene.sent) {
      const [from, to] = ends(scene.sent);
      this.pieces[to] = scene.sent[4]?.toUpperCase() ?? this.pieces[from];
      delete this.pieces[from];
    }
    if (this.pieces[this.selected] !== before[this.selected]) this.selected = "";
    if (!scene.moves?.includes(this.#asking?.choices[0] ?? "")) this.#asking?.dialog.close("");
    this.#draw();
    this.#animate(before);
  }

  /**
   * The moves on offer from a square, or between two.
   * @param {string} from
   */
  choices(from, to = "") {
    return (this.scene.moves ?? []).filter((uci) => from && uci.startsWith(from + to));
  }

  /**
   * The user has tapped a square, or ("") wants nothing selected.
   * @param {string} square
   */
  choose(square) {
    this.#sketches.clear();
    if (square && this.tapMoves(square)) return void this.#move(square);
    this.selected = this.pieces[square] && square !== this.selected ? square : "";
    if (this.selected) this.#introduce(this.selected);
    else this.#actions.onCancel?.();
    this.#draw();
    this.#actions.onTouch?.();
  }

  /** @param {string} square @returns {boolean} whether a tap there would play a move */
  tapMoves(square) {
    return !this.scene.dragOnly && this.choices(this.selected, square).length > 0;
  }

  /**
   * Ask which promotion it is to be, for as long as the scene offers them.
   * @param {string[]} choices
   */
  async promote(choices, purges = this.scene.purges ?? []) {
    if (choices.length === 1 && !purges.length) return choices[0];
    this.#asking?.dialog.close("");
    this.#asking = { choices, dialog: promotionDialog(choices, purges) };
    return (await answerTo(this.#asking.dialog)) || null;
  }

  /** @param {string} square whose piece's reach is to be shown */
  select(square) {
    this.selected = this.#cursor = square;
    this.#draw();
  }

  /** @param {string} uci an arrow to draw, or to rub out */
  sketch(uci) {
    if (!this.#sketches.delete(uci)) this.#sketches.add(uci);
    this.#draw();
  }

  /** @param {string} square where a drag ended */
  drop(square) {
    const from = this.lifted;
    this.lifted = "";
    if (!square || from !== this.selected || !this.choices(from, square).length)
      return this.#draw();
    this.#dropped = from + square;
    this.#move(square);
  }

  /** @param {string} square */
  point(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    if (this.pieces[square] && !this.selected)
      render(this.guide, introduction(this.pieces[square]));
    if (this.selected) this.#draw();
  }

  /** @param {string} square */
  focus(square) {
    this.#cursor = square;
    this.point(square);
    this.#draw();
    /** @type {HTMLElement} */ (this.element.querySelector(`[data-square="${square}"]`)).focus();
  }

  /** @param {string} to */
  async #move(to) {
    const choices = this.choices(this.selected, to);
    this.selected = "";
    this.#draw();
    const uci = choices[0][4] ? await this.promote(choices) : choices[0];
    if (uci) this.#actions.onMove(uci);
  }

  /** @param {string} square */
  #introduce(square) {
    const { name, how } = PIECES[this.pieces[square]];
    const squares = this.#selection().targets.join(", ");
    const reach = squares && say("Reaches {squares}.", { squares });
    render(this.guide, introduction(this.pieces[square]));
    announce([say("{piece} on {square}.", { piece: name, square }), reach, how].join(" "));
  }

  /** Where the selected piece may be sent or, if it is not the user's to move, where it reaches. */
  #selection() {
    const { dragOnly, sent, early } = this.scene;
    const offered = dragOnly && !this.lifted ? [] : this.choices(this.selected);
    const swapping = dragOnly && this.lifted;
    const reach = sent || swapping ? undefined : this.scene.reach?.[this.selected];
    if (!offered.length) return { reach, purpose: "look", targets: Object.keys(reach?.to ?? {}) };
    const targets = [...new Set(offered.map((uci) => ends(uci)[1]))];
    return { reach, purpose: early ? "premove" : "move", targets };
  }

  #last() {
    const { sent, last = { uci: "" }, reach } = this.scene;
    return sent ? { uci: sent, via: reach?.[ends(sent)[0]]?.to[ends(sent)[1]] } : last;
  }

  /** @param {string} square @returns {number[]} its centre on the screen, in squares */
  #place(square) {
    return centre(square).map((distance) => (this.scene.flipped ? 8 - distance : distance));
  }

  #draw() {
    const { flipped, best, premove, stars = [], moves = [] } = this.scene;
    const { reach, purpose, targets } = this.#selection();
    const [last, from, to] = [this.#last(), this.selected, this.#pointed];
    const states = {
      last: ends(last.uci),
      premove: ends(premove ?? ""),
      target: targets,
      guarded: reach?.guards.filter((square) => !targets.includes(square)) ?? [],
      movable: moves.map((uci) => ends(uci)[0]),
      star: stars,
      pointed: [to],
      lifted: [this.lifted],
    };
    const rows = [...(flipped ? "12345678" : "87654321")].map((rank) => {
      const cells = FILES.map((file) => this.#square(file + rank, states));
      return h("div", { role: "row", key: rank }, flipped ? cells.reverse() : cells);
    });
    const via = reach?.to[to];
    const marks = [
      [...this.#sketches].map((uci) => arrow("sketch", { uci })),
      last.via && !from && arrow("played", last),
      best && arrow("best", best),
      from && reach && purpose !== "premove" && legs(from, this.pieces[from], reach),
      via && arrow("route", { uci: `${from}${to}`, via }),
    ];
    const layer = { class: flipped ? "marks flipped" : "marks", viewBox: "0 0 8 8" };
    render(
      this.element,
      h("div", { role: "grid", "aria-label": this.#label, "data-purpose": purpose }, rows),
      svg("svg", { ...layer, "aria-hidden": true }, marks),
      from && this.#nameTag(from),
    );
  }

  /**
   * @param {string} square
   * @param {Record<string, string[]>} states the squares that have each class
   */
  #square(square, states) {
    const [piece, [x, y]] = [this.pieces[square], this.#place(square)];
    const classes = Object.keys(states).filter((name) => states[name].includes(square));
    const words = [
      square,
      piece && PIECES[piece].name,
      piece === "P" && say("with its double step"),
      classes.includes("target") && say("in reach"),
      classes.includes("star") && say("star"),
      classes.includes("premove") && say("planned move"),
    ];
    const attributes = {
      role: "gridcell",
      key: square,
      class: [(x + y) % 2 ? "light" : "dark", ...classes].join(" "),
      tabindex: square === this.#cursor ? 0 : -1,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-selected": square === this.selected,
      "data-square": square,
      "data-piece": piece,
    };
    return h(
      "div",
      attributes,
      x < 1 && h("span", { class: "rank", "data-text": square[1] }),
      y > 7 && h("span", { class: "file", "data-text": square[0] }),
      classes.includes("star") && icon("star"),
      piece && picture(piece),
    );
  }

  /** @param {string} square whose piece is named at its edge, in case the guide is out of sight */
  #nameTag(square) {
    const [[x, y], { name }] = [this.#place(square), PIECES[this.pieces[square]]];
    const [left, top] = [100 * (x / 8), 100 * ((y + (y < 1 ? 0.6 : -0.6)) / 8)];
    // Shifted by the same share of its own width, it never leaves the board.
    const style = `left: ${left}%; top: ${top}%; transform: translate(${-left}%, -50%)`;
    return h("span", { class: "name-tag", style, "aria-hidden": true }, name);
  }

  /** @param {Record<string, string>} before */
  #animate(before) {
    const { uci, via } = this.#last();
    const [from, to] = ends(uci);
    if (!before[from] || this.pieces[from] || before[to] === this.pieces[to]) return;
    const dragged = this.#dropped === from + to;
    this.#dropped = "";
    if (dragged || wantsLessMotion()) return;
    const stops = [from, via ?? [], to].flat().map((square) => this.#place(square));
    const [endX, endY] = this.#place(to);
    const frames = stops.map(([x, y]) => ({
      transform: `translate(${100 * (x - endX)}%, ${100 * (y - endY)}%)`,
      zIndex: 3,
      easing: "ease-in-out",
    }));
    const piece = this.element.querySelector(`[data-square="${to}"] .piece`);
    piece?.animate(frames, LEG_MS * (stops.length - 1));
  }
}
