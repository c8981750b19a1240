// The lesson behind the screen, and the steps that both games have.
import { post } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { keepLooking } from "../../../web/static/js/looking.js";
import { button, factsOf, linkButton } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { knowsEras } from "../../lesson/static/eras.js";
import { backButton, redraw, stepButton } from "./steps.js";

/** @import { Child, ConsoleView, Facts } from "../../lesson/static/types.js" */
/** @import { Step } from "./steps.js" */

export const screen = byId("screen");
/** @type {Facts} */
export const facts = factsOf(screen);
export const route = `/api/lessons/${facts.id}`;
/** The console's latest view. @type {ConsoleView} */
export let lesson;

await post(`${route}/teams/seats`);

const { look } = keepLooking(route, (view, trouble) => {
  const alarm = trouble ?? view.fault;
  Object.assign(byId("trouble"), { hidden: !alarm, textContent: alarm });
  if (!knowsEras(facts, view, redraw)) return;
  lesson = view;
  redraw();
});

/**
 * Post below the lesson's route, and show what came of it.
 * @param {string} path
 * @param {object} [body]
 */
export async function send(path, body) {
  await post(route + path, body);
  await look();
}

export function ticketLink() {
  return linkButton(say("Print the ticket"), `/host/${facts.id}/teams/ticket`);
}

/**
 * The button that opens the menu.
 * @param {() => Child} [own] the game's entries in it
 */
export function moreButton(own) {
  /** @returns {Step} */
  const menu = () => ({
    key: "more",
    title: say("More"),
    wide: true,
    buttons: [
      backButton(),
      own?.(),
      own && button(say("Pause"), () => send("/pause")),
      ticketLink(),
      linkButton(say("Open the console"), `/host/${facts.id}`),
    ],
  });
  return stepButton(say("More"), menu);
}

/** @returns {Step} */
export function pausedStep() {
  const resume = button(say("Resume"), () => send("/resume"));
  return { key: "paused", title: say("Paused"), buttons: resume };
}
