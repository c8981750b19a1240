// What a table does once its game is over: exit tickets in turn, and then handing in.
import { badge, disclosure, errorBanner, inRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, named } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { Autosave, whereItIs } from "../../coursework/static/autosave.js";
import { storyPane } from "../../coursework/static/story.js";
import { handIn } from "./hand-in.js";

/** @import { Context, Person } from "./types.js" */

/** The seat that is writing, or what else is on show. @type {number | "names" | "hand-in" | null} */
let showing = null;
/** @type {Autosave} */
let autosave;
const story = h("div", { class: "story own", "data-keep": true });
const showStory = storyPane(story);

/** @param {Context} context */
export function closing(context) {
  const { facts, device, send, redraw } = context;
  const { people } = device;
  /** @type {(field: string, draft: object) => Promise<any>} */
  const save = (field, draft) => {
    const [seat, question] = field.split(":");
    return send("writing", { seat: Number(seat), question, ...draft });
  };
  autosave ??= new Autosave(`device ${facts.id}`, save, redraw);
  for (const { seat, answers } of people)
    for (const [id, writing] of Object.entries(answers)) autosave.learn(`${seat}:${id}`, writing);

  const first = people.length > 1 ? "names" : people[0].seat;
  showing ??= people.every(({ done }) => done) ? "hand-in" : first;
  const show = async (/** @type {typeof showing} */ next) => {
    await autosave.flush();
    if (autosave.progress === "saved") showing = next;
    redraw();
  };
  const writer = people.find(({ seat }) => seat === showing);
  const finish = async () => {
    await autosave.flush();
    await send("tickets", { seat: writer?.seat });
    await show(people.every((each) => each.done || each === writer) ? "hand-in" : "names");
  };
  const content = writer
    ? ticket(context, writer, finish)
    : showing === "names"
      ? names(context, show)
      : handIn(context, () => show(first));
  return h("div", { key: `closing ${showing}`, class: "writing-room" }, content);
}

/** @type {(context: Context, show: (next: number | "hand-in") => unknown) => HTMLElement} */
function names({ facts, device }, show) {
  /** @param {Person} person */
  function choice({ seat, name, done }) {
    const label = [named(name), done && badge(say("done"))];
    return button(label, () => show(seat), done ? "large" : "large primary");
  }
  return h(
    "section",
    { class: "card stack waiting-room" },
    h("h2", {}, say("Exit ticket")),
    facts.ticket.questions.map(({ text }) => h("p", { class: "lead", dir: "auto" }, text)),
    h("p", {}, say("Tap your name to see your story. Write here in turn, or on paper.")),
    inRow(device.people.map(choice)),
    inRow(button(say("Hand in"), () => show("hand-in"))),
  );
}

/** @type {(context: Context, writer: Person, finish: () => unknown) => HTMLElement} */
function ticket({ facts }, { seat, name }, finish) {
  showStory(`/devices/${facts.id}/stories/${seat}`);
  queueMicrotask(() => autosave.show(document.body));
  const questions = facts.ticket.questions.map(({ id, text }) => {
    const refusal = autosave.refusal(`${seat}:${id}`);
    const box = [
      h("strong", { dir: "auto" }, text),
      h("textarea", autosave.box(`${seat}:${id}`, 4)),
    ];
    return h("label", { key: id, class: "card stack tight" }, box, refusal && errorBanner(refusal));
  });
  const levels = facts.ticket.rubric.map((level) => h("li", { dir: "auto" }, level));
  const progress = h("p", { role: "status" }, whereItIs(autosave));
  const writing = [
    h("h2", { class: "whose-go" }, named(name)),
    questions,
    inRow(button(say("I am done"), finish, "primary"), progress),
    disclosure(say("How each answer is marked"), h("ol", { start: 0 }, levels)),
  ];
  return h("div", { class: "beside" }, h("div", { class: "stack" }, writing), story);
}
