// The small button that stands beside a board.

import { h } from "../../../web/static/js/dom.js";

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, style = "", idle = false) {
  // A button that is `disabled` loses the keyboard's focus with every move.
  const attributes = { key: label, class: `small ${style}`, "aria-disabled": idle };
  return h("button", { ...attributes, type: "button", onclick: idle ? null : onclick }, label);
}
