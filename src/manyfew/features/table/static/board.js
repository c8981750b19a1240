// The forty squares, with their owners, buildings and tokens.
import { icon, token } from "../../../web/static/art/art.js";
import { spokenOnly } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { list, say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { buildings, classes, HOTEL, ownership, potLabel } from "./words.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Player, Square } from "./types.js" */

const SIDE = 10;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export function board() {
  const label = say("The board. Arrow keys move from square to square.");
  const attributes = { class: "board plain", "aria-label": label, onkeydown: walkWithKeys };
  return h("ol", attributes, table.board.map(cell));
}

/** The whole board in one line, for a phone, whose road shows only a few squares. */
export function track() {
  const stretches = table.board.map((square) => {
    const tokens = standingOn(square).map(({ seat }) => token(seat));
    return h("span", { "data-group": square.group }, tokens);
  });
  return h("div", { class: "track", "aria-hidden": "true" }, stretches);
}

/**
 * One step of a walk, which is far cheaper than drawing the table again.
 * @param {HTMLElement} root
 * @param {Player} player
 */
export function movePiece(root, { seat, at }) {
  const piece = root.querySelector(`.piece[key="${seat}"]`);
  if (piece) root.querySelector(`[data-square="${at}"] + .pieces`)?.append(piece);
}

/** @param {Square} square */
export function squareIcon(square) {
  if (square.kind === "street") return null;
  if (square.kind === "utility") return icon(square.index > 2 * SIDE ? "water" : "electric");
  return icon(square.kind === "free_parking" ? "pot" : square.kind);
}

/** @param {Square} square */
function cell(square) {
  const { index } = square;
  const deed = table.game.deeds[index];
  const players = standingOn(square);
  const marks = [
    deed?.mortgaged && "mortgaged",
    table.game.stateDeeds.includes(index) && "state",
    players.some((player) => player.seat === table.game.turn) && "here",
  ];
  const { side, row, column } = place(index);
  return h(
    "li",
    { class: classes(side, players.length && "occupied"), style: `grid-area: ${row} / ${column}` },
    h(
      "button",
      {
        class: classes("square", ...marks),
        "data-square": index,
        "data-group": square.group,
        "data-seat": deed?.owner,
        tabindex: index === table.ui.square ? 0 : -1,
        onclick: () => table.show({ square: index, dialog: "square" }),
      },
      square.group && h("span", { class: "band" }, squareIcon(square) ?? houses(deed?.houses ?? 0)),
      h(
        "span",
        { class: "face" },
        !square.group && squareIcon(square),
        h("span", { class: "name" }, square.name.replace("Avenue", "Ave.")),
        tag(square),
      ),
      spokenOnly(spoken(square, players)),
    ),
    h("span", { class: "pieces" }, players.map(piece)),
  );
}

/**
 * Go is the bottom right corner, and play runs clockwise.
 * @param {number} index
 */
function place(index) {
  const along = index % SIDE;
  const [first, last] = [1, SIDE + 1];
  const spot = [
    { side: "bottom", row: last, column: last - along },
    { side: "left", row: last - along, column: first },
    { side: "top", row: first, column: first + along },
    { side: "right", row: first + along, column: last },
  ][Math.floor(index / SIDE)];
  return along ? spot : { ...spot, side: "corner" };
}

/** @param {number} count */
export function houses(count) {
  return count === HOTEL
    ? icon("hotel", "hotel")
    : Array.from({ length: count }, () => icon("house", "house"));
}

/**
 * The line under a square's name: its owner, else its price or what it pays.
 * @param {Square} square
 */
function tag({ index, kind, price }) {
  const { game, era } = table;
  const owner = game.players[game.deeds[index]?.owner];
  /** @type {(content: Child, more?: object) => HTMLElement} */
  const line = (content, more = {}) =>
    h("span", { class: "tag", "aria-hidden": price > 0, ...more }, content);
  /** @type {(picture: string, name: string) => HTMLElement} */
  const flag = (picture, name) =>
    line([icon(picture), h("span", {}, name)], { class: "tag flag aligned" });
  if (owner) return flag(`token-${owner.seat}`, owner.name);
  if (game.stateDeeds.includes(index)) return flag("government", say("State"));
  if (kind === "go") return line(say("Salary {sum}", { sum: table.money(era.numbers.salary) }));
  if (kind === "free_parking") return potLabel() && line(potLabel(), { "data-account": "pot" });
  return price > 0 && line(table.money(price));
}

/** @param {Player} player */
function piece({ seat, jail, out }) {
  const marks = [seat === table.game.turn && "active", jail && "jailed", out && "out"];
  return h("span", { key: seat, class: classes("piece", ...marks) }, token(seat));
}

/** @param {Square} square */
function standingOn({ index }) {
  return table.game.players.filter(({ at, out }) => at === index && out !== "waiting");
}

/**
 * What the eye sees of a square besides its name.
 * @param {Square} square
 * @param {Player[]} players
 */
function spoken(square, players) {
  const built = table.game.deeds[square.index]?.houses;
  return [
    square.price && ownership(square),
    built && buildings(built),
    players.length && say("Here: {who}", { who: list(players.map(({ name }) => name)) }),
  ]
    .filter(Boolean)
    .join(". ");
}

/**
 * The board is one stop for the Tab key, not forty.
 * @param {KeyboardEvent} event
 */
function walkWithKeys(event) {
  const step = STEPS[/** @type {keyof typeof STEPS} */ (event.key)];
  if (!step) return;
  event.preventDefault();
  const squares = /** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button");
  const from = [...squares].findIndex((button) => button === event.target);
  const square = (from + step + squares.length) % squares.length;
  table.show({ square });
  squares[square].focus();
}
