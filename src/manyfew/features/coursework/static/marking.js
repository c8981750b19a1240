// The teacher's marking view: one student or one question at a time, with the story alongside.
import { NETWORKED } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { errorBanner } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { keepLooking } from "../../../web/static/js/looking.js";
import {
  button,
  changed,
  factsOf,
  linkButton,
  named,
  tickBox,
} from "../../../web/static/js/parts.js";
import { ATTENDANCE, answerCard, personBadges } from "./answer-card.js";
import { Autosave, whereItIs } from "./autosave.js";
import { Cursor } from "./cursor.js";
import { editSheet, fullMarks, gradeFiles, personalLink } from "./marking-dialogs.js";
import { storyPane } from "./story.js";

/** @import { Answer } from "./cursor.js" */
/** @import { Marking, Person, Question } from "./types.js" */

const REFRESH_MS = 5000;

/** @type {{id: string, homework: boolean}} */
const facts = factsOf(byId("answers"));
const path = `/api/lessons/${facts.id}`;
const showStory = storyPane(byId("story"));
const cursor = new Cursor();
const comments = new Autosave(
  `comments ${facts.id}`,
  (field, draft) => {
    const [person, question] = field.split(" ");
    return post(`${path}/comments`, { person, question, ...draft });
  },
  draw,
);
/** Marks that the server has yet to confirm, by field. @type {Map<string, {score: number | null}>} */
const given = new Map();
/** Marks go one at a time, so that the last key pressed is the one that stays. */
let queue = Promise.resolve();
/** @type {Marking | undefined} */
let marking;
/** @type {string | null} */
let trouble = null;

const { look } = keepLooking(
  `${path}/marking`,
  (/** @type {Marking} */ fresh, problem) => {
    const first = !marking;
    [marking, trouble] = [fresh, problem];
    for (const { key, ticket } of fresh.people)
      for (const [id, writing] of Object.entries(ticket?.comments ?? {}))
        comments.learn(`${key} ${id}`, writing);
    cursor.over(fresh);
    draw(first);
  },
  REFRESH_MS,
);
const context = { path, look };

/** @param {Answer} answer */
function scoreOf({ person, question, field }) {
  return (given.get(field) ?? { score: person.ticket?.scores[question.id] ?? null }).score;
}

/** @type {(answer: Answer, score: number | null) => void} */
function mark(answer, score) {
  const { person, question, field } = answer;
  if (question.withdrawn) return;
  const pending = { score };
  const revision = person.ticket?.answers[question.id]?.revision ?? 0;
  const replaces = scoreOf(answer);
  given.set(field, pending);
  const sent = queue.then(() =>
    post(`${path}/marks`, { person: person.key, question: question.id, score, revision, replaces }),
  );
  queue = sent.catch(() => {});
  // A refusal is left unhandled, which shows it.
  sent.finally(look).finally(() => {
    if (given.get(field) === pending) given.delete(field);
    draw();
  });
  draw();
}

