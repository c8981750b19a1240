// Everything that the table page knows, and what it can ask of the server.
import { ApiError, post } from "../../../web/static/js/api.js";
import { inTab } from "../../../web/static/js/storage.js";
import { money, say } from "../../../web/static/js/words.js";
import { gameOf } from "./game.js";
import { Log } from "./log.js";
import { concernsUs } from "./news.js";
import { eraKey } from "./words.js";

/** @import { GameEvent, Player, Question, Rules, Ui, View } from "./types.js" */

/** The events that put a card on the table. A working day does if words were given for it. */
const CARDS = ["card", "apology", "high_five"];

export class TableModel {
  #lastShown = 0;

  /**
   * @param {string} id
   * @param {Rules} rules
   * @param {View} view
   * @param {() => void} draw
   * @param {{href: string, label: string} | null} [afterGame] follows a game that has no debrief
   */
  constructor(id, { board, eras }, view, draw, afterGame = null) {
    this.id = id;
    this.afterGame = afterGame;
    this.board = board;
    /** The eras, by key: an era that is played twice has two. */
    this.eras = eras;
    this.draw = draw;
    /** The latest from the server. */
    this.view = view;
    /** The latest whose events have all been played back. */
    this.settled = view;
    this.game = gameOf(view);
    this.log = new Log();
    /** @type {GameEvent | null} */
    this.dice = null;
    /** @type {{event: GameEvent, payments: GameEvent[], turnsAgo: number, hands: number[]} | null} */
    this.drawn = null;
    /** @type {Set<number>} the seats whose turn has come in this round */
    this.turnsTaken = new Set();
    /** @type {number} the last event that was on show when a player here last did something */
    this.seen = inTab.get(`${id} seen`) ?? 0;
    this.skew = skewOf(view);
    /** @type {Ui} */
    this.ui = { upcoming: [], square: 0, seat: 0, rollsForAll: inTab.get(`${id} rolls for all`) };
    /** @type {Set<string>} the questions and working days that this page has answered */
    this.answered = new Set();
  }

  get era() {
    return this.eras[this.game.era];
  }

  /** @param {GameEvent} event */
  eraOf(event) {
    return this.eras[eraKey(event)] ?? this.era;
  }

  /** @param {number} amount */
  money(amount) {
    return money(amount, this.era.currency);
  }

  /**
   * Amounts as money, for a sentence's blanks.
   * @param {Record<string, number>} amounts
   */
  sums(amounts) {
    return Object.fromEntries(Object.entries(amounts).map(([name, n]) => [name, this.money(n)]));
  }

  /** This era's opening, once it is over. */
  get opening() {
    const { opening } = this.log;
    const after = opening?.after;
    return after && eraKey(after) === this.game.era ? { ...opening, after } : null;
  }

  /** @param {string} kind of the questions that this screen has yet to answer */
  unanswered(kind) {
    return this.view.questions.filter((one) => one.kind === kind && !this.answered.has(one.id));
  }

  /** The question to put now: one that is still open, and that playback has reached. */
  get question() {
    /** @param {View} view */
    const asked = ({ questions, neighbours_roll: roll }) =>
      roll && this.ui.rollsForAll ? [...questions, roll] : questions;
    const reached = asked(this.settled).map(({ id }) => id);
    return asked(this.view).find(({ id }) => reached.includes(id) && !this.answered.has(id));
  }

  /** The player at this screen, if there is exactly one. @returns {Player | undefined} */
  get solo() {
    return this.view.you.length === 1 ? this.game.players[this.view.you[0]] : undefined;
  }

  /** Whether several people play round this screen. */
  get shared() {
    return this.view.you.length > 1;
  }

  /** The seat that this screen acts for. A spectator has none. @returns {number | undefined} */
  get me() {
    const { you } = this.view;
    return [this.question?.seat, this.game.turn, you[0]].find(
      /** @returns {seat is number} */ (seat) => you.includes(seat ?? -1),
    );
  }

  /** @param {Partial<Ui>} changes */
  show(changes) {
    Object.assign(this.ui, changes);
    this.draw();
  }

  /**
   * Open a dialog as soon as no other is open.
   * @param {string} dialog
   */
  queue(dialog) {
    if (!this.ui.dialog) this.ui.dialog = dialog;
    else if (![this.ui.dialog, ...this.ui.upcoming].includes(dialog)) this.ui.upcoming.push(dialog);
  }

