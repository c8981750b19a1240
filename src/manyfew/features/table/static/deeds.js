// Deeds, and what their owner may do with them: all of one player's, or one square's close up.
import { token } from "../../../web/static/art/art.js";
import { badge, bulletList, hint, inRow, spokenOnly } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { houses } from "./board.js";
import { deedCard, deedName } from "./cards.js";
import { table } from "./current.js";
import { requests } from "./notices.js";
import { oneOf } from "./prompt.js";
import { startTrade } from "./trade.js";
import { buildings, classes, deedsOf, dotted, jailCards, roleOf, setOf, signed } from "./words.js";

/** @import { Sheet, Square } from "./types.js" */

const ALLOWED = say(
  "Only what the rules allow right now is offered. Buildings need a whole colour set with no mortgage, and go up and down evenly.",
);

/** @returns {Sheet} */
export function deedsSheet() {
  const { game, me, ui, view } = table;
  const player = game.players[ui.seat];
  if (!player) return { title: say("That seat has gone"), style: "slim", body: null };
  const options = view.options[ui.seat];
  const deeds = deedsOf(ui.seat).map(holding);
  const facts = dotted(
    say("Cash {sum}", { sum: table.money(player.cash) }),
    say("net worth {sum}", { sum: table.money(player.net_worth) }),
    roleOf(player),
    player.jail_cards && jailCards(player.jail_cards),
  );
  /** @type {[number, string][]} */
  const names = game.players.map(({ seat, name }) => [seat, name]);
  const stock = say("Houses left in the bank: {houses_left}. Hotels: {hotels_left}.", options);
  const canTrade = me !== undefined && me !== ui.seat && !player.out && view.options[me].trade;
  return {
    title: options && table.solo ? say("Your deeds") : say("Deeds of {name}", player),
    body: [
      oneOf(say("Players"), names, ui.seat, (seat) => table.show({ seat })),
      h("p", { class: "row", role: "status" }, token(ui.seat), h("strong", {}, facts)),
      owing(),
      options && requests(),
      deeds.length
        ? [h("ul", { class: "holdings plain" }, deeds), options && hint(ALLOWED, " ", stock)]
        : h("p", { class: "muted" }, say("No deeds.")),
      canTrade && button(say("Offer a trade"), () => startTrade(me, ui.seat)),
    ],
  };
}

/** @returns {Sheet} */
export function squareSheet() {
  const { era } = table;
  const square = table.board[table.ui.square];
  const rules = [...(era.squares[square.kind] ?? []), ...(era.square_notes[square.index] ?? [])];
  return {
    title: square.name,
    style: "slim",
    body: [
      square.price > 0 && [deedCard(square), actions(square), requests()],
      rules.length > 0 && [
        h("h3", { class: "eyebrow" }, say("In {title}", era)),
        bulletList(rules),
      ],
    ],
  };
}

/** How far the player is from the sum that their question needs. */
function owing() {
  const { question, ui } = table;
  if (question?.seat !== ui.seat || !["debt", "buy", "seize"].includes(question.kind)) return null;
  const needed = question.amount ?? question.price;
  const short = needed - question.cash;
  const sums = table.sums({ needed, short });
  function pay() {
    if (question) table.answer(question, true);
    table.closeDialog();
  }
  return h(
    "p",
    { key: "owing", class: "banner warning row spread", role: "status" },
    short > 0 ? say("You need {needed}: {short} still to raise.", sums) : say("You have enough."),
    short <= 0 && button(say("Pay {needed}", sums), pay, "primary small"),
  );
}

/** @param {Square} square */
function holding(square) {
  const { houses: built, mortgaged } = table.game.deeds[square.index];
  const { set, held } = setOf(square);
  const share = say("{held} of {all} in the set", { held, all: set.length });
  const marks = [houses(built), mortgaged && badge(say("mortgaged"), "warning")];
  const facts = hint(dotted(share, built && buildings(built)));
  const about = h("div", {}, h("strong", {}, deedName(square)), " ", marks, facts);
  return h("li", { key: square.index, class: "row spread" }, about, actions(square));
}

/**
 * What the deed's owner may do with it now, if they play on this screen.
 * @param {Square} square
 */
export function actions(square) {
  const owner = table.game.deeds[square.index]?.owner;
  const options = table.view.options[owner];
  if (!options) return null;
  /** @type {["build" | "sell" | "mortgage" | "lift", string, number][]} */
  const moves = [
    ["build", options.needs_permission ? say("Ask to build") : sayAs("verb", "Build"), -1],
    ["sell", say("Sell a building"), 1],
    ["mortgage", sayAs("verb", "Mortgage"), 1],
    ["lift", say("Lift mortgage"), -1],
  ];
  const buttons = moves.map(([move, label, sign]) => {
    const option = options[move].find((one) => one.square === square.index);
    if (!option) return null;
    const onclick = () => table.command(owner, { do: move, square: square.index });
    const words = [
      `${label} ${signed(sign * option.amount)}`,
      spokenOnly(say("on {name}", square)),
    ];
    const style = classes("small", move === "build" && "primary");
    return h("button", { key: move, class: style, "data-do": move, onclick }, words);
  });
  return inRow(buttons);
}
