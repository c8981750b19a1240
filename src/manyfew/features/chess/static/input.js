// Turns pointers and keys on a board into choices of squares.

import { FILES, picture } from "./pieces.js";

const DRAG_PIXELS = 4;
const TAP_PIXELS = 12;
const CLICK_MS = 500;
const FOLLOWED = /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]);
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @param {import("./board.js").Board} board */
export function listen(board) {
  const { element } = board;
  let pointedAt = -Infinity;
  element.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && [0, 2].includes(event.button)) press(board, event);
  });
  element.addEventListener("pointerup", (event) => (pointedAt = event.timeStamp));
  // Only a screen reader clicks without pointing.
  element.addEventListener("click", (event) => {
    const square = squareOf(event.target);
    if (square && event.timeStamp - pointedAt > CLICK_MS) board.choose(square);
  });
  // Without focus on the board, the arrow keys go on stepping through the game.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") board.point(squareOf(event.target));
  });
  element.addEventListener("pointerleave", () => board.point(""));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
  element.addEventListener("keydown", (event) => key(board, event));
}

/**
 * @param {import("./board.js").Board} board
 * @param {PointerEvent} down
 */
async function press(board, down) {
  const from = squareOf(down.target);
  /** @param {PointerEvent} event */
  const travel = (event) => Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
  /** @param {PointerEvent} event */
  const under = (event) => {
    const target = document.elementFromPoint(event.clientX, event.clientY);
    return board.element.contains(target) ? squareOf(target) : "";
  };
  if (down.button === 2) {
    // A drag with the right button draws an arrow, and a click with it cancels.
    const to = squareOf((await lifting(down))?.target);
    return from && to && from !== to ? board.sketch(from + to) : board.choose("");
  }
  const grabs = from && board.choices(from).length && !board.tapMoves(from);
  if (down.pointerType !== "mouse" && !grabs) {
    // A finger that comes down may be about to scroll the page, so nothing happens until it lifts.
    const up = await lifting(down);
    return up && travel(up) < TAP_PIXELS && board.choose(from);
  }
  const again = from === board.selected;
  if (!again) board.choose(from);
  if (!from || from !== board.selected) return;

  const ghost = picture(board.pieces[from]);
  const up = await lifting(down, (event) => {
    if (!board.choices(from).length || (travel(event) < DRAG_PIXELS && !ghost.isConnected)) return;
    ghost.classList.add("ghost");
    ghost.style.width = ghost.style.height = `${board.element.clientWidth / 7.5}px`;
    ghost.style.transform = `translate(${event.clientX}px, ${event.clientY}px) translate(-50%, -50%)`;
    if (!ghost.isConnected) document.body.append(ghost);
    board.lifted = from;
    board.point(under(event));
  });
  const to = up ? under(up) : "";
  ghost.remove();
  if (to === from && again) board.choose(from);
  board.drop(to);
}

/**
 * Follow a pointer that has come down.
 * @param {PointerEvent} down
 * @param {(event: PointerEvent) => void} [onMove]
 * @returns {Promise<PointerEvent | null>} its lifting, or null if the browser took it over
 */
function lifting(down, onMove) {
  const done = new AbortController();
  return new Promise((resolve) => {
    /** @param {PointerEvent} event */
    const follow = (event) => {
      if (event.pointerId !== down.pointerId) return;
      if (event.type === "pointermove") return onMove?.(event);
      done.abort();
      resolve(event.type === "pointerup" ? event : null);
    };
    for (const type of FOLLOWED) addEventListener(type, follow, { signal: done.signal });
  });
}

/**
 * @param {import("./board.js").Board} board
 * @param {KeyboardEvent} event
 */
function key(board, event) {
  const square = squareOf(event.target);
  if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key in STEPS) {
    const [files, ranks] = STEPS[event.key].map((step) => (board.scene.flipped ? -step : step));
    const [file, rank] = [FILES[FILES.indexOf(square[0]) + files], Number(square[1]) + ranks];
    if (file && rank >= 1 && rank <= 8) board.focus(file + rank);
  } else if (event.key === "Enter" || event.key === " ") {
    board.choose(square);
  } else if (event.key === "Escape") {
    board.choose("");
  } else {
    return;
  }
  event.preventDefault();
}

/** @param {EventTarget | null} [target] */
function squareOf(target) {
  const cell = target instanceof Element ? target.closest("[data-square]") : null;
  return cell?.getAttribute("data-square") ?? "";
}
