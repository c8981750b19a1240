// The working day, a house rule: the secret choice, and a setter's rate.
import { icon } from "../../../web/static/art/art.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { fill, percent, say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { frame, heading, houseRule, oneOf, questionTimer } from "./prompt.js";
import { nameOf, namesOf } from "./words.js";

/** Which of several setters' figures becomes the rate. @type {Record<string, string>} */
const WHOSE_RATE = {
  lowest: say("The lowest rate named counts."),
  median: say("The middle rate named counts."),
  highest: say("The highest rate named counts."),
};

/**
 * One seat's choice. On a shared screen it starts covered, so that the others can look away.
 * It also waits, covered, while the player has a card to read.
 * @param {number} seat
 */
export function dayPrompt(seat) {
  const { question, shared, ui, view } = table;
  const own = view.work[seat];
  const key = `${own.day} ${seat}`;
  const reading = table.cardIsNews && table.drawn?.event.type !== "working_day";
  const covered = shared ? ui.uncovered !== key : reading;
  function uncover() {
    table.markSeen();
    table.show({ uncovered: key });
  }
  const coverLabel = shared ? say("Others, look away. Show my choice") : say("Show my choice");
  // The round never waits for the choice.
  const rolls = question?.kind === "roll" && !question.real_dice && (covered || !shared);
  const who = question && nameOf(question.seat);
  const rollLabel = shared ? say("Roll the dice for {who}", { who }) : say("Roll the dice");
  const roll = rolls && button(rollLabel, () => table.answer(question, true));
  return frame(
    "work",
    `${key} ${covered}`,
    { class: "prompt asking work" },
    heading(seat, say("Working day"), houseRule(), questionTimer()),
    !covered && h("p", { class: "terms" }, terms(seat), " ", aside(seat)),
    inRow(covered ? button(coverLabel, uncover, "primary large") : choices(seat), roll),
    !covered && own.sets_rate && ratePicker(seat, own.figure),
  );
}

/**
 * How much is taken this round, and who gets it.
 * @param {number} seat
 */
function terms(seat) {
  const { rate, payers, receivers } = table.view.work[seat];
  if (!rate || !payers.length) return say("Nothing is taken this round.");
  const everyone = receivers.length >= table.game.players.filter(({ out }) => !out).length;
  const blanks = { rate, receivers: namesOf(receivers) };
  if (payers.includes(seat)) {
    return everyone
      ? say("{rate}% of your work is shared among all.", blanks)
      : say("{rate}% of your work goes to {receivers}.", blanks);
  }
  return receivers.includes(seat)
    ? say("You share {rate}% of the others' work.", blanks)
    : say("Nothing is taken from you this round.");
}

/**
 * The player's word, or else the course's term for what is going on, or whose rate counts.
 * @param {number} seat
 */
function aside(seat) {
  const { last, payers, rate, setters, words, sets_rate: setsRate } = table.view.work[seat];
  const word = words?.find((one) => one.seat === seat);
  if (word)
    return word.promised ? say("You said you would work.") : say("You said you would not work.");
  const isNew = rate !== last?.rate;
  if (payers.includes(seat) && isNew) return say("What you keep is your incentive.");
  if (payers.includes(seat) && table.shared)
    return say("What you pass up is your opportunity cost.");
  if (setsRate && setters.length > 1) return WHOSE_RATE[table.era.work.rate_is];
  return setsRate && isNew && say("High rates weaken their incentive.");
}

/** @param {number} seat */
function choices(seat) {
  const { choice: chosen, day, keeps, plot, wage } = table.view.work[seat];
  /** @type {(choice: string, picture: string, label: string) => HTMLElement} */
  function option(choice, picture, label) {
    const look = { type: "button", class: "large", "aria-pressed": choice === chosen };
    const onclick = () => table.chooseWork(seat, day, choice);
    const words = fill(label, table.sums({ keeps, wage, plot }));
    return h(
      "button",
      { key: choice, "data-choice": choice, ...look, onclick },
      icon(picture),
      words,
    );
  }
  const work = keeps < wage ? say("Work: keep {keeps} of {wage}") : say("Work: {wage}");
  const both = [option("work", "factory", work), option("plot", "wheat", say("Your plot: {plot}"))];
  // Where a hand or the pointer went must not give the choice away, and only its player sees a plot.
  return table.shared && plot % 2 ? both.reverse() : both;
}

/** What the one player at this screen has chosen for this round, and what that costs them. */
export function choiceMade() {
  const own = table.solo && table.view.work[table.solo.seat];
  if (!own?.choice || own.day !== table.settled.working_day?.day) return null;
  const sums = { plot: table.money(own.plot), keeps: table.money(own.keeps) };
  const sharesOwnWork = own.keeps < own.wage && own.receivers.includes(table.view.you[0]);
  const stayed = sharesOwnWork
    ? say("You chose your plot. Opportunity cost: {keeps}, and a bigger share.")
    : say("You chose your plot. Opportunity cost: {keeps} from work.");
  const worked = say("You chose work. Opportunity cost: your plot's {plot}.");
  const words = fill(own.choice === "work" ? worked : stayed, sums);
  const change = button(say("Change"), () => table.show({ rethinking: own.day }), "small");
  return h("p", { key: "choice", class: "choice-made aligned" }, words, change);
}

/**
 * A setter's figure for the next round.
 * @param {number} seat
 * @param {number | null | undefined} figure
 */
export function ratePicker(seat, figure) {
  const choose = (/** @type {number} */ rate) => table.command(seat, { do: "rate", rate });
  return oneOf(say("Your next rate"), rates(), figure, choose);
}

/** @returns {[number, string][]} each rate that the era allows, with its label */
export function rates() {
  return table.era.work.rates.map((rate) => [rate, percent(rate / 100)]);
}
