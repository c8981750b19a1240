// What a page has yet to send. Each item goes to the browser's storage at once, and stays there
// until the server has it, so a reload or dead Wi-Fi loses nothing.
import { ApiError, sleep } from "./api.js";
import { same } from "./values.js";

const RETRY_MS = 3000;
/** Refusals of the item itself, which only a change to it can cure. */
const FINAL = [400, 409, 413, 422];

/** @param {unknown} error whether sending the same again would be refused too */
export function isFinal(error) {
  return error instanceof ApiError && FINAL.includes(error.status);
}

/** @template Item */
export class Outbox {
  /**
   * Items that earlier pages left under the same prefix are taken over, in the order of their keys.
   * @param {typeof import("./storage.js").onDevice} shelf
   * @param {string} prefix of its keys
   * @param {object} page
   * @param {(item: Item) => Promise<unknown>} page.send must be harmless to repeat
   * @param {() => void} page.changed
   * @param {number} page.gatherMs how long it waits for more before it sends
   */
  constructor(shelf, prefix, { send, changed, gatherMs }) {
    this.shelf = shelf;
    this.send = send;
    this.changed = changed;
    this.gatherMs = gatherMs;
    const left = shelf.entries(prefix).filter(([, item]) => item);
    /** @type {Map<string, Item>} */
    this.items = new Map(left.sort(([one], [other]) => (one < other ? -1 : 1)));
    /** Why an item was refused, by its key. @type {Map<string, string>} */
    this.refusals = new Map();
    /** Whether the server is failing to answer. */
    this.waiting = false;
    /** Whether this browser keeps what the server lacks. A private window may not. */
    this.keeps = true;
    /** @type {Promise<void> | null} */
    this.sending = null;
    addEventListener("online", () => this.flush());
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("beforeunload", (event) => {
      if (this.items.size && (this.waiting || !this.keeps)) event.preventDefault();
    });
    this.timer = setTimeout(() => this.flush());
  }

  /** @returns {"saved" | "saving" | "waiting" | "refused"} */
  get progress() {
    if (this.refusals.size) return "refused";
    if (!this.items.size) return "saved";
    return this.waiting ? "waiting" : "saving";
  }

  /**
   * Add an item, or replace the one with that key.
   * @param {string} key
   * @param {Item} item
   */
  put(key, item) {
    this.keeps = this.shelf.set(key, item);
    this.items.set(key, item);
    this.timer ||= setTimeout(() => this.flush(), this.gatherMs);
  }

  /** @param {string} key of an item that need not be sent any more */
  drop(key) {
    // Its page may be open in another tab, and have replaced it since.
    if (same(this.shelf.get(key), this.items.get(key))) this.shelf.set(key, null);
    this.items.delete(key);
    this.refusals.delete(key);
  }

  /** @returns {Promise<void>} once the server has all that it will take */
  flush() {
    clearTimeout(this.timer);
    this.timer = 0;
    return (this.sending ??= this.#sendAll().finally(() => (this.sending = null)));
  }

  async #sendAll() {
    /** @type {Set<Item>} */
    const refused = new Set();
    for (let next; (next = [...this.items].find(([, item]) => !refused.has(item)));) {
      const [key, item] = next;
      // `post` tries for a while by itself, and the user should not be left guessing.
      const late = setTimeout(() => this.#wait(true), RETRY_MS);
      try {
        await this.send(item).finally(() => clearTimeout(late));
        this.refusals.delete(key);
        if (this.items.get(key) === item) this.drop(key);
        this.#wait(false);
        if (this.items.size) await sleep(this.gatherMs);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (isFinal(error)) {
          refused.add(item);
          this.refusals.set(key, error.message);
        }
        this.#wait(!isFinal(error));
        if (this.waiting) await sleep(RETRY_MS);
      }
    }
  }

  /** @param {boolean} waiting */
  #wait(waiting) {
    this.waiting = waiting;
    this.changed();
  }
}
