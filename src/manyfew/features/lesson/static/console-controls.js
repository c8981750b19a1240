// The head of the console: where the class is, and the buttons that move it on.
import { emblem, theme } from "../../../web/static/art/art.js";
import { NETWORKED } from "../../../web/static/js/addresses.js";
import { spreadRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, named, newTabLink, submitted } from "../../../web/static/js/parts.js";
import { say, sayCount, sayWith } from "../../../web/static/js/words.js";
import { bellWarning } from "./bell.js";
import { slot } from "./panels.js";
import { invitation } from "./parts.js";

/** @import { ConsoleContext, ConsoleView, Situation } from "./types.js" */

const PAUSES = {
  host: say("Paused. No timer runs, and nobody can move."),
  restart: say(
    "This lesson came back paused. Students rejoin with the same code; resume when they are in.",
  ),
  empty: say("Paused, because no student is connected. It goes on when one is back."),
};

/** @type {(context: ConsoleContext, situation: Situation) => HTMLElement} */
export function controls(context, { lines, era, progress, buttons, notice, foot }) {
  const { view, facts } = context;
  const [headline, ...details] = lines;
  const late = view.bell && bellWarning(view.bell);
  const words = [
    h("h2", { "aria-live": "polite" }, headline),
    h("p", { class: "muted" }, details.filter(Boolean).join(" · ")),
  ];
  return h(
    "section",
    {
      key: "controls",
      class: "card stack tight",
      "aria-label": say("Controls"),
      ...(era && theme(era)),
    },
    spreadRow(
      NETWORKED && !view.has_played && facts.shared && invitation(facts),
      h("div", { key: "now", class: "now" }, era && emblem(era), h("div", {}, words)),
      progress,
      h("div", { key: "buttons", class: "row" }, buttons, slot("button", context)),
    ),
    view.paused &&
      h("p", { key: "paused", class: "banner warning", role: "status" }, PAUSES[view.paused]),
    late && h("p", { key: "late", class: "banner warning" }, late),
    notice,
    h("div", { key: "foot", class: "row" }, messageForm(context), foot),
  );
}

/**
 * How many students there are, or if `joining` have come so far, and how many of them are offline.
 * @type {(view: ConsoleView, joining?: boolean) => [string, string | false]}
 */
export function headCount({ joined, students }, joining) {
  const count = students.filter((student) => !student.online && !student.handed_in).length;
  const people = joining
    ? sayCount("{count} student joined", "{count} students joined", joined)
    : sayCount("{count} student", "{count} students", joined);
  return [people, count > 0 && say("{count} offline", { count })];
}

/** @param {ConsoleContext} context */
export function pauseButton({ view, send }) {
  return view.paused
    ? button(say("Resume"), () => send("/resume"), "primary")
    : button(say("Pause all"), () => send("/pause"));
}

/** @param {ConsoleContext} context */
export function debriefButton({ facts }, style = "") {
  return newTabLink(say("Debrief"), `/debrief/${facts.id}`, `button ${style}`);
}

/** @param {ConsoleContext} context */
function messageForm({ view, send }) {
  const onsubmit = submitted(async (data, form) => {
    await send("/message", { text: data.get("text") });
    form.reset();
  });
  const showing = [
    h("span", {}, sayWith("Showing: “{message}”", { message: named(view.message) })),
    button(say("Take it down"), () => send("/message", { text: "" }), "small"),
  ];
  return h(
    "form",
    { key: "message", class: "row say", onsubmit },
    h("input", {
      name: "text",
      required: true,
      maxlength: 300,
      autocomplete: "off",
      "aria-label": say("Message to the class"),
      placeholder: say("A message to every screen"),
    }),
    h("button", {}, say("Send")),
    view.message && h("p", { class: "row hint" }, showing),
  );
}
