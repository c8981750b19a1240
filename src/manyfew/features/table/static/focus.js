// After each drawing: open or close the dialog, and put the keyboard and the eye where play is.
import { isEmbedded } from "../../../web/static/js/addresses.js";

/** @type {WeakSet<Element>} */
const offered = new WeakSet();
/** @type {WeakMap<Element, string>} */
const followed = new WeakMap();

/** @param {HTMLElement} root */
export function keepFocus(root) {
  const dialog = root.querySelector("dialog");
  if (!dialog) return;
  const heading = dialog.querySelector("h2");
  if (heading) {
    if (!dialog.open) dialog.showModal();
    const isNew = firstSight(heading);
    if (isNew || !dialog.contains(document.activeElement)) {
      focus((isNew && dialog.querySelector(".onward")) || heading);
    }
    return;
  }
  if (dialog.open) dialog.close();
  const prompt = root.querySelector(".asking");
  if (!prompt || !firstSight(prompt)) return;
  // Someone reading the board or the log by keyboard, or typing elsewhere, is left in peace.
  const active = document.activeElement;
  if (active?.matches(".square:focus-visible, .log :focus-visible, input, textarea")) return;
  // A field in focus would bring up a phone's keyboard, even for a player who means to pass.
  const field =
    matchMedia("(pointer: fine)").matches && prompt.querySelector("input:enabled, select");
  // A key that was meant for a roll must not give a word, or make a secret choice.
  const own = prompt.matches(".work, .meeting") && prompt.querySelector("h2");
  focus(own || field || prompt.querySelector("button:enabled"));
}

/**
 * On a phone the board is a road, which follows whoever is moving.
 * @param {HTMLElement} root
 */
export function keepTokenInSight(root) {
  const road = root.querySelector(".board");
  const piece = road?.querySelector(".piece.active");
  const square = piece?.closest("li");
  if (!road || !square) return;
  const spot = `${square.style.cssText} ${innerWidth}`;
  if (followed.get(road) === spot) return; // the player may have scrolled away to look around
  followed.set(road, spot);
  road.scrollLeft = square.offsetLeft - (road.clientWidth - square.offsetWidth) / 2;
}

/** @param {Element} element */
function firstSight(element) {
  return !offered.has(element) && Boolean(offered.add(element));
}

/** @param {Element | null} element */
function focus(element) {
  // In a frame, as in a rehearsal, the keyboard belongs to the page around it.
  if (isEmbedded() && !document.hasFocus()) return;
  if (element instanceof HTMLElement) element.focus();
}
