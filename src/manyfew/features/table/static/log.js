// The log: an unbroken run of the game's events up to now, their lines, and the latest opening.
import { get } from "../../../web/static/js/api.js";
import { table } from "./current.js";
import { teller } from "./story.js";

/** @import { GameEvent, Line, Opening } from "./types.js" */

const LINES_A_PAGE = 80;
const EVENTS_A_PAGE = 1000;
/** Beyond this many, the events that are out of sight are let go. */
const EVENTS_KEPT = 3000;

export class Log {
  /** @type {GameEvent[]} */
  #events = [];
  /** @type {Line[]} */
  #lines = [];
  #shown = LINES_A_PAGE;
  #teller = teller();
  /** @type {Opening | null} */
  opening = null;

  /** The lines in sight, oldest first. */
  get lines() {
    return this.#lines.slice(-this.#shown);
  }

  /** Whether there is anything earlier to show. */
  get hasEarlier() {
    return this.#events[0]?.seq > 1 || this.#lines.length > this.#shown;
  }

  /** @param {GameEvent} event */
  add(event) {
    this.#events.push(event);
    this.#tell(event);
    if (this.#events.length > EVENTS_KEPT && this.#lines.length > 2 * this.#shown) {
      this.#lines = this.lines;
      this.#events = this.#events.filter(({ seq }) => seq >= this.#lines[0].seq);
    }
  }

  /**
   * Events were missed or undone, so what is held no longer leads up to what comes. Fetch it anew.
   * If that fails, the log is only short, and "Show earlier" goes back from its start.
   * @param {number} [before] the next event to come, if it is known
   */
  restart(before) {
    this.opening = null;
    this.#retell([]);
    return this.#goBack(() => true, before);
  }

  showEarlier() {
    this.#shown = this.lines.length + LINES_A_PAGE;
    return this.#lines.length < this.#shown ? this.#goBack(() => true) : table.draw();
  }

  /** Go back as far as this era's opening, if the page was not there to see it. */
  async findOpening() {
    if (this.opening || !(this.#events[0]?.seq > 1)) return;
    const overtaken = !(await this.#goBack(({ moment }) => moment === "before_opening"));
    if (overtaken && table.log === this) await this.findOpening();
  }

  /**
   * @param {(event: GameEvent) => boolean} farEnough
   * @returns {Promise<boolean>} false if the log was restarted, trimmed, lengthened or left meanwhile
   */
  async #goBack(farEnough, before = this.#events[0]?.seq) {
    const held = this.#events;
    const earlier = await storedEvents({ before }, farEnough);
    if (held !== this.#events || table.log !== this) return false;
    this.#retell([...earlier.filter(({ seq }) => seq < (held[0]?.seq ?? Infinity)), ...held]);
    table.draw();
    return true;
  }

  /** @param {GameEvent[]} events */
  #retell(events) {
    [this.#events, this.#lines] = [events, []];
    this.#teller = teller(events.filter(({ type }) => type === "seated"));
    events.forEach((event) => this.#tell(event));
  }

  /** @param {GameEvent} event */
  #tell(event) {
    const { type, moment } = event;
    // A latecomer who is cleared away before playing leaves no trace.
    if (type === "left") this.#lines = this.#lines.filter(({ seat }) => seat !== event.seat);
    const line = this.#teller(event);
    if (line) this.#lines.push(line);
    if (moment === "before_opening") this.opening = { before: event, deeds: [] };
    if (!this.opening || this.opening.after) return;
    if (type === "deed") this.opening.deeds.push(event);
    if (moment === "after_opening") this.opening.after = event;
  }
}

/**
 * The table's stored events, oldest first, fetched a page at a time from the latest.
 * @param {{type?: string, before?: number}} filter
 * @param {(event: GameEvent) => boolean} [farEnough] true of an event on the last page wanted
 * @returns {Promise<GameEvent[]>}
 */
export async function storedEvents(filter, farEnough = () => false) {
  const query = Object.entries(filter).flatMap(([key, value]) => (value ? `${key}=${value}` : []));
  /** @type {GameEvent[]} */
  const page = await get(`/api/rooms/${table.id}/events?${query.join("&")}`);
  if (page.length < EVENTS_A_PAGE || page.some(farEnough)) return page;
  return [...(await storedEvents({ ...filter, before: page[0].seq }, farEnough)), ...page];
}