  closeDialog = () => this.show({ dialog: this.ui.upcoming.shift() });

  /**
   * Keep what the page shows of an event.
   * @param {GameEvent} event
   */
  note(event) {
    const { type } = event;
    this.log.add(event);
    this.#lastShown = event.seq;
    if (type === "dice" && event.round) this.dice = event;
    const isCard = CARDS.includes(type) || (type === "working_day" && event.words?.length > 0);
    if (isCard && (!this.cardIsNews || this.isNews(event)))
      this.drawn = { event, payments: [], turnsAgo: 0, hands: [] };
    const { drawn } = this;
    if (drawn && type === "money" && event.seq === drawn.event.seq + drawn.payments.length + 1)
      drawn.payments.push(event);
    if (type === "hand_raised") drawn?.hands.push(event.seat);
    if (type === "day_begun") this.turnsTaken.clear();
    if (type === "turn" || type === "turn_lost") this.turnsTaken.add(event.seat);
    if (type === "turn" && drawn) drawn.turnsAgo++;
    if (type === "era_opened") this.clear();
  }

  /** Take away what belongs to the play so far: a new era has opened, or the game has jumped. */
  clear() {
    this.drawn = this.dice = null;
    Object.assign(this.ui, { rollQueued: false, uncovered: undefined });
  }

  /**
   * Whether an event concerns a player at this screen, who has done nothing since.
   * @param {GameEvent} event
   */
  isNews(event) {
    return event.seq > this.seen && concernsUs(event);
  }

  /** Whether the last card, or a payment that it caused, is news here. */
  get cardIsNews() {
    const { drawn } = this;
    return drawn !== null && [drawn.event, ...drawn.payments].some((event) => this.isNews(event));
  }

  /** Whether what is asked needs the whole centre, and so hides the news. */
  get fillsCentre() {
    return Boolean(this.meeting) || ["keep", "grant"].includes(this.question?.kind ?? "");
  }

  /** The table meeting that is on, once playback has reached it. */
  get meeting() {
    return this.settled.meeting && !this.view.paused ? this.view.meeting : null;
  }

  /** Whoever acts has seen the news, unless something was in front of it. */
  markSeen() {
    if (this.ui.dialog || this.fillsCentre) return;
    this.seen = this.#lastShown;
    inTab.set(`${this.id} seen`, this.seen);
  }

  /**
   * @param {Question} question
   * @param {unknown} answer
   * @param {boolean} [queued] it was given beforehand, so the player may not be looking
   */
  async answer({ id }, answer, queued = false) {
    if (this.answered.has(id)) return;
    if (!queued) this.markSeen();
    try {
      await this.#settle(id, () => this.send("answers", { question: id, answer }));
    } catch (error) {
      const overtaken = error instanceof ApiError && error.code === "question_closed";
      throw overtaken ? new ApiError(409, say("Too late: that question has closed.")) : error;
    }
  }

  /**
   * @param {number} seat
   * @param {string} day
   * @param {string} choice "work" or "plot"
   */
  chooseWork(seat, day, choice) {
    this.ui.rethinking = undefined;
    this.markSeen();
    return this.#settle(`${day} ${seat}`, () => this.command(seat, { do: "work", choice, day }));
  }

  /**
   * Take a question off the screen at once, and put it back if its answer does not arrive.
   * @param {string} asked
   * @param {() => Promise<unknown>} send
   */
  async #settle(asked, send) {
    this.answered.add(asked);
    this.draw();
    try {
      await send();
    } catch (error) {
      this.answered.delete(asked);
      this.draw();
      throw error;
    }
  }

  /**
   * @param {number} seat
   * @param {Record<string, unknown>} command
   */
  command(seat, command) {
    return this.send("commands", { seat, command });
  }

  /**
   * @param {"answers" | "commands" | "controls" | "here" | "high-fives" | "ready" | "take-backs"} route
   * @param {object} [body]
   */
  send(route, body = {}) {
    return post(`/api/tables/${this.id}/${route}`, body);
  }

  /** The era that is on the screen: a request that comes late must not end the next one. */
  endEra() {
    return this.send("controls", { do: "end_era", era_index: this.settled.era_index });
  }
}

/** @param {View} view which has just arrived, and so tells how far the server's clock is ahead */
export function skewOf({ now }) {
  return now - Date.now() / 1000;
}
