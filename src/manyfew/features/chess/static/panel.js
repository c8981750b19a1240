// Beside the board of a game: where things stand, what to do next, and the game's particulars.

import { post } from "../../../web/static/js/api.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import {
  disclosure,
  errorBanner,
  hint,
  inRow,
  warningBanner,
} from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { linkButton, newTabLink } from "../../../web/static/js/parts.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { button } from "./buttons.js";
import { act } from "./offers.js";
import { introduction, mover, PASS, SIDE_IDS, SIDES } from "./pieces.js";
import { soundSwitch } from "./sounds.js";

/** @typedef {import("./types.js").Game} Game */

/** @type {Record<string, (game: {number: number, name: string | null}) => string>} */
const RESULTS = {
  "1-0": (game) => say("Game {number}: {name} won, as the socialists", game),
  "0-1": (game) => say("Game {number}: {name} won, as the CAPITALISTS", game),
  "1/2-1/2": (game) => say("Game {number}: a draw", game),
  "*": (game) => say("Game {number}: no result", game),
};

/**
 * The state of the game in a few words, then in a sentence.
 * @param {Game} game
 */
export function headline({ phase, outcome, position, mine, seats, plies, parent, adjourned }) {
  const seat = mover(position.fen);
  if (outcome) {
    if (outcome.reason === "abort") return [say("No result"), outcome.text];
    const winner = SIDES[SIDE_IDS.indexOf(outcome.winner ?? "")];
    return [winner ? say("The {side} win", { side: winner }) : say("A draw"), outcome.text];
  }
  if (adjourned) return [say("Time is up"), say("The computer is judging the position.")];
  if (phase === "paused") {
    const slept = say("The computer that runs this game was asleep. Nobody has lost any time.");
    return [say("Paused"), parent ? say("Your teacher has paused the game.") : slept];
  }
  if (phase === "waiting")
    return [say("Waiting for a friend"), say("Send them this link, or the code.")];
  if (phase === "arranging") {
    return mine.includes(1)
      ? [
          say("Arrange your eight"),
          say("Touch one to see how it moves. Drag it onto another to swap them."),
        ]
      : [say("Almost ready"), say("The CAPITALISTS are choosing their order.")];
  }
  const passed = plies[plies.length - 1]?.uci === PASS;
  const note = passed ? say("The {side} had no move, and passed.", { side: SIDES[1 - seat] }) : "";
  if (mine.length === 1 && mine[0] === seat) return [say("Your move"), note];
  if (seats[seat].bot) return [say("The computer is thinking"), note];
  return [say("The {side} to move", { side: SIDES[seat] }), note];
}

/**
 * Who has left, of those whom this viewer may be waiting for.
 * @param {Game} game
 */
export function absentees({ away, mine, seats }) {
  return away
    .filter((seat) => !mine.includes(seat))
    .map((seat) => say("{name} has left the game, or lost the connection.", seats[seat]));
}

/** @param {Game} game */
export function notices(game) {
  const { phase, position, computer, fault, code, seats } = game;
  const weakened = say("The computer is still warming up, so it is playing more weakly.");
  const warnings = phase === "over" ? [] : [position.warning, ...absentees(game)];
  return [
    fault && errorBanner(fault),
    code &&
      phase !== "waiting" &&
      seats.some((seat) => seat.open) &&
      h("p", { class: "banner" }, say("A seat is free. Take it with the code {code}.", { code })),
    warnings.map((text) => text && warningBanner(text)),
    computer?.weakened && phase === "playing" && hint(weakened),
  ];
}

/**
 * @param {Game} game
 * @param {() => void} askForHint
 */
