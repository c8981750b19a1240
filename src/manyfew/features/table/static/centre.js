// The middle of the board: the era, the last thing that anybody did, your own news, the card in
// play, and what to do next.
import { emblem, icon, token } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { fill, say } from "../../../web/static/js/words.js";
import { deedCard, drawnCard } from "./cards.js";
import { table } from "./current.js";
import { DAY_PAY, seatToChoose } from "./day.js";
import { lastRoll, takeBack } from "./dice.js";
import { news, tokensToMove } from "./news.js";
import { next } from "./next.js";
import { timer } from "./prompt.js";
import { classes } from "./words.js";

/** @import { Children } from "../../../web/static/js/dom.js" */

/** The events that are not the latest line, since a card or the players' tiles tell them. */
const TOLD_ELSEWHERE = ["card", "working_day", ...DAY_PAY];

export function centre() {
  const { era, solo, view } = table;
  const card = showcase();
  const crowded = card !== null || newsOnShow().shown.length > 1;
  const cash = solo && say("Cash {sum}", { sum: table.money(solo.cash) });
  return h(
    "div",
    { class: "centre" },
    icon(era.emblem),
    eraBar(
      timer(view.era_ends, say("left in this era")),
      cash && h("strong", { class: "own-cash" }, cash),
    ),
    !table.fillsCentre && [
      action(crowded || isAsking()),
      h("div", { key: "happened", class: "happened" }, ownNews(), card),
    ],
    next(crowded),
  );
}

/** The news that there is room for. A card takes the room of one item. */
export function newsOnShow() {
  return news(showcase() ? 1 : 2);
}

/** @param {Children} beside */
export function eraBar(...beside) {
  const { era } = table;
  const name = h("div", { class: "era-name" }, h("h2", {}, era.title), h("p", {}, progress()));
  return h("div", { key: "era", class: "era-bar aligned" }, emblem(era), name, beside);
}

function progress() {
  const { round } = table.game;
  const { era_rounds: rounds, minutes, rounds_done: done, at_gate: atGate } = table.settled;
  // An era played by the clock may have a number of rounds that is only a backstop.
  const limited = rounds && round <= rounds && !(minutes && rounds > 100);
  if (done && !atGate && !limited) return say("Extra round {round}", { round });
  const within = limited ? say("Round {round} of {rounds}") : say("Round {round}");
  return round ? fill(within, { round, rounds }) : say("The opening");
}

/**
 * The dice, and the latest line about somebody else.
 * @param {boolean} quiet that line gives way to what concerns the reader
 */
function action(quiet) {
  const [latest] = table.log.lines
    .filter(({ event }) => !TOLD_ELSEWHERE.some((it) => it === event.type || it === event.reason))
    .slice(-1);
  const theirs =
    latest?.event.round &&
    !table.view.you.some((seat) => latest.seat === seat || latest.cash[seat]);
  const line = h(
    "p",
    { class: "latest", "aria-hidden": "true" },
    theirs && !quiet ? latest.text : "",
  );
  return h("div", { key: "action", class: "action aligned" }, line, takeBack(), lastRoll());
}

function ownNews() {
  const { shown, fresh } = newsOnShow();
  const moves = (table.view.settings.real_dice ? tokensToMove() : []).map(({ seat, text }) =>
    h("p", { key: `move ${seat}`, class: "move aligned" }, token(seat), text),
  );
  const items = shown.map(({ seq, text, change }) => {
    const style = classes(fresh && "fresh", change && (change < 0 ? "down" : "up"));
    return h("p", { key: seq, class: style, "data-read-aloud": true }, text);
  });
  return h("div", { key: "news", class: "news" }, moves, items);
}

function isAsking() {
  return Boolean(table.question) || table.view.offers.length > 0 || seatToChoose() !== undefined;
}

/**
 * The deed in question, or else the last card. One's own lies there until it has been seen, and
 * another's for a turn.
 */
function showcase() {
  const { board, drawn, question } = table;
  const asked = board[question?.square];
  if (asked?.price && question?.action !== "pass") return deedCard(asked, true);
  if (!drawn || drawn.event.seq <= table.seen) return null;
  const lies = table.cardIsNews || (drawn.turnsAgo <= 1 && !isAsking());
  return lies ? drawnCard(drawn.event) : null;
}
