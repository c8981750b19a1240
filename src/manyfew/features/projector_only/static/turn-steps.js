// The steps of a turn: the table's own questions, a team's deeds, trades, and taking a turn back.
import { get } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { deedName } from "../../table/static/cards.js";
import { reallyEndEra } from "../../table/static/company.js";
import { table } from "../../table/static/current.js";
import { seatToChoose } from "../../table/static/day.js";
import { actions } from "../../table/static/deeds.js";
import { FACES } from "../../table/static/dice.js";
import { QUESTIONS } from "../../table/static/questions.js";
import { offers, sendOffer, startTrade } from "../../table/static/trade.js";
import { deedsOf, nameOf } from "../../table/static/words.js";
import { lesson, moreButton, route, send } from "./lesson.js";
import { auctionStep, dayStep, meetingStep } from "./secret-steps.js";
import { backButton, goBack, numbers, open, upTo } from "./steps.js";

/** @import { Draft, Question } from "../../table/static/types.js" */
/** @import { Row, Step } from "./steps.js" */

const TURNS_BACK = 3;
const CASH_STEP = 10;

/** @returns {Step} */
export function turnStep() {
  const { meeting, question, ui, view } = table;
  const more = moreButton(menu);
  const [request] = table.unanswered("permit");
  if (request) return questionStep(request, more);
  if (ui.dialog === "deeds") return deedsStep();
  if (ui.dialog === "trade" && ui.draft) return tradeStep(ui.draft);
  if (view.offers.length) return { key: `offer ${view.offers[0].id}`, fields: offers() };
  if (!question) return { key: "moving" };
  if (meeting) return meetingStep(meeting);
  if (view.working_day && seatToChoose() !== undefined) return dayStep(view.working_day, more);
  if (question.kind === "bid") return auctionStep(table.unanswered("bid"), more);
  return questionStep(question, more);
}

/** @type {(question: Question, more: HTMLElement) => Step} */
function questionStep(question, more) {
  const { id, kind, seat } = question;
  const { title, read, buttons, ...parts } = QUESTIONS[kind](question);
  const step = {
    ...parts,
    key: `${kind} ${id}`,
    seat,
    title: `${nameOf(seat)}: ${title}`,
    buttons: [buttons, more],
    brief: kind === "roll",
    submit: (/** @type {FormData} */ form) => read && table.answer(question, read(form)),
  };
  if (!question.real_dice) return step;
  const dice = [say("First die"), say("Second die")];
  return {
    ...step,
    rows: dice.map((label, name) => ({ name, label, options: FACES })),
    submit: (form) => table.answer(question, Object.values(numbers(form))),
  };
}

function menu() {
  const { view } = table;
  const { stage, era, ending } = lesson;
  const which = say("Which team?");
  const traders = view.you.filter((seat) => view.options[seat].trade);
  /** @param {number} seat */
  const showDeeds = (seat) => table.show({ dialog: "deeds", seat });
  /** @param {number} from */
  function pickPartner(from) {
    const others = traders.filter((seat) => seat !== from);
    pickTeam(say("With"), others, (to) => startTrade(from, to));
  }
  const endEra = async () => (await reallyEndEra()) && send("/next", { stage, era }).then(goBack);
  return [
    !ending && button(say("Take back a turn"), offerTurns),
    button(say("Build or mortgage"), () => pickTeam(which, view.you, showDeeds)),
    traders.length > 1 &&
      button(sayAs("button", "Trade"), () => pickTeam(which, traders, pickPartner)),
    !ending && button(say("End this era"), endEra),
  ];
}

/** @type {(title: string, seats: number[], choose: (seat: number) => unknown) => void} */
function pickTeam(title, seats, choose) {
  const team = (/** @type {number} */ seat) => button(nameOf(seat), () => choose(seat));
  open(() => ({ key: title, title, buttons: [seats.map(team), backButton()] }));
}

async function offerTurns() {
  const { id } = table;
  /** @type {{mark: number, round: number, name: string}[]} */
  const turns = await get(`${route}/tables/${id}/turns`);
  const back = (/** @type {typeof turns[0]} */ turn) =>
    button(say("{name}, round {round}", turn), () =>
      send(`/tables/${id}/rewind`, { mark: turn.mark }),
    );
  open(() => ({
    key: "turns",
    wide: true,
    title: say("Go back to the start of which turn?"),
    buttons: [turns.slice(0, TURNS_BACK).map(back), backButton()],
  }));
}

/** @returns {Step} */
function deedsStep() {
  const { game, question, ui } = table;
  const { seat } = ui;
  const rows = deedsOf(seat).flatMap((square) => {
    const moves = actions(square);
    return moves?.firstChild ? h("div", { key: square.index }, deedName(square), moves) : [];
  });
  const needed = question?.seat === seat && (question.amount ?? question.price);
  const cash = say("Cash {sum}", { sum: table.money(game.players[seat].cash) });
  return {
    key: "deeds",
    wide: true,
    seat,
    title: say("Deeds of {name}", game.players[seat]),
    note: [cash, needed > 0 && ` · ${say("You need {sum}", { sum: table.money(needed) })}`],
    // The way out comes first, since the focus falls back to it after each change.
    fields: [
      h("div", { key: "done" }, button(say("Done"), table.closeDialog)),
      h("div", { class: "picks" }, rows),
    ],
  };
}

/** @type {(draft: Draft) => Step} */
function tradeStep(draft) {
  const seats = [draft.from, draft.to];
  /** @type {(seat: number) => Row[]} */
  function rows(seat) {
    const { name, cash } = table.game.players[seat];
    const deeds = [["", say("no deed")], ...deedsOf(seat).map((deed) => [deed.index, deed.name])];
    const sums = upTo(cash / CASH_STEP).map((n) => [n * CASH_STEP, table.money(n * CASH_STEP)]);
    return [
      { name: `deed ${seat}`, label: say("{name} gives", { name }), options: deeds },
      { name: `cash ${seat}`, label: say("{name} pays", { name }), options: sums },
    ];
  }
  /** @param {FormData} form */
  function submit(form) {
    [draft.give, draft.take] = seats.map((seat) => {
      const { [`deed ${seat}`]: deed, [`cash ${seat}`]: cash } = numbers(form);
      return { deeds: deed ? [deed] : [], cash, jail_cards: 0 };
    });
    return sendOffer(draft);
  }
  return {
    key: "trade",
    title: say("Offer a trade"),
    rows: seats.flatMap(rows),
    done: say("Send the offer"),
    buttons: button(say("Back"), table.closeDialog),
    submit,
  };
}
