// The one thing to do next, or whom the table is waiting for and why.
import { icon, token } from "../../../web/static/art/art.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, linkButton, newTabLink, submitted } from "../../../web/static/js/parts.js";
import { fill, say, sayWith } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { seatToChoose } from "./day.js";
import { later } from "./later.js";
import { notices } from "./notices.js";
import { dialogButton, frame, heading, questionTimer, timer, toggle } from "./prompt.js";
import { QUESTIONS, WAITING } from "./questions.js";
import { classes, nameOf, namesOf } from "./words.js";

/** @import { Child, Children } from "../../../web/static/js/dom.js" */
/** @import { Question } from "./types.js" */

/** @param {boolean} crowded there is much to read above it */
export function next(crowded) {
  const main = oneThing() ?? standstill() ?? waiting(crowded);
  return h("div", { key: "next", class: "next" }, notices(), later.offers?.(), main);
}

function oneThing() {
  const { meeting, question, view } = table;
  const chooser = seatToChoose();
  if (meeting) return later.meetingPanel?.(meeting);
  if (chooser !== undefined) return later.dayPrompt?.(chooser);
  return question && question.kind in QUESTIONS && !view.paused ? ask(question) : null;
}

export function debriefLink() {
  const { id, view, afterGame } = table;
  if (afterGame) return view.finished && linkButton(afterGame.label, afterGame.href, "gold");
  return view.finished
    ? linkButton(say("Open the debrief"), `/debrief/${id}`)
    : newTabLink(say("Debrief so far (new tab)"), `/debrief/${id}`, "button");
}

/** @param {Question} question */
function ask(question) {
  const { title, note, warning, fields, buttons, read } = QUESTIONS[question.kind](question);
  const onsubmit = submitted((form) => read && table.answer(question, read(form)));
  const described = classes(note && "prompt-note", warning && "prompt-warning") || null;
  return frame(
    question.kind,
    question.id,
    { "aria-describedby": described, onsubmit },
    heading(question.seat, title, questionTimer()),
    note && h("p", { id: "prompt-note" }, note),
    warning && h("p", { id: "prompt-warning", class: "loss" }, warning),
    fields,
    inRow(buttons),
  );
}

/** @type {(picture: Child, title: string, note: Child, ...more: Children) => HTMLElement} */
function idle(picture, title, note, ...more) {
  const header = h("header", { class: "aligned" }, picture, h("h2", {}, title));
  return h("div", { key: "idle", class: "prompt waiting" }, header, note && h("p", {}, note), more);
}

/** Why nobody can play, if that is so. */
function standstill() {
  const { settled, view } = table;
  /** @param {string} label */
  const lookBack = (label) => inRow(dialogButton("standings", label, "primary"), debriefLink());
  if (settled.finished)
    return idle(icon("go"), say("The game is over"), null, lookBack(say("Final standings")));
  if (view.paused) {
    const note = say("The timers have stopped. Nothing is lost.");
    const resume = button(say("Resume"), () => table.send("controls", { do: "resume" }), "primary");
    return idle(icon("pause"), say("Paused"), note, view.may_resume && resume);
  }
  if (settled.at_gate) {
    const title = say("{title} is over", table.era);
    const note = say("The class changes era together. Meanwhile, see where the money went.");
    return idle(icon("clock"), title, note, lookBack(say("Who gained?")));
  }
  const wait = timer(view.reading_until, say("until play starts"));
  const note = sayWith("Play starts when everyone is ready, or in {timer}", { timer: wait });
  return wait && idle(icon("book"), say("Others are still reading"), note);
}

/** @param {boolean} crowded */
function waiting(crowded) {
  const { game, settled, view } = table;
  const meanwhile = !view.offers.length && [!crowded && later.choiceMade?.(), queueRoll()];
  const first = view.waiting.find(({ seat }) => seat === view.turn) ?? view.waiting[0];
  if (settled !== view || !(first?.kind in WAITING) || view.you.includes(first.seat)) {
    const seat = game.turn ?? 0;
    return idle(token(seat), say("Playing: {who}", { who: nameOf(seat) }), null, meanwhile);
  }
  const seats = view.waiting.filter(({ kind }) => kind === first.kind).map(({ seat }) => seat);
  const title = fill(WAITING[first.kind], { who: namesOf(seats) });
  const invite =
    view.code && dialogButton("company", say("Invite a friend, or seat a bot"), "primary");
  return seats.some((seat) => game.players[seat].open)
    ? idle(token(first.seat), title, say("Nobody has taken that seat yet."), invite)
    : idle(token(first.seat), title, null, meanwhile);
}

/** Lets a player have their next roll made as soon as their turn comes. */
function queueRoll() {
  const { game, solo, ui, view } = table;
  if (!solo || solo.out || solo.jail || !game.round || game.turn === solo.seat) return null;
  if (view.settings.real_dice) return null;
  const queued = Boolean(ui.rollQueued);
  const label = queued ? say("Your roll is queued. Tap to cancel") : say("Queue my next roll");
  return toggle([icon("dice"), label], queued, () => table.show({ rollQueued: !queued }));
}
