// The score sheet: a tree's moves, the buttons and keys that step through them, and typed moves.
// Its markup is in parts.html.

import { byId, h, render } from "../../../web/static/js/dom.js";
import { submitted } from "../../../web/static/js/parts.js";
import { say, sayAs } from "../../../web/static/js/words.js";
import { announce, moveNumber, mover, PASS, tell } from "./pieces.js";

/** @import { Step, Tree } from "./tree.js" */

/** @type {Record<string, number>} the plies that each key goes on by */
const KEYS = { Home: -Infinity, ArrowLeft: -1, ArrowRight: 1, End: Infinity };

export class Sheet {
  /** Whether the user has turned the board round. */
  flipped = false;
  #scrolledTo = "";

  /**
   * @param {Tree} tree
   * @param {{onChange: () => void, onTyped: (text: string) => Promise<void>}} actions
   * @param {AbortSignal} [signal] stops listening to the keys
   */
  constructor(tree, { onChange, onTyped }, signal) {
    this.tree = tree;
    this.onChange = onChange;
    for (const tool of byId("sheet-tools").querySelectorAll("button")) {
      tool.onclick = () => (tool.dataset.key ? this.step(KEYS[tool.dataset.key]) : this.#flip());
    }
    byId("typed-move").onsubmit = submitted(async (_, form) => {
      const field = /** @type {HTMLInputElement} */ (form[0]);
      const text = field.value;
      field.select(); // a refused move stays, ready to be typed over
      await onTyped(text.trim());
      if (field.value === text) field.value = "";
    });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** Show a step, and tell a screen reader. */
  go(step = this.tree.at) {
    this.tree.at = step;
    announce(step.parent ? tell(step.before, step.ply) : say("The start."));
    this.onChange();
  }

  /** @param {number} plies along the line on show, either way */
  step(plies) {
    const steps = plies < 0 ? this.tree.path().reverse() : this.tree.onward(this.tree.at);
    this.go(steps[Math.min(Math.abs(plies), steps.length - 1)]);
  }

  /** @param {(step: Step) => string} [markOf] what follows a move of the main line, such as "?" */
  draw(markOf) {
    const [list, main] = [byId("sheet-moves"), this.tree.onward()];
    const rows = [];
    let row = null;
    for (const [index, step] of main.entries()) {
      const played = main[index + 1];
      if (played && (!row || mover(played.before) === 0)) {
        row = h("li", null, h("span", { class: "muted" }, played.before.split(" ")[5]));
        rows.push(row);
      }
      if (played) row?.append(this.#button(played, "", markOf?.(played)));
      for (const other of step.next.filter((next) => next !== played)) {
        rows.push(h("li", { class: "side-line" }, this.#variation(other)));
        row = null;
      }
    }
    render(list, rows);
    const current = list.querySelector("[aria-current]");
    if (!(current instanceof HTMLButtonElement) || current.value === this.#scrolledTo) return;
    this.#scrolledTo = current.value;
    // scrollIntoView would move the whole page on a phone.
    list.scrollTop = current.offsetTop - list.clientHeight / 2;
    if (list.contains(document.activeElement)) current.focus({ preventScroll: true });
  }

  /**
   * A variation in running text, with its own variations in brackets.
   * @param {Step} first
   * @returns {import("../../../web/static/js/dom.js").Children}
   */
  #variation(first) {
    let numbered = true;
    return this.tree.onward(first).map((step) => {
      const number = numbered || mover(step.before) === 0 ? `${moveNumber(step.before)} ` : "";
      const others = step === first ? [] : (step.parent?.next.slice(1) ?? []);
      numbered = others.length > 0;
      const inner = others.map((one) =>
        h("span", { class: "inner" }, "(", this.#variation(one), ")"),
      );
      return [this.#button(step, number), inner];
    });
  }

  /** @param {Step} step */
  #button(step, number = "", mark = "") {
    const { at, root } = this.tree;
    const { uci, san, fen } = step.ply;
    const attributes = {
      class: `quiet seat-${mover(step.before)}`,
      value: fen,
      // Tab comes to one move only. The arrow keys reach the others.
      tabindex: step === (at === root ? root.next[0] : at) ? 0 : -1,
      "aria-current": step === at ? "step" : null,
      onclick: () => this.go(step),
    };
    return h("button", attributes, number, uci === PASS ? sayAs("chess move", "pass") : san, mark);
  }

  #flip() {
    this.flipped = !this.flipped;
    this.onChange();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    if (usesArrows(event.target) || modified || event.defaultPrevented || !KEYS[event.key]) return;
    event.preventDefault();
    this.step(KEYS[event.key]);
  }
}

/**
 * Whether the focus is where the arrow keys have work of their own: in some text, or in a dialog.
 * @param {EventTarget | null} target
 */
function usesArrows(target) {
  if (target instanceof HTMLInputElement) return target.type === "text" && target.value !== "";
  return target instanceof Element && target.closest("textarea, dialog") !== null;
}
