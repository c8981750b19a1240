// A student's exit ticket, beside their story.
import { goTo } from "../../../web/static/js/addresses.js";
import { get, post } from "../../../web/static/js/api.js";
import { errorBanner, hint, inRow } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { say } from "../../../web/static/js/words.js";
import { button, factsOf } from "../../../web/static/js/parts.js";
import "../../../web/static/js/print.js";
import { Autosave, whereItIs } from "./autosave.js";
import { linkBox } from "./link-box.js";
import { storyPane } from "./story.js";

/** @import { Question, TicketView } from "./types.js" */

/** @type {{id: string, link: string, game: string, writer: boolean}} */
const facts = factsOf(byId("ticket"));
const path = `/api/tickets/${facts.id}`;
const autosave = new Autosave(
  `answers ${facts.id}`,
  (question, draft) => post(`${path}/answers`, { question, ...draft }),
  draw,
);
/** @type {TicketView | undefined} */
let view;
/** A sentence on the student's own results, by what a question is about. @type {Record<string, string>} */
let figures = {};
let gone = false;

function draw() {
  if (!view) return;
  const { questions, answers, marks } = view;
  const shown = questions.filter(
    ({ id, withdrawn }) => !withdrawn || autosave.text(id) || answers[id]?.versions.length,
  );
  const total = marks && marks.total !== null && say("Your mark: {total} out of {out_of}", marks);
  const lost = say(
    "This device can no longer reach your ticket. Your writing is still on this page: print it, or ask your teacher for your personal link.",
  );
  render(
    byId("questions"),
    gone && errorBanner(lost),
    view.make_up && makeUp(view),
    total && h("p", { key: "total", class: "banner" }, h("strong", {}, total)),
    h("ol", { class: "plain stack" }, shown.map(question)),
  );
  autosave.show(byId("questions"));
  if (facts.writer) drawFooter(view);
}

/** @type {(asked: Question, index: number) => HTMLElement} */
function question({ id, text, about, withdrawn }, index) {
  const { marks, rubric, writer } = /** @type {TicketView} */ (view);
  const versions = autosave.stored.get(id)?.versions ?? [];
  const [score, comment] = [marks?.scores[id], marks?.comments[id]];
  const refusal = autosave.refusal(id);
  const points = say("{score} out of {top}", { score: score ?? 0, top: rubric.length - 1 });
  const returned = [
    score !== undefined && h("p", {}, h("strong", {}, points), " · ", rubric[score]),
    comment && h("bdi", { class: "written" }, comment),
  ];
  return h(
    "li",
    { key: id, class: "card stack tight question" },
    h(
      "label",
      { for: `answer-${id}`, class: "asked" },
      h("span", { class: "numeral", "aria-hidden": true }, index + 1),
      h("span", { dir: "auto" }, text),
    ),
    withdrawn && hint(say("Your teacher has taken this question away.")),
    about && figures[about] && h("p", { class: "own-figures" }, figures[about]),
    h("textarea", { id: `answer-${id}`, readonly: !writer, ...autosave.box(id, 4) }),
    h("bdi", { class: "written print-only" }, autosave.text(id)),
    refusal && errorBanner(refusal),
    versions.map((version) => otherVersion(id, version, writer)),
    returned.some(Boolean) && h("div", { class: "banner" }, returned),
  );
}

/** @type {(question: string, version: string, writer: boolean) => HTMLElement} */
function otherVersion(question, version, writer) {
  const drop = () => post(`${path}/discards`, { question, text: version });
  return h(
    "div",
    { key: version, class: "banner warning stack tight" },
    h("strong", {}, say("You also wrote this, on another device or in another tab:")),
    h("bdi", { class: "written" }, version),
    writer &&
      inRow(
        button(say("Add it to my answer"), () => autosave.takeIn(question, version), "small"),
        button(say("Throw it away"), drop, "small"),
      ),
  );
}

/** @param {TicketView} ticket */
function drawFooter({ handed_in: handedIn, rubric }) {
  const handIn = async () => {
    await autosave.flush();
    if (autosave.progress === "saved") await post(`${path}/hand-in`);
  };
  render(
    byId("hand-in"),
    handedIn
      ? h("strong", { class: "gain" }, say("Handed in. You can still change your answers."))
      : button(say("Hand in"), handIn, "primary"),
    h("p", { class: `progress ${autosave.progress}`, role: "status" }, whereItIs(autosave)),
  );
  const levels = rubric.map((level) => h("li", { dir: "auto" }, level));
  render(byId("levels"), levels);
}

/**
 * The way to the game of a make-up link from an earlier version: their own, or else the homework.
 * @param {TicketView} ticket
 */
function makeUp({ game, writer }) {
  if (!writer || (!game && facts.game === "chess")) return null;
  const play = async () => {
    if (game) await post(`${path}/make-up`);
    goTo(`/tickets/${facts.id}/${game ? "game" : "homework"}`);
  };
  const label = game ? say("Go back to your game") : say("First, play the lesson you missed");
  return h("p", { key: "game", class: "no-print" }, button(label, play));
}

document.getElementById("link")?.prepend(linkBox(say("Your personal link"), facts.link));
byId("save").addEventListener("click", async (event) => {
  if (autosave.progress === "saved") return;
  // The file comes from the server, which must first have the last words.
  event.preventDefault();
  await autosave.flush();
  goTo(`${path}/story.html`);
});

follow(
  facts.id,
  (/** @type {TicketView} */ fresh) => {
    view = fresh;
    for (const [id, writing] of Object.entries(fresh.answers)) autosave.learn(id, writing);
    draw();
  },
  (status) => {
    gone = status === "gone";
    if (gone) draw();
  },
);
storyPane(byId("story"))(`/tickets/${facts.id}/story`);
get(`${path}/figures`).then((sentences) => {
  figures = sentences;
  draw();
});
