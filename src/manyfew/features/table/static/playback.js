// Plays a view's events one by one, so that the dice, the walk and the money can be followed.
import { sleep } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { wantsLessMotion } from "../../../web/static/reading/choices.js";
import { movePiece } from "./board.js";
import { table } from "./current.js";
import { DAY_PAY } from "./day.js";
import { keepTokenInSight } from "./focus.js";
import { advance, gameOf } from "./game.js";

/** @import { GameEvent, View } from "./types.js" */

/** @type {Record<string, number>} */
const PAUSE_MS = {
  dice: 500,
  move: 600,
  stay: 250,
  money: 420,
  card: 2000,
  high_five: 1400,
  apology: 1400,
  jail: 500,
  out: 900,
  turn_lost: 500,
  auction_closed: 900,
  permission: 600,
  working_day: 600,
};
const HURRY_MS = 3000; // with more than this to show, playback speeds up
const HURRY_TIMED_MS = 1000; // the same, when the player's own timer is running
const SKIP_MS = 12_000;
const CENTRED = "translate(-50%, -50%)";
const COIN_MS = 750;

export class Playback {
  /**
   * @param {HTMLElement} root
   * @param {() => void} onSettled called when all of a view's events have been shown
   */
  constructor(root, onSettled) {
    this.root = root;
    this.onSettled = onSettled;
    /** @type {(GameEvent | View)[]} */
    this.steps = [];
    this.running = false;
  }

  /** @param {View} view */
  async add(view) {
    this.steps.push(...view.events, view);
    if (this.running) return;
    this.running = true;
    try {
      for (let step; (step = this.steps.shift());) {
        if ("seq" in step) await this.play(step);
        else this.settle(step);
      }
    } finally {
      this.running = false;
      table.draw();
    }
  }

  stop() {
    this.steps = [];
  }

  /** @param {View} view */
  settle(view) {
    table.settled = view;
    table.game = gameOf(view);
    this.onSettled();
  }

  /** @param {GameEvent} event */
  async play(event) {
    const ms = pause(event) * this.speed();
    const { steps } = this;
    if (ms && event.type === "move") await this.walk(event, ms);
    if (steps !== this.steps) return; // stopped during the walk
    advance(table.game, event);
    table.note(event);
    if (!ms) return;
    table.draw();
    if (event.type === "money") this.throwCoin(event);
    await sleep(event.type === "move" ? ms / 4 : ms);
  }

  /** What share of its full pause each event gets. */
  speed() {
    if (document.hidden || wantsLessMotion()) return 0;
    const backlog = this.steps.reduce((ms, step) => ms + ("seq" in step ? pause(step) : 0), 0);
    const timed = table.view.questions.some(({ deadline }) => deadline);
    return backlog > SKIP_MS ? 0 : Math.min(1, (timed ? HURRY_TIMED_MS : HURRY_MS) / backlog);
  }

  /**
   * @param {GameEvent} move
   * @param {number} ms
   */
  async walk({ seat, from, to, by }, ms) {
    const squares = table.board.length;
    const step = by === "back" ? squares - 1 : 1;
    const distance = ((((to - from) * step) % squares) + squares) % squares;
    const player = table.game.players[seat];
    const start = performance.now();
    // By the clock, so that a slow device skips squares rather than falling behind.
    for (let done = 0; player && done < 1; done = (performance.now() - start) / ms) {
      player.at = (from + Math.ceil(done * distance) * step) % squares;
      movePiece(this.root, player);
      keepTokenInSight(this.root);
      await sleep(ms / distance || ms);
    }
  }

  /** @param {GameEvent} payment */
  throwCoin({ from, to, amount }) {
    const [start, end] = [this.spot(from), this.spot(to)];
    const coin = h("div", { class: "coin", "aria-hidden": "true" }, table.money(amount));
    document.body.append(coin);
    const frames = [
      { transform: `${start} ${CENTRED} scale(0.6)` },
      { transform: `${start} ${CENTRED} scale(1.15)`, offset: 0.15, easing: "ease-in-out" },
      { transform: `${end} ${CENTRED} scale(1.15)`, offset: 0.85 },
      { transform: `${end} ${CENTRED} scale(0.6)` },
    ];
    coin.animate(frames, COIN_MS).onfinish = () => coin.remove();
  }

  /**
   * Where an account is on the screen. The era stands in for the bank and the government.
   * @param {number | string} account
   */
  spot(account) {
    const box = [`[data-account="${account}"]`, ".era-bar"]
      .map((selector) => this.root.querySelector(selector)?.getBoundingClientRect())
      .find((found) => found?.width);
    return box ? `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px)` : "";
  }
}

/**
 * An opening is told by its own dialog, and a working day by its result, not entry by entry.
 * @param {GameEvent} event
 */
function pause(event) {
  return event.round && !DAY_PAY.includes(event.reason) ? (PAUSE_MS[event.type] ?? 0) : 0;
}
