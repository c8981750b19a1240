// A student's device during the debrief: it follows the teacher's slide.

import { post } from "../../../web/static/js/api.js";
import { hint, remark, spreadRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { button, changed, submitted, useStyles } from "../../../web/static/js/parts.js";
import { guessesBesideResult, score, spoken, wall } from "./parts.js";

/** @import { StudentContext, StudentPanel } from "../../lesson/static/types.js" */
/** @import { SlideView } from "./parts.js" */

const SENTENCE_LIMIT = 280;

/** The slide that this student has put away, to read their story or write their ticket. */
let putAway = "";

/**
 * @param {StudentContext} context
 * @returns {SlideView | null} none while there is a game to play
 */
function slideOf({ view, sideRoom }) {
  const slide = spoken(sideRoom("discussion")?.slide);
  return view.in_play && !view.paused ? null : slide;
}

/** @type {(context: StudentContext, id: string) => () => void} */
const putting = (context, id) => () => {
  putAway = id;
  context.redraw();
};

/** @type {StudentPanel} */
export const studentPanel = {
  screen(context) {
    const slide = slideOf(context);
    if (!slide || slide.id === putAway) return null;
    useStyles(new URL("./discussion.css", import.meta.url));
    const path = `/api/lessons/${context.facts.id}/discussion`;
    const parts = { guess: guessing, result: revealed, headline: discussing }[slide.stage];
    return h(
      "div",
      { key: `slide ${slide.id}`, class: "waiting-room following stack" },
      h("p", { class: "eyebrow" }, slide.title),
      chart(slide),
      parts(slide, path, context.redraw),
      h("p", {}, button(say("Put this slide away"), putting(context, slide.id), "small quiet")),
    );
  },
  notice(context) {
    if (!putAway || slideOf(context)?.id !== putAway) return null;
    const back = button(say("Back to the debrief"), putting(context, ""), "small");
    return h("div", { key: "discussion", class: "notice" }, back);
  },
};

/**
 * The slide's chart, once it is revealed. As an image, nothing in it can run.
 * @param {SlideView} slide
 */
function chart({ charts = {}, title }) {
  const drawn = charts[document.documentElement.lang];
  const src = drawn && `data:image/svg+xml,${encodeURIComponent(drawn)}`;
  return src && h("img", { key: "chart", class: "chart", src, alt: title });
}

/** @type {(slide: SlideView, path: string) => HTMLElement} */
function guessing({ id, question, options, own_guess: own }, path) {
  const choices = options.map((label, option) => {
    const onclick = () => post(`${path}/guesses`, { slide: id, option });
    const attributes = { key: label, class: "large", "aria-pressed": option === own, onclick };
    return h("button", attributes, label);
  });
  const status =
    typeof own === "number"
      ? say("Your guess is in. You can change it until the chart is shown.")
      : say("Guess before you see the chart.");
  return h(
    "section",
    { key: "guess", class: "card stack" },
    h("h2", {}, question),
    h("div", { class: "options" }, choices),
    h("p", { class: "muted", role: "status" }, status),
  );
}

/** @param {SlideView} slide */
function revealed(slide) {
  const right = slide.right?.some((index) => index === slide.own_guess);
  return h(
    "section",
    { key: "result", class: "card stack tight" },
    h("h2", {}, slide.question),
    guessesBesideResult(slide),
    h("p", { role: "status" }, right && h("strong", {}, say("You were right."), " "), score(slide)),
  );
}

/** @type {(slide: SlideView, path: string, redraw: () => unknown) => import("../../../web/static/js/dom.js").Children} */
function discussing(slide, path, redraw) {
  return [
    h("h2", { key: "headline" }, slide.headline),
    sentenceForm(slide, path, redraw),
    Boolean(slide.wall?.length) && wall(slide),
    slide.options.length > 0 && revealed(slide),
  ];
}

/**
 * What is typed is kept in the tab, so that neither a reload nor the next slide loses it.
 * @type {(slide: SlideView, path: string, redraw: () => unknown) => HTMLElement}
 */
function sentenceForm({ id, ask, own_answer: sent = "" }, path, redraw) {
  const key = `${path} ${id}`;
  /** @type {string} */
  const text = inTab.get(key) ?? sent;
  const same = text.split(/\s+/).filter(Boolean).join(" ") === sent;
  const oninput = changed((typed) => {
    inTab.set(key, typed);
    redraw();
  });
  const onsubmit = submitted(() => post(`${path}/sentences`, { slide: id, text }));
  const left = SENTENCE_LIMIT - text.length;
  const field = { id: "sentence", rows: 3, maxlength: SENTENCE_LIMIT, dir: "auto", oninput };
  return h(
    "form",
    { key: "answer", class: "card stack tight", onsubmit },
    h("label", { for: "sentence" }, ask),
    h("textarea", { ...field, "data-keep": true }, text),
    spreadRow(
      h("button", { class: "primary", disabled: same }, say("Send")),
      sent && same
        ? h("strong", { class: "gain", role: "status" }, "✓ ", say("Sent"))
        : remark(sayCount("{count} letter left", "{count} letters left", left)),
    ),
    hint(say("Your teacher sees your name. If your answer goes on the wall, the class does not.")),
  );
}
