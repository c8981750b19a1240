// The teacher's side of a debrief that students take part in. A chart is held back while they
// predict it, and its headline until they have seen it beside their guesses.

import { address } from "../../../web/static/js/addresses.js";
import { ApiError, post, sleep } from "../../../web/static/js/api.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { follow } from "../../../web/static/js/live.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say } from "../../../web/static/js/words.js";
import { answerPicker, guessesBesideResult, spoken, wall } from "../../discussion/static/parts.js";

/** @import { SlideView } from "../../discussion/static/parts.js" */

/** @type {SlideView["stage"][]} */
const STAGES = ["guess", "result", "headline"];
const RETRY_MS = 2000;

/**
 * @param {HTMLInputElement} tickBox whether students take part
 * @param {HTMLElement} story
 * @param {() => void} redraw shows the current slide again
 */
export function presenter(tickBox, story, redraw) {
  const lesson = tickBox.dataset.lesson ?? "";
  const path = `/api/lessons/${lesson}/discussion`;
  const key = `${location.pathname} students take part`;
  const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** How far each prediction has been revealed. @type {Map<string, number>} */
  const stages = new Map();
  const panel = h("div", { class: "taking-part", "aria-live": "polite" });
  const notes = h("div", { class: "on-the-wall" });
  const dialog = /** @type {HTMLDialogElement} */ (byId("class-answers"));
  /** @type {Element} */
  let section = story.children[0];
  /** @type {SlideView | null} */
  let heard = null;
  let wallShown = false;
  let following = false;
  let sending = false;
  let sent = "null";
  let takeOver = false;

  const content = () =>
    JSON.parse(section.querySelector(".talk")?.getAttribute("data-slide") ?? "null");
  /** Names a slide's prediction, which is a new one once more eras have closed. */
  const predictionOf = (/** @type {any} */ { id, eras, words }) =>
    JSON.stringify([id, eras, Object.values(words).map((own) => [own.question, own.options])]);

  function stage() {
    const slide = tickBox.checked && content();
    return slide?.right?.length ? (stages.get(predictionOf({ id: section.id, ...slide })) ?? 0) : 2;
  }

  /** What the devices should show. The opening slide lets them go. */
  function wanted() {
    const slide = tickBox.checked ? content() : null;
    return slide && { id: section.id, stage: STAGES[stage()], ...slide };
  }

  /** One post at a time, so that a slow one cannot arrive after a later slide's. */
  async function send() {
    if (sending) return;
    sending = true;
    try {
      for (let next; (next = JSON.stringify(wanted())) !== sent;) {
        try {
          await present(JSON.parse(next));
          sent = next;
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          if (error.code === "other_presenter") await giveWayOrTakeOver(error.message);
          else if (error.status && error.status < 500) throw error;
          else await sleep(RETRY_MS);
        }
      }
    } finally {
      sending = false;
    }
  }

  /**
   * Sends a slide, and catches up if the class has seen more of it, as after a reload.
   * @param {any} slide
   */
  async function present(slide) {
    const reply = await post(path, { slide, tab, take_over: takeOver });
    takeOver = false;
    if (!following) follow(reply.id, hear);
    following = true;
    if (!slide || reply.stage === slide.stage) return;
    const prediction = predictionOf(slide);
    stages.set(prediction, Math.max(STAGES.indexOf(reply.stage), stages.get(prediction) ?? 0));
    redraw();
  }

  /** @param {string} refusal */
  async function giveWayOrTakeOver(refusal) {
    takeOver = await confirmed(refusal, say("Lead from this tab"));
    tickBox.checked = takeOver;
    redraw();
  }

  /** @param {{slide: any}} view */
  function hear({ slide }) {
    const before = heard?.id === slide?.id ? heard?.wall?.length : undefined;
    wallShown ||= before !== undefined && slide.wall?.length > before;
    heard = slide;
    draw();
  }

  function draw() {
    const own = wanted();
    const slide = spoken(own && { ...(heard?.id === own.id ? heard : null), ...own });
    wallShown &&= Boolean(slide?.wall?.length);
    story.dataset.stage = wallShown ? "wall" : STAGES[stage()];
    const talk = section.querySelector(".talk");
    if (!(slide && talk)) return [panel, notes].forEach((part) => part.remove());
    if (panel.parentElement !== talk) talk.append(panel);
    if (notes.parentElement !== section) talk.before(notes);
    render(panel, { guess: asking, result: revealing, headline: discussing }[slide.stage](slide));
    render(notes, wall(slide));
    return render(byId("answer-picker"), answerPicker(lesson, slide));
  }

  /** @param {SlideView} slide */
  function asking({ question, options, guessed = 0, students }) {
    const cards = options.map((option) => h("li", { class: "card" }, option));
    return [
      h("p", { class: "muted" }, say("Predict it on your device")),
      h("p", { class: "question" }, question),
      h("ul", { class: "options plain" }, cards),
      students !== undefined &&
        h("p", {}, say("{guessed} of {students} have guessed.", { guessed, students })),
    ];
  }

  /** @param {SlideView} slide */
  function revealing(slide) {
    return [h("h3", {}, slide.question), guessesBesideResult(slide)];
  }

  /** @param {SlideView} slide */
  function discussing(slide) {
    const answers = say("Answers ({count})", { count: slide.answers?.length ?? 0 });
    const swap = () => {
      wallShown = !wallShown;
      draw();
    };
    return inRow(
      button(answers, () => dialog.showModal(), "small"),
      Boolean(slide.wall?.length) &&
        button(wallShown ? say("Show the chart") : say("Show the wall"), swap, "small"),
    );
  }

  // Closing the slides lets the devices go. A reload takes them back at once.
  addEventListener("pagehide", () => {
    if (sent === "null") return;
    sent = "null";
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ slide: null, tab });
    fetch(address(path), { method: "POST", headers, body, keepalive: true });
  });
  addEventListener("pageshow", ({ persisted }) => persisted && send());
  tickBox.checked = inTab.get(key) ?? tickBox.checked;

  return {
    /** @param {Element} current the slide on the screen */
    show(current) {
      wallShown &&= current.id === section.id;
      section = current;
      inTab.set(key, tickBox.checked);
      draw();
      send();
    },
    /** Whether students are following this slide, whose figures must then stay as they are. */
    leading: () => Boolean(wanted()),
    hasMore: () => stage() < 2,
    /** Go on within this slide. False if it is all there already. */
    reveal() {
      if (stage() === 2) return false;
      stages.set(predictionOf(wanted()), stage() + 1);
      return true;
    },
  };
}
