// The host's say over time: the bell, the timers, and which eras are skipped.
import { hint, inRow, labelled, spreadRow, titledCard } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, select, tickBox } from "../../../web/static/js/parts.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { bellTime, timeOfDay } from "../../lesson/static/bell.js";
import { erasToCome } from "../../lesson/static/eras.js";
import { showForm, submitButton } from "../../lesson/static/parts.js";

/** @import { ConsoleContext, Era } from "../../lesson/static/types.js" */

const TIMERS = [10, 15, 20, 30, 45, 60, 120];
const GAPS = [0, 15, 30, 60, 90, 120, 180];

/** @param {ConsoleContext} context */
export function timingCard({ view, facts, set }) {
  const { timer, advance, card_seconds: gap } = view.plan;
  const setting = (/** @type {(value: any) => object} */ options) => ({
    onchange: changed((value) => set("/options", options(value))),
  });
  const timers = [...lengths(TIMERS, timer), ["", say("No timer")]];
  /** @type {(label: string, name: string, options: (string | number)[][], chosen: number | null) => HTMLElement} */
  const seconds = (label, name, options, chosen) => {
    const field = select(
      setting((value) => ({ [name]: value || null })),
      options,
      chosen ?? "",
    );
    return h("label", { key: name, class: "row spread" }, label, field);
  };
  const skip = (/** @type {Era} */ { key, title }) =>
    key !== view.eras[0] &&
    tickBox(say("Skip {title}", { title }), {
      key,
      checked: view.skipped.includes(key),
      ...setting((on) => ({ skip: { [key]: on } })),
    });
  return titledCard(
    say("Eras and time"),
    seconds(say("Time for a question"), "timer", timers, timer),
    advance === "auto" &&
      seconds(say("Time between eras"), "card_seconds", lengths(GAPS, gap), gap),
    tickBox(say("Wait for me before each new era"), {
      checked: advance === "host",
      ...setting((on) => ({ advance: on ? "host" : "auto" })),
    }),
    h("div", {}, erasToCome(facts, view).map(skip)),
  );
}

/** @type {(usual: number[], chosen: number | null) => (string | number)[][]} */
function lengths(usual, chosen) {
  return [...new Set([...usual, chosen ?? usual[0]])]
    .sort((a, b) => a - b)
    .map((seconds) => [seconds, sayCount("{count} second", "{count} seconds", seconds)]);
}

/** @param {ConsoleContext} context */
export function bellButton(context) {
  const { bell } = context.view;
  const times = bell && { bell: timeOfDay(bell.at), until: timeOfDay(bell.play_until) };
  const label = times ? say("Bell at {bell}, play until {until}", times) : say("Set the bell");
  return button(label, () => editBell(context), "small");
}

/** @param {ConsoleContext} context */
function editBell({ view, facts, send }) {
  const { bell, plan } = view;
  /** @param {"discussion_minutes" | "writing_minutes"} name */
  const minutes = (name) =>
    h("input", { type: "number", name, value: plan[name], min: 0, max: 120, required: true });
  const now = view.stage === "lobby" ? 0 : view.eras.indexOf(view.era);
  const first = Math.max(now + Number(view.stage === "between"), view.side_by_side - 1);
  const eras = view.eras.slice(first).filter((era) => !view.skipped.includes(era));
  const beforeBreak = eras.find((_, index) => plan.wait_before.includes(eras[index + 1]));
  const lasts = eras.map((era) => [
    era === eras[eras.length - 1] ? "" : era,
    facts.eras[era].title,
  ]);
  const last = select({ name: "last_era" }, lasts, (bell ? bell.last_era : beforeBreak) ?? "");
  const value = bell && new Date(bell.at * 1000).toTimeString().slice(0, 5);
  const time = h("input", { type: "time", name: "bell", value, required: true });
  const silence = button(say("No bell"), () => send("/options", { bell: null }));
  showForm(
    say("The bell"),
    (form) =>
      send("/options", { ...form, bell: bellTime(form.bell), last_era: form.last_era || null }),
    hint(say("The eras share out the time until then, and make up for a pause or a slow era.")),
    labelled(say("The bell goes at"), time),
    inRow(
      labelled(say("Minutes for discussion"), minutes("discussion_minutes")),
      labelled(say("Minutes for writing"), minutes("writing_minutes")),
    ),
    eras.length > 1 && labelled(say("The last era before it"), last),
    spreadRow(submitButton(say("Save")), bell && silence),
  );
}
