// One gesture does one thing. Every page gets this, since dom.js and page.js both import it.
//
// After a control is pressed, a second tap on the same spot, or the same key again, is taken for
// part of that gesture, whatever has come under the finger meanwhile. And a control that has just
// changed takes no press until it has been there long enough to read. A control that is meant to be
// pressed quickly, such as "next move", opts out with `data-repeat`, on itself or an ancestor.
// One that agrees to somebody else's offer is marked `data-weighty`, and waits longer.

const CONTROL = "button, a[href], [role=button], input[type=checkbox], input[type=radio]";
const REACH_PX = 24;
/** The share of a gesture's length for which a changed control waits. */
const READING_SHARE = 0.7;
/** The same for a weighty one: longer than it takes to act on the offer that stood there before. */
const WEIGHTY_SHARE = 3.5;

const root = document.documentElement;
/**
 * Places the cover. A property set on the root would restyle the whole page at every tap.
 * @type {HTMLStyleElement | undefined}
 */
let spot;
/** The last press of a control. @type {{x: number, y: number, at: number} | null} */
let tap = null;
/** When Enter or Space last went down, with no other key since it pressed a control. */
let keyAt = -Infinity;
let refusingKey = false;
let uncover = 0;
/** The wait of each control that has changed. @type {WeakMap<Element, Animation>} */
const waits = new WeakMap();

/**
 * Let these controls, or those inside them, take no press for a moment: they have just changed.
 * @param {Element} element
 */
export function holdOff(element) {
  if (!gestureMs()) return;
  for (const control of [element, ...element.querySelectorAll(CONTROL)]) {
    if (guarded(control) !== control) continue;
    const ms = gestureMs() * (control.closest("[data-weighty]") ? WEIGHTY_SHARE : READING_SHARE);
    waits.set(control, control.animate({ pointerEvents: ["none", "none"] }, ms));
  }
}

/**
 * Let the weighty controls in a new node wait. An offer that has just gone may have stood there.
 * @param {Node} node
 */
export function holdOffWeighty(node) {
  if (node instanceof Element) node.querySelectorAll("[data-weighty]").forEach(holdOff);
}

/** @param {Node} node */
export function holdsControl(node) {
  return node instanceof Element && (node.matches(CONTROL) || node.querySelector(CONTROL) !== null);
}

/** @type {number | undefined} */
let length;

/** How long one gesture lasts. The style sheet says, beside the rule that covers the spot. */
export function gestureMs() {
  return (length ??= Number(getComputedStyle(root).getPropertyValue("--gesture-ms")));
}

/** @param {EventTarget | null} target */
function guarded(target) {
  const control = target instanceof Element ? target.closest(CONTROL) : null;
  return control?.closest("[data-repeat]") ? null : control;
}

/** @param {Element | null} control */
function unsteady(control) {
  return control !== null && waits.get(control)?.playState === "running";
}

/** @param {Event} event */
function refuse(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Cover the spot, so that a second tap cannot focus, select or drag what is there either.
 * @param {MouseEvent} click
 */
function cover({ clientX: x, clientY: y, timeStamp: at }) {
  tap = { x, y, at };
  if (!gestureMs()) return;
  const inset = `${y - REACH_PX}px auto auto ${x - REACH_PX}px`;
  spot ??= document.head.appendChild(document.createElement("style"));
  spot.textContent = `:is(body, dialog)::after { --tap: ${inset}; --tap-size: ${2 * REACH_PX}px }`;
  root.classList.add("tapped");
  clearTimeout(uncover);
  uncover = setTimeout(() => root.classList.remove("tapped"), gestureMs());
}

/** @param {MouseEvent} click */
function onClick(click) {
  if (!click.isTrusted || !click.detail) return; // a script's, or a key's
  const control = guarded(click.target);
  const near = tap && Math.hypot(click.clientX - tap.x, click.clientY - tap.y) <= REACH_PX;
  const again = tap && near && (click.detail > 1 || click.timeStamp - tap.at < gestureMs());
  if (again || unsteady(control)) refuse(click);
  if (again || control) cover(click);
  else tap = null;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const { key, target } = event;
  const control = guarded(target);
  const typing = !control && target instanceof Element && target.matches("input, textarea, select");
  const submits = typing && key === "Enter" && target instanceof HTMLInputElement;
  if (!submits && (typing || (key !== "Enter" && key !== " "))) {
    keyAt = -Infinity;
    return;
  }
  const again = event.timeStamp - keyAt < gestureMs();
  const presses = submits || control !== null;
  refusingKey = presses && (again || event.repeat || unsteady(control));
  if (refusingKey) refuse(event);
  // A key that is being hammered stays one gesture, even while it finds nothing to press.
  if (again || presses) keyAt = event.timeStamp;
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
// Firefox presses a button when Space comes up, whatever became of its going down.
addEventListener("keyup", (event) => event.key === " " && refusingKey && refuse(event), true);
