// A student's polls. Each is one tap, and none holds anything up.
import { emblem, theme } from "../../../web/static/art/art.js";
import { hint } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";

/** @import { Era } from "./types.js" */

const SCALE = [
  say("very unfair"),
  say("unfair"),
  say("neither fair nor unfair"),
  say("fair"),
  say("very fair"),
];

/** @type {(era: Era, chosen: number | null, rate: (score: number) => unknown) => HTMLElement} */
export function fairnessScale(era, chosen, rate) {
  const question = say("How fair was {title}?", era);
  const scores = SCALE.map((word, index) => {
    const score = index + 1;
    const aria = { "aria-label": `${score}, ${word}`, "aria-pressed": chosen === score };
    return h("button", { class: "small", ...aria, onclick: () => rate(score) }, score);
  });
  const end = (/** @type {string} */ word) =>
    h("span", { class: "hint", "aria-hidden": true }, word);
  return h(
    "div",
    {
      key: `rate-${era.key}`,
      class: "fairness",
      role: "group",
      "aria-label": question,
      ...theme(era),
    },
    h("strong", {}, question),
    h("div", { class: "scale" }, end(say("Unfair")), scores, end(say("Fair"))),
  );
}

/** @type {(key: string, eras: Era[], chosen: string | null, vote: (era: string) => unknown) => HTMLElement} */
export function systemChoice(key, eras, chosen, vote) {
  const choice = (/** @type {Era} */ era) =>
    h(
      "button",
      { ...theme(era), "aria-pressed": chosen === era.key, onclick: () => vote(era.key) },
      emblem(era),
      h("span", {}, h("strong", {}, era.title), h("span", { class: "slogan" }, era.description)),
    );
  const question = say("Which system would you choose, if you did not know your role in it?");
  return h(
    "div",
    { key, class: "vote", role: "group", "aria-labelledby": "vote-question" },
    h("h2", { id: "vote-question" }, question),
    h("div", { class: "systems" }, eras.map(choice)),
    hint(say("Your teacher sees only the class’s totals.")),
  );
}
