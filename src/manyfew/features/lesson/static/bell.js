// The bell: reading its time from a field, and saying whether the eras fit before it.
import { LOCALE, say } from "../../../web/static/js/words.js";

/** @import { Bell } from "./types.js" */

// The browser knows the region's clock, if it speaks the page's language.
const TIME_LOCALE = navigator.language.startsWith(document.documentElement.lang) ? [] : LOCALE;
const HALF_A_DAY_MS = 12 * 3600 * 1000;

/**
 * @param {string} value a time field's, such as "14:05"
 * @returns {string | null} that time today, or after midnight if that is nearer, as the server takes it
 */
export function bellTime(value) {
  if (!value) return null;
  const [hours, minutes] = value.split(":").map(Number);
  const bell = new Date();
  if (Date.now() - bell.setHours(hours, minutes, 0, 0) > HALF_A_DAY_MS)
    bell.setDate(bell.getDate() + 1);
  return bell.toISOString();
}

/** @param {number} at seconds since the epoch */
export function timeOfDay(at) {
  return new Date(at * 1000).toLocaleTimeString(TIME_LOCALE, {
    hour: "numeric",
    minute: "2-digit",
  });
}

/** @param {Bell} bell */
export function bellWarning({ fit, seconds, needed }) {
  const minutes = { left: Math.round(seconds / 60), needed: Math.round(needed / 60) };
  if (fit === "tight")
    return say("Eras will be cut short: they need {needed} min, and have {left}.", minutes);
  if (fit === "no")
    return say(
      "This will not fit before the bell: the eras need {needed} min, and have {left}. Play fewer eras, or keep less time free.",
      minutes,
    );
  return null;
}
