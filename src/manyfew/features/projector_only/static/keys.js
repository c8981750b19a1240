// Three keys drive the page: two move among the controls of the step on show, and one chooses.
// In a drop-down list the two change its value, and the third goes on to the next control.
import { h } from "../../../web/static/js/dom.js";
import { gestureMs } from "../../../web/static/js/gestures.js";
import { say } from "../../../web/static/js/words.js";

/** @type {Record<string, number>} */
const MOVES = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
/** A clicker's third button blanks the screen, or starts and ends a slide show. */
const CHOOSES = ["Enter", " ", "b", "B", ".", "F5", "Escape"];
const CONTROL = "a[href], :is(button, input, select):enabled";
const ROWS_SHOWN = 6;

let pressedAt = -Infinity;

export function keysLegend() {
  /** @type {(one: string, other: string, does: string) => HTMLElement} */
  const entry = (one, other, does) =>
    h("span", {}, h("kbd", {}, one), h("kbd", {}, other), " ", does);
  const entries = [entry("←", "→", say("Select")), entry("↵", "B", say("Confirm"))];
  return h("p", { key: "keys", class: "keys" }, entries);
}

/** The controls of the step on show, or of a dialog over it. */
export function controls() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector(".step");
  return [...(scope?.querySelectorAll(CONTROL) ?? [])].filter((one) => one instanceof HTMLElement);
}

/**
 * Focus a control. Of a long list, only the rows round it stay in sight.
 * @param {HTMLElement | undefined} control
 */
export function aim(control) {
  const rows = [...document.querySelectorAll(".step .picks > *")];
  const own = rows.findIndex((row) => row.contains(control ?? null));
  const last = rows.length - ROWS_SHOWN;
  const first = own < 0 ? last : Math.max(0, Math.min(own - ROWS_SHOWN / 2, last));
  rows.forEach((row, at) => row.toggleAttribute("hidden", at < first || at >= first + ROWS_SHOWN));
  rows[0]?.parentElement?.classList.toggle("goes-on", first < last);
  control?.focus({ preventScroll: true });
}

/** Aim at the first control, unless another has the focus. */
export function keepAim() {
  const all = controls();
  aim(all.find((control) => control === document.activeElement) ?? all[0]);
}

/**
 * A clicker's button that bounces must not also confirm what the next step offers first.
 * @type {(control: HTMLElement, at: number) => void}
 */
function press(control, at) {
  if (at - pressedAt < gestureMs()) return;
  pressedAt = at;
  control.click();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const by = MOVES[event.key];
  if (!(by || CHOOSES.includes(event.key)) || event.altKey || event.ctrlKey || event.metaKey)
    return;
  event.preventDefault();
  event.stopPropagation();
  const all = controls();
  const at = all.findIndex((control) => control === document.activeElement);
  const control = all[at];
  if (!control) return aim(all[0]);
  if (!by && event.repeat) return;
  if (!(control instanceof HTMLSelectElement))
    return by ? aim(all[(at + by + all.length) % all.length]) : press(control, event.timeStamp);
  if (!by) return aim(all[at + 1]);
  control.selectedIndex = (control.selectedIndex + by + control.length) % control.length;
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

document.addEventListener("keydown", onKeyDown, true);
