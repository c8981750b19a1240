// Chess on the projector: one half of the class plays the other, or the computer.
import { goTo } from "../../../web/static/js/addresses.js";
import { remove } from "../../../web/static/js/api.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { button } from "../../../web/static/js/parts.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { Board } from "../../chess/static/board.js";
import { act } from "../../chess/static/offers.js";
import { headline } from "../../chess/static/panel.js";
import { ends, mover, PIECES, PRESETS, SIDES } from "../../chess/static/pieces.js";
import { keysLegend } from "./keys.js";
import {
  facts,
  lesson,
  moreButton,
  pausedStep,
  route,
  screen,
  send,
  ticketLink,
} from "./lesson.js";
import { backButton, inFront, open, redraw, stepButton, stepForm, wholeScreen } from "./steps.js";

/** @import { Game } from "../../chess/static/types.js" */
/** @import { Step } from "./steps.js" */

/** @type {Game | undefined} */
let game;
let followed = { id: "", stop() {} };
const board = new Board({
  onMove: (move) => game && act(game, "moves", { move, ply: game.plies.length }),
});
const panel = h("div", { class: "panel" });
const beside = h("div", { class: "card" }, panel, board.guide, keysLegend());
const atChess = h("div", { class: "at-chess" }, board.element, beside);

addEventListener("step", () => {
  const id = lesson.matches.slice(-1)[0]?.boards[0]?.id;
  if (id && id !== followed.id) {
    followed.stop();
    followed = { id, stop: follow(id, receive) };
  }
  const step = inFront(game ? stepAt(game) : id ? { key: "moving" } : setUpStep());
  if (!game || step.wide) return render(screen, wholeScreen(step));
  const sides = game.seats.map(({ name }, seat) =>
    h("p", {}, h("strong", {}, `${SIDES[seat]}: `), name),
  );
  // The board is not drawn again with the panel, which would drop a piece that is being dragged.
  if (!atChess.isConnected) screen.replaceChildren(atChess);
  render(panel, sides, stepForm(step));
});

/** @param {Game} view */
function receive(view) {
  game = view;
  const { fen, moves, reach, purges } = view.position;
  const [last] = view.plies.slice(-1);
  board.show({ fen, reach, purges, last, moves: isToMove(view) ? moves : [] });
  redraw();
}

/** @param {Game} view */
function isToMove({ phase, mine, position }) {
  return phase === "playing" && mine.includes(mover(position.fen));
}

/** @returns {Step} */
function setUpStep() {
  const after = lesson.pairings;
  const opponents = [
    [2, say("One half against the other")],
    [1, say("The class against the computer")],
  ];
  const presets = Object.entries(PRESETS).map(([name, { title }]) => [name, title]);
  const who = { name: "count", label: say("Who plays?"), options: opponents };
  const what = { name: "preset", label: say("Game"), options: presets, chosen: "fair-fight" };
  /** @param {FormData} form */
  async function submit(form) {
    if (!after) await send("/teams", { count: Number(form.get("count")) });
    await send("/chess", { preset: form.get("preset"), after });
  }
  return {
    key: "set-up",
    wide: true,
    title: say("socialists vs CAPITALISTS"),
    rows: after ? [what] : [who, what], // the teams stay as they are once they have played
    done: sayAs("lesson", "Start"),
    buttons: after ? backButton() : moreButton(),
    submit,
  };
}

/** @type {(view: Game) => Step} */
function stepAt(view) {
  const [title, note] = headline(view);
  const key = `${view.id} ${view.position.fen} ${view.phase}`;
  if (view.outcome) {
    const debrief = () => remove(`${route}/chess`).then(() => goTo(`/debrief/${facts.id}`));
    const buttons = [
      button(say("Open the debrief"), debrief),
      stepButton(say("Play again"), setUpStep),
    ];
    return { key, title, note, buttons: [buttons, ticketLink()] };
  }
  if (lesson.paused) return pausedStep();
  const more = !view.adjourned && moreButton(() => menu(view));
  if (!isToMove(view)) return { key, title, note, buttons: more };
  const { moves, warning } = view.position;
  /** @param {string} from */
  const show = (from) => board.selected === from || board.choose(from);
  const pieces = squareButtons(moves, 0, show, (from) => open(() => targetStep(from)));
  return { key, title, note: note || say("Which piece?"), warning, buttons: [pieces, more] };
}

/** @type {(from: string) => Step} */
function targetStep(from) {
  /** @param {string} to */
  function move(to) {
    board.select(from);
    board.choose(to);
  }
  /** @param {string} to */
  const show = (to) => board.show({ ...board.scene, best: { uci: from + to } });
  return {
    key: `from ${from}`,
    title: `${PIECES[board.pieces[from]].name} ${from}`,
    note: say("Where to?"),
    buttons: [squareButtons(board.choices(from), 1, show, move), backButton()],
  };
}

/**
 * A button for each square at one end of these moves.
 * @param {string[]} moves
 * @param {0 | 1} end
 * @param {(square: string) => unknown} show marks it on the board, while it has the focus
 * @param {(square: string) => unknown} choose
 */
function squareButtons(moves, end, show, choose) {
  const onblur = () => board.show({ ...board.scene, best: undefined });
  return [...new Set(moves.map((uci) => ends(uci)[end]))].sort().map((square) => {
    const handlers = { onfocus: () => show(square), onblur, onclick: () => choose(square) };
    return h("button", { type: "button", ...handlers }, square);
  });
}

/** @param {Game} view */
function menu(view) {
  const takeBack = () => act(view, "offers", { kind: "takeback", ply: view.plies.length });
  async function stop() {
    const question = say("Stop here, and let the computer judge the position?");
    if (await confirmed(question, say("End the game"))) await remove(`${route}/chess`);
  }
  return [
    view.may_offer.includes("takeback") && button(say("Take back a move"), takeBack),
    button(say("End the game"), stop),
  ];
}
