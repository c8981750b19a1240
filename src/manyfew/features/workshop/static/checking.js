// Asks the server what an era's rules say, a moment after each edit.
import { ApiError, post } from "../../../web/static/js/api.js";

/** @import { Checked, Era, Fault } from "./types.js" */

const PAUSE_MS = 150;
const RETRY_MS = 3000;

/**
 * @param {() => Era} era
 * @param {Checked} sound the check of its last version that had no fault
 * @param {() => void} changed
 */
export function checker(era, sound, changed) {
  const check = { sound, fault: /** @type {Fault | null} */ (null), unanswered: false, now, soon };
  let checked = "";
  let timer = 0;
  /** @type {Promise<void> | null} */
  let asking = null;

  /** One request at a time, until the answer is about the era as it is now. */
  async function ask() {
    for (let text; (text = JSON.stringify(era())) !== checked; checked = text) {
      const reply = await post("/api/eras/check", { era: JSON.parse(text) });
      check.fault = reply.fault ?? null;
      if (!reply.fault) check.sound = reply;
    }
    check.unanswered = false;
    changed();
  }

  function now() {
    clearTimeout(timer);
    return (asking ??= ask().finally(() => (asking = null)));
  }

  /** @param {unknown} error */
  function tryLater(error) {
    if (!(error instanceof ApiError)) throw error;
    check.unanswered = true;
    changed();
    soon(RETRY_MS);
  }

  function soon(wait = PAUSE_MS) {
    clearTimeout(timer);
    timer = setTimeout(() => now().catch(tryLater), wait);
  }

  return check;
}