export function actions(game, askForHint) {
  const { phase, mine, parent, position, plies } = game;
  /** @type {(label: string, kind: string, style?: string, question?: string) => HTMLElement} */
  const propose = (label, kind, style = "", question = "") => {
    const send = async () =>
      (!question || (await confirmed(question, label))) &&
      act(game, "offers", { kind, ply: plies.length });
    return button(label, send, style, !game.may_offer.includes(kind));
  };
  if (phase === "over") {
    return [
      mine.length > 0 && !parent && propose(say("Rematch"), "rematch", "primary"),
      analysisLink(game, game.earlier.length, say("Analyse"), "button small"),
      !parent && linkButton(say("New game"), "/chess", "small"),
    ];
  }
  if (!mine.length) return [];
  const resign = async () =>
    (await confirmed(say("Resign this game?"), say("Resign"))) && act(game, "resign");
  const abort = button(say("Abort"), () => act(game, "abort"), "danger");
  const giveUp = game.under_way || parent ? button(say("Resign"), resign, "danger") : abort;
  if (phase === "paused")
    return !parent && button(say("Resume"), () => act(game, "resume"), "primary");
  if (phase !== "playing") return giveUp;
  return [
    game.computer && button(say("Hint"), askForHint, "", !mine.includes(mover(position.fen))),
    propose(say("Take back"), "takeback"),
    mine.length === 2
      ? propose(sayAs("chess", "Draw"), "draw", "", say("End the game in a draw?"))
      : propose(say("Offer draw"), "draw"),
    giveUp,
  ];
}

/**
 * A link to the analysis board, from the side that the viewer had. In a lesson it opens another
 * tab, so that the student stays in the lesson.
 * @param {Game} game
 * @param {number} number of one of this room's games, from 0
 * @param {string} label
 */
function analysisLink({ id, mine, earlier, parent }, number, label, style = "") {
  const seat = mine.length === 1 ? (mine[0] + earlier.length - number) % 2 : 0;
  const href = `/chess/analysis?game=${id}&number=${number}&side=${SIDE_IDS[seat]}`;
  return parent ? newTabLink(label, `${href}&quiet`, style) : h("a", { class: style, href }, label);
}

/** The game's link and code, which only a page for a casual game holds. */
export function invitation() {
  const template = document.querySelector("template#invitation");
  return template instanceof HTMLTemplateElement && template.content.children[0].cloneNode(true);
}

/** @param {Game} game */
export function particulars(game) {
  const { id, rules, terms, earlier, winners, parent } = game;
  const results = earlier.map((result, index) =>
    analysisLink(game, index, RESULTS[result]({ number: index + 1, name: winners[index] })),
  );
  const facts = [say("Take every enemy piece to win."), ...terms, ...results];
  const cast = [..."Mrbnkqlig"].map((piece) => h("li", null, introduction(piece)));
  const items = facts.map((fact) => h("li", null, fact));
  const invite = game.phase !== "waiting" && invitation();
  const links = [
    newTabLink(say("The rules"), `/chess/rules?${new URLSearchParams(rules)}`),
    h("a", { href: `/api/chess/games/${id}/pgn` }, say("Download the PGN")),
    !parent && soundSwitch(), // thirty laptops in one room stay silent
  ];
  return [
    h("ul", { class: "plain cast", "aria-label": say("How each piece moves") }, cast),
    h("ul", { class: "plain" }, items),
    h("p", { class: "row" }, links),
    invite && disclosure(say("Spectators and seats"), invite, inRow(seatButtons(game))),
  ];
}

/** @param {Game} game */
function seatButtons({ id, code, seats, mine, owner }) {
  if (mine.length !== 1) return [];
  const [own, other] = [mine[0], 1 - mine[0]];
  /** @type {(seat: number, question: string) => () => Promise<unknown>} */
  const freeing = (seat, question) => async () =>
    (await confirmed(question, say("Free the seat"))) &&
    post(`/api/rooms/${id}/seats/${seat}/open`);
  const aboutOwn = say(
    "Free your seat? The next person with the link or the code {code} can take it.",
    { code },
  );
  const aboutOther = say("Free the other seat? The next person with the link can take it.");
  const taken = !seats[other].bot && !seats[other].open;
  return [
    button(say("Free my seat, for a new device"), freeing(own, aboutOwn)),
    owner && taken && button(say("Free the other seat"), freeing(other, aboutOther)),
  ];
}
