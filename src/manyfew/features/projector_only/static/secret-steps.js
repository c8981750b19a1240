// The steps in which all teams choose at once: an auction, the working day and the meeting.
import { token } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { table } from "../../table/static/current.js";
import { leaveMeeting, meetingTerms, told } from "../../table/static/meeting.js";
import { houseRule } from "../../table/static/prompt.js";
import { nameOf, namesOf } from "../../table/static/words.js";
import { rates } from "../../table/static/work.js";
import { backButton, numbers, stepButton, upTo } from "./steps.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { Meeting, Question, WorkingDay } from "../../table/static/types.js" */
/** @import { Row, Step } from "./steps.js" */

const FINGERS = 10;

/** @type {(seat: number) => Child} */
const team = (seat) => [token(seat), nameOf(seat)];

/**
 * Ten fingers bid about twice the price.
 * @type {(bids: Question[], more: Child) => Step}
 */
export function auctionStep(bids, more) {
  const [{ id, square, price }] = bids;
  const finger = 10 * Math.max(1, Math.round(price / FINGERS / 5));
  /** @type {(bid: Question) => Row} */
  const row = ({ id: name, seat, most }) => ({
    name,
    label: team(seat),
    options: upTo(FINGERS)
      .filter((fingers) => (fingers - 1) * finger < most)
      .map((fingers) => {
        const sum = Math.min(fingers * finger, most);
        return [sum, `${fingers}: ${table.money(sum)}`];
      }),
  });
  const sums = table.sums({ price, finger, one: 1 });
  return {
    key: `auction ${id}`,
    title: [say("Auction: {name}", table.board[square]), houseRule()],
    note: say(
      "Price {price}. Show fingers, {finger} each. The winner pays the next best bid plus {one}.",
      sums,
    ),
    rows: [...bids].sort((a, b) => a.seat - b.seat).map(row),
    buttons: more,
    submit: (form) => Promise.all(bids.map((bid) => table.answer(bid, numbers(form)[bid.id]))),
  };
}

/** @type {(day: WorkingDay, more: Child) => Step} */
export function dayStep({ day, rate, wage, payers, receivers }, more) {
  const { work, you } = table.view;
  const seats = you.filter((seat) => work[seat]?.can_choose);
  const setters = you.filter((seat) => work[seat]?.sets_rate);
  const title = [say("Working day"), houseRule()];
  /** @param {number} seat */
  const sums = (seat) => table.sums({ keeps: work[seat].keeps, plot: work[seat].plot });
  /** @type {(plotsShown: boolean) => Step} */
  const choices = (plotsShown) => ({
    key: "choices",
    title,
    note: say("All at once: a hand to work, a fist for your plot."),
    rows: seats.map((seat) => ({
      name: seat,
      label: [team(seat), plotsShown && h("span", {}, say("(plot {plot})", sums(seat)))],
      options: [
        ["work", say("Work: {keeps}", sums(seat))],
        ["plot", say("Own plot")],
      ],
    })),
    buttons: backButton(),
    submit: (form) =>
      Promise.all([...form].map(([seat, choice]) => table.chooseWork(+seat, day, `${choice}`))),
  });
  /**
   * Each team has two steps, so that one has looked away before the next one's plot shows.
   * @type {(turn: number) => Step}
   */
  function peek(turn) {
    const seat = seats[Math.floor(turn / 2)];
    if (seat === undefined) return choices(false);
    const shows = turn % 2 === 1;
    const plot = say("Your plot: {plot}. From work you keep {keeps}.", sums(seat));
    return {
      key: `peek ${turn}`,
      wide: true,
      seat,
      title: say("Heads down, all but {who}", { who: nameOf(seat) }),
      fields: shows && h("p", { class: "secret-plot" }, plot),
      buttons: stepButton(shows ? say("Hide it") : say("Show the plot"), () => peek(turn + 1)),
    };
  }
  const nextRate = () => ({
    key: "rates",
    title: say("The next round's rate"),
    rows: setters.map((seat) => rateRow(seat, work[seat].figure)),
    buttons: backButton(say("Done")),
  });
  const names = (/** @type {number[]} */ some) =>
    some.length === seats.length ? say("all teams") : namesOf(some);
  const blanks = {
    wage: table.money(wage),
    rate,
    payers: names(payers),
    receivers: names(receivers),
  };
  const terms =
    rate && payers.length
      ? say("Work makes {wage}. {rate}% is taken from {payers}, for {receivers}.", blanks)
      : say("Work makes {wage}. Nothing is taken this round.", blanks);
  return {
    key: `day ${day} ${table.view.epoch}`,
    title,
    fields: h("p", {}, terms),
    buttons: [
      stepButton(say("Show plots in secret"), () => peek(0)),
      stepButton(say("Show them to all"), () => choices(true)),
      setters.length > 0 && stepButton(say("Set the next rate"), nextRate),
      more,
    ],
  };
}

/** @type {(seat: number, figure: number | null | undefined) => Row} */
function rateRow(seat, figure) {
  return {
    name: `rate ${seat}`,
    label: [token(seat), say("{who} asks for", { who: nameOf(seat) })],
    options: rates(),
    chosen: figure,
    change: (rate) => table.command(seat, { do: "rate", rate: Number(rate) }),
  };
}

/** @type {(meeting: Meeting) => Step} */
export function meetingStep(meeting) {
  const { choices, figures, payers, words } = meeting;
  /** @type {(seat: number) => Row} */
  const wordRow = (seat) => ({
    name: `word ${seat}`,
    label: team(seat),
    options: [null, ...choices].map((word) => [JSON.stringify(word), told(meeting, word)]),
    chosen: JSON.stringify(words.find((one) => one.seat === seat)?.word ?? null),
    change: (word) => table.command(seat, { do: "word", word: JSON.parse(word) }),
  });
  const asking = figures.map(({ seat, figure }) => rateRow(seat, figure));
  return {
    key: "meeting",
    wide: true,
    title: [say("The table meeting"), houseRule()],
    note: meetingTerms(meeting),
    rows: [...asking, ...payers.map(wordRow)],
    done: say("We are done"),
    submit: leaveMeeting,
  };
}
