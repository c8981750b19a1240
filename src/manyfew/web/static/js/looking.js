// How the host's pages keep up to date.
import { ApiError, get, sleep } from "./api.js";
import { isObject } from "./values.js";
import { say } from "./words.js";

const REFRESH_MS = 1000;

/**
 * Fetch `path` every second. Six busy tables change faster than a host can read, so the host's
 * pages look, instead of being told of each change. Of a view that has a `revision`, only what
 * has changed since is fetched.
 * @param {string} path
 * @param {(view: any, trouble: string | null) => void} show gets the last good view
 * @param {number} [everyMs] instead of a second
 * @returns {{look: () => Promise<void>, redraw: () => void}} `look` fetches at once
 */
export function keepLooking(path, show, everyMs = REFRESH_MS) {
  /** @type {any} */
  let view;
  let asked = 0;
  let shown = 0;
  /** @type {string | null} */
  let trouble = null;
  const redraw = () => void (view && show(view, trouble));
  async function look() {
    const turn = ++asked;
    try {
      const known = view?.revision ? view : null;
      const fresh = known
        ? { ...known, ...filledIn(await get(`${path}?after=${known.revision}`), known) }
        : await get(path);
      if (turn < shown) return;
      [shown, view, trouble] = [turn, fresh, null];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      trouble = error.status ? error.message : say("The server cannot be reached. Trying again…");
    }
    redraw();
  }
  (async () => {
    for (;;) await look().finally(() => sleep(everyMs));
  })();
  return { look, redraw };
}

/**
 * A reply, with what was known of each list's entry that it gives only as `{same: id}`.
 * @type {(fresh: any, known: any) => any}
 */
function filledIn(fresh, known) {
  if (!isObject(fresh) || !isObject(known)) return fresh;
  if (!Array.isArray(fresh))
    return Object.fromEntries(
      Object.entries(fresh).map(([name, field]) => [name, filledIn(field, known[name])]),
    );
  return fresh.map((entry, index) =>
    entry?.same
      ? known.find((/** @type {{id: string}} */ { id }) => id === entry.same)
      : filledIn(entry, known[index]),
  );
}
