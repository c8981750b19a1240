// The table meeting, a house rule: everybody's word and figure, in public, as they change.
import { token } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { percent, say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { frame, heading, houseRule, oneOf, timer } from "./prompt.js";
import { classes } from "./words.js";
import { ratePicker } from "./work.js";

/** @import { Meeting, Player, Word } from "./types.js" */

/** @param {Meeting} meeting */
export function meetingPanel(meeting) {
  const { game, shared, view } = table;
  const asked = table.unanswered("meeting").length > 0;
  const rows = game.players.filter(({ out }) => !out).map((player) => row(meeting, player));
  const done = { type: "button", class: "primary", "data-answer": "true", onclick: leaveMeeting };
  const label = shared ? say("We are done") : say("I am done");
  return frame(
    "meeting",
    "meeting",
    { class: classes("prompt meeting", asked && "asking") },
    heading(
      null,
      say("The table meeting"),
      houseRule(),
      timer(meeting.ends, say("left in the meeting")),
    ),
    h("p", { class: "terms", role: "status" }, meetingTerms(meeting)),
    h("ul", { class: "plain" }, rows),
    view.you.length > 0 &&
      h("button", { ...done, disabled: !asked }, asked ? label : say("Waiting for the others")),
  );
}

/** @param {Meeting} meeting */
export function meetingTerms(meeting) {
  const rate = meeting.fixed
    ? say("The rate is fixed at {rate}%.", meeting)
    : say("Next round's rate stands at {rate}%.", meeting);
  return [h("strong", {}, rate), " ", say("Talk it over. Words bind nobody.")];
}

/** Say that everybody at this screen is done. */
export function leaveMeeting() {
  return Promise.all(table.unanswered("meeting").map((question) => table.answer(question, true)));
}

/** @type {(meeting: Meeting, player: Player) => HTMLElement} */
function row(meeting, { seat, name, cash }) {
  const { done, figures, payers, setters, words } = meeting;
  const here = table.view.you.includes(seat);
  const figure = figures.find((one) => one.seat === seat)?.figure;
  const word = words.find((one) => one.seat === seat)?.word ?? null;
  /** @param {string} text */
  const said = (text) => h("span", { key: text, class: "said" }, text);
  const state = done.includes(seat)
    ? h("small", { class: "gain" }, say("done"))
    : h("small", {}, table.money(cash));
  return h(
    "li",
    { key: seat, class: "row", "data-seat": seat },
    h("strong", { class: "aligned" }, token(seat), h("span", {}, named(name), state)),
    setters.includes(seat) &&
      (here ? ratePicker(seat, figure) : said(say("asks {figure}%", { figure }))),
    payers.includes(seat) && (here ? wordPicker(meeting, seat, word) : said(told(meeting, word))),
  );
}

/**
 * Tapping one's word again takes it back.
 * @param {Meeting} meeting
 * @param {number} seat
 * @param {Word["word"]} word
 */
function wordPicker({ choices, fixed }, seat, word) {
  /** @param {Word["word"]} choice */
  function label(choice) {
    if (typeof choice !== "number") return say("I will not");
    return fixed ? say("I will work") : percent(choice / 100);
  }
  return oneOf(
    fixed ? say("Your word") : say("I will work at up to"),
    choices.map((choice) => [choice, label(choice)]),
    word,
    (choice) => table.command(seat, { do: "word", word: choice === word ? null : choice }),
  );
}

/**
 * @param {Meeting} meeting
 * @param {Word["word"]} word
 */
export function told({ fixed }, word) {
  if (word === null) return say("says nothing");
  if (word === "never") return say("will not work");
  return fixed ? say("will work") : say("will work up to {word}%", { word });
}