/** @param {boolean} [moved] the cursor was, so the focus follows it */
function draw(moved = false) {
  if (!marking) return;
  const { rubric } = marking;
  const { at, byQuestion } = cursor;
  const levels = rubric.map((level, n) => h("li", { dir: "auto" }, h("kbd", {}, n), " ", level));
  const marker = { cursor, comments, scoreOf, mark, go };
  const nobody = say("Nobody has joined this lesson yet, and it has no class list.");
  render(byId("tools"), tools(marking));
  render(byId("rubric"), levels);
  render(byId("index"), byQuestion ? questionIndex() : studentIndex(marking));
  render(
    byId("answers"),
    trouble && errorBanner(trouble),
    at ? heading(at) : h("p", { class: "card" }, nobody),
    cursor.page().map((answer) => answerCard(answer, rubric, marker)),
  );
  comments.show(byId("answers"));
  if (at) showStory(`/host/${facts.id}/stories/${at.person.key}`);
  if (!moved) return;
  currentCard()?.focus();
  byId("index").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

/** @type {(answer: Answer | undefined, focus?: boolean) => void} */
function go(answer, focus = true) {
  cursor.moveTo(answer);
  draw(focus);
}

/** @param {boolean} byQuestion */
function turnTo(byQuestion) {
  cursor.byQuestion = byQuestion;
  go(cursor.at);
}

function currentCard() {
  return /** @type {HTMLElement | null} */ (document.querySelector(".answer[aria-current=true]"));
}

/** @param {Marking} sheet */
function tools(sheet) {
  /** @type {(label: string, byQuestion: boolean) => HTMLElement} */
  const way = (label, byQuestion) => {
    const onclick = () => turnTo(byQuestion);
    const pressed = cursor.byQuestion === byQuestion;
    return h("button", { class: "small", "aria-pressed": pressed, onclick }, label);
  };
  const marked = sheet.people.filter(({ ticket }) => (ticket?.total ?? null) !== null).length;
  const onchange = changed((returned) => post(`${path}/assignment`, { returned }).finally(look));
  const saving = given.size ? say("Saving…") : whereItIs(comments);
  return [
    h("div", { class: "row ways" }, way(say("By student"), false), way(say("By question"), true)),
    h("p", {}, say("Marked: {marked} of {all}", { marked, all: sheet.people.length })),
    h("p", { class: `progress ${comments.progress}`, role: "status" }, saving),
    NETWORKED && tickBox(say("Students see their marks"), { checked: sheet.returned, onchange }),
    button(say("Full marks for all who handed in"), () => fullMarks(context), "small"),
    button(say("Questions and rubric"), () => editSheet(context, sheet), "small"),
    linkButton(say("Print all"), `/host/${facts.id}/stories`, "small"),
    button(say("Grade files"), () => gradeFiles(context), "small primary"),
  ];
}

/**
 * @param {"person" | "question"} part
 * @param {Person | Question} one whose or which answers the entry leads to
 * @param {Node} label
 * @param {string} note
 */
function indexEntry(part, one, label, note) {
  const current = cursor.at?.[part] === one;
  const onclick = () => go(cursor.answers.find((answer) => answer[part] === one));
  const attributes = { "aria-current": current, tabindex: current ? 0 : -1, onclick };
  const entry = h("button", attributes, label, h("small", {}, note));
  return h("li", { key: "key" in one ? one.key : one.id }, entry);
}

/** @param {Marking} sheet */
function studentIndex({ people, out_of: outOf }) {
  const note = (/** @type {Person} */ { ticket, attendance }) => {
    if (ticket?.changed.length) return sayAs("ticket", "Changed");
    if (ticket && ticket.total !== null) return `${ticket.total}/${outOf}`;
    if (ticket?.handed_in) return sayAs("ticket", "Handed in");
    if (Object.values(ticket?.answers ?? {}).some(({ text }) => text))
      return sayAs("ticket", "Started");
    return ATTENDANCE[attendance];
  };
  const entries = people.map((one) => indexEntry("person", one, named(one.name), note(one)));
  return [
    h("ul", { class: "plain" }, entries),
    facts.homework && linkButton(say("Homework link"), `/host/${facts.id}/homework`, "small"),
  ];
}

function questionIndex() {
  const entries = cursor.questions.map((question, index) => {
    const scores = cursor.answers.filter((answer) => answer.question === question).map(scoreOf);
    const label = h("span", {}, say("Question {number}", { number: index + 1 }));
    const note = `${scores.filter((score) => score !== null).length}/${scores.length}`;
    return indexEntry("question", question, label, note);
  });
  return h("ul", { class: "plain" }, entries);
}

/** @param {Answer} answer */
function heading({ person, question: { text } }) {
  if (cursor.byQuestion)
    return h("header", { key: "question" }, h("h2", { class: "long", dir: "auto" }, text));
  const actions = [
    NETWORKED && button(say("Personal link"), () => personalLink(context, person), "small"),
    linkButton(say("Print"), `/host/${facts.id}/stories?person=${person.key}`, "small"),
  ];
  const name = [h("h2", {}, named(person.name)), personBadges(person)];
  return h(
    "header",
    { key: "student", class: "row" },
    name,
    h("div", { class: "row actions" }, actions),
  );
}

/** What each key does, in small letters. @type {Record<string, (at: Answer) => unknown>} */
const KEYS = {
  arrowdown: () => go(cursor.stepped(1)),
  arrowup: () => go(cursor.stepped(-1)),
  arrowright: () => go(cursor.turned(1)),
  arrowleft: () => go(cursor.turned(-1)),
  backspace: (at) => mark(at, null),
  c: () => currentCard()?.querySelector("textarea")?.focus(),
  v: () => turnTo(!cursor.byQuestion),
};

addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (target.closest("dialog, #story")) return;
  if (target instanceof HTMLTextAreaElement) {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.preventDefault();
    comments.flush();
    currentCard()?.focus();
    return;
  }
  const act = KEYS[event.key.toLowerCase()];
  const isPoints = /^\d$/.test(event.key) && marking?.rubric[Number(event.key)];
  if (!cursor.at || !(act || isPoints)) return;
  event.preventDefault();
  // A digit that is held down must not mark the whole class.
  if (event.repeat && !event.key.startsWith("Arrow")) return;
  if (isPoints) {
    mark(cursor.at, Number(event.key));
    go(cursor.nextToMark());
  } else act(cursor.at);
});
addEventListener("beforeunload", (event) => given.size && event.preventDefault());
