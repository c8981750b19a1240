// The table's one dialog, and what it can hold.
import { icon } from "../../../web/static/art/art.js";
import { h } from "../../../web/static/js/dom.js";
import { say, sayWith } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { changesSheet, eraSheet } from "./eras.js";
import { later } from "./later.js";
import { urgentNotices } from "./notices.js";
import { questionTimer, timer } from "./prompt.js";
import { classes } from "./words.js";

/** @import { Sheet } from "./types.js" */

const TITLED = { "aria-labelledby": "sheet-title" };
/** @type {() => Record<string, (() => Sheet) | undefined>} */
const sheets = () => ({
  square: later.squareSheet,
  deeds: later.deedsSheet,
  trade: later.tradeSheet,
  era: eraSheet,
  changes: changesSheet,
  standings: later.standingsSheet,
  company: later.companySheet,
});

export function dialog() {
  const name = table.ui.dialog;
  const sheet = name ? sheets()[name]?.() : null;
  /** @param {Event} event */
  function oncancel(event) {
    event.preventDefault();
    table.closeDialog();
  }
  /** @param {Event} event */
  const onclick = (event) =>
    event.target === event.currentTarget && name !== "trade" && table.closeDialog();
  const attributes = { ...TITLED, class: classes("sheet", sheet?.style), "data-sheet": name };
  return h("dialog", { ...attributes, oncancel, onclick }, sheet && content(sheet));
}

/** @param {Sheet} sheet */
function content({ title, banner, body, buttons }) {
  const { ui, view } = table;
  // A timer must not run out unseen behind the dialog.
  const own = questionTimer();
  const reading = view.reading && timer(view.reading_until, say("until play starts"));
  const hurry = own
    ? sayWith("The table is waiting for you {timer}", { timer: own })
    : reading && sayWith("Play starts in {timer}", { timer: reading });
  const close = { class: "quiet close", "aria-label": say("Close"), onclick: table.closeDialog };
  return h(
    "div",
    { key: ui.dialog },
    h("div", { key: "urgent", class: "urgent-notices" }, urgentNotices()),
    h(
      "header",
      {},
      h("h2", { id: "sheet-title", tabindex: -1 }, title),
      banner,
      h("button", close, icon("close")),
    ),
    h("div", { ...TITLED, class: "body stack", tabindex: 0, role: "group" }, body),
    (buttons || hurry) &&
      h("footer", { class: "row" }, hurry && h("span", { class: "hurry aligned" }, hurry), buttons),
  );
}
