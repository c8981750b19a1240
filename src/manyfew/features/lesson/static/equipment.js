// Set-up's first question, "What will students have?". Features add their answers to it.
import { remark } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";

/** @import { Equipment } from "./types.js" */

/**
 * Draw the question, unless it has only one answer.
 * @param {Equipment[]} answers the first is chosen at the start
 * @returns {() => Equipment} the chosen answer, or the first if the plan has hidden that one
 */
export function equipmentQuestion(answers) {
  /** @type {(answer: Equipment, index: number) => HTMLElement} */
  const tile = ({ name, label, about, needsEras }, index) =>
    h(
      "label",
      { class: "choice", "data-eras": needsEras },
      h("input", { type: "radio", name: "equipment", value: name, checked: index === 0 }),
      h("span", {}, h("strong", {}, label), remark(about)),
    );
  const question = h("legend", {}, say("What will students have?"));
  const tiles = h("div", { class: "tiles" }, answers.map(tile));
  if (answers.length > 1) render(byId("equipment"), question, tiles);
  return () => {
    const offered = [...tiles.querySelectorAll("input")].filter((one) => !one.closest("[hidden]"));
    const chosen = offered.find(({ checked }) => checked) ?? offered[0];
    if (chosen) chosen.checked = true;
    return answers.find(({ name }) => name === chosen?.value) ?? answers[0];
  };
}
