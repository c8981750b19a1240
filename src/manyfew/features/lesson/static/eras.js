// A lesson's eras, as its pages know them: by key, each described by its own document.
import { emblem, theme } from "../../../web/static/art/art.js";
import { get } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { clock, say } from "../../../web/static/js/words.js";

/** @import { Child, Common, Era, Facts } from "./types.js" */

/** @typedef {Pick<Common, "eras" | "era" | "stage" | "skipped" | "side_by_side">} Progress */

let fetching = false;

/**
 * Whether the page can show this view. If an era has been added, it fetches that and redraws.
 * @type {(facts: Facts, view: Common, redraw: () => unknown) => boolean}
 */
export function knowsEras(facts, view, redraw) {
  if (view.eras.every((key) => facts.eras[key]?.key)) return true;
  if (!fetching) {
    fetching = true;
    get(`/api/lessons/${facts.id}/eras`)
      .then((eras) => {
        facts.eras = eras;
        redraw();
      })
      .finally(() => (fetching = false));
  }
  return false;
}

/**
 * The eras that the class is playing, or has just played: several if they are side by side.
 * @type {(facts: Facts, view: Progress) => Era[]}
 */
export function presentEras(facts, { eras, era, skipped, side_by_side: together }) {
  const keys = eras.indexOf(era) < together ? eras.slice(0, together) : [era];
  return keys.filter((key) => !skipped.includes(key)).map((key) => facts.eras[key]);
}

/**
 * The eras that have yet to open, the skipped ones too.
 * @type {(facts: Facts, view: Progress) => Era[]}
 */
export function erasToCome(facts, { eras, era, stage, side_by_side: together }) {
  if (stage === "finished") return [];
  const first = stage === "lobby" ? 0 : Math.max(eras.indexOf(era) + 1, together);
  return eras.slice(first).map((key) => facts.eras[key]);
}

/**
 * The eras that a student may sit out.
 * @type {(facts: Facts, view: Progress) => Era[]}
 */
export function sensitiveEras(facts, { eras, skipped }) {
  return eras.map((key) => facts.eras[key]).filter((e) => e.sensitive && !skipped.includes(e.key));
}

/** @type {(facts: Facts, view: Progress) => HTMLElement} */
export function timeline(facts, view) {
  const [present, toCome] = [presentEras(facts, view), erasToCome(facts, view)];
  const step = (/** @type {Era} */ era) =>
    !view.skipped.includes(era.key) &&
    h(
      "li",
      {
        "aria-current": present.includes(era) && "step",
        class: toCome.includes(era) && "to-come",
        title: era.title,
      },
      emblem(era),
      h("span", { class: "visually-hidden" }, era.title),
    );
  const steps = view.eras.map((key) => step(facts.eras[key]));
  return h("ol", { class: "era-steps plain", "aria-label": say("The eras") }, steps);
}

/** @type {(eras: Era[], body: Child, when?: string) => HTMLElement} */
export function eraCard(eras, body, when) {
  const heads = eras.map((era) => {
    const words = [when && h("p", { class: "when" }, when), h("h2", {}, named(era.title))];
    return h("div", { class: "head", ...theme(era) }, emblem(era), h("div", {}, words));
  });
  const style = eras.length > 1 ? "side-by-side" : "";
  return h("section", { key: eras[0].key, class: `card era-card ${style}` }, heads, body);
}

/** @typedef {(view: Pick<Common, "stage" | "seconds_left">, passed?: number) => Child} Clock */

/** @param {string} stage */
const timeLabel = (stage) => (stage === "between" ? say("Starts in") : say("Time left"));

/** The time to the next change of era, on a projector. @type {Clock} */
export function bigClock({ stage, seconds_left: left }, passed = 0) {
  if (left === null) return null;
  const time = h("strong", {}, clock(left - passed));
  return h("p", { class: "time", role: "timer" }, `${timeLabel(stage)} `, time);
}

/** The time to the next change of era, in a device's bar. @type {Clock} */
export function barClock({ stage, seconds_left: left }, passed = 0) {
  const label = h("span", { class: "long" }, timeLabel(stage));
  return left !== null && h("span", { role: "timer" }, label, " ", clock(left - passed));
}
