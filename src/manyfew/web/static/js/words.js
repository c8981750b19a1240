// Sentences, numbers, money and lists: the one place where pages do grammar.
//
// A message's English is its id, so give it as a literal, which scripts/translations.py can find.

/** @import { Children } from "./dom.js" */
/** @typedef {{before: string, after: string}} Currency what goes on either side of a sum */

const LANGUAGE = document.documentElement.lang;
/** The locale of numbers, dates and lists. Our English lists take no comma before "and". */
export const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;
/** @type {Map<string, string | Record<string, string>>} from /messages/, by English */
const MESSAGES = new Map(Object.entries(Reflect.get(self, "MESSAGES") ?? {}));
const PLURAL = new Intl.PluralRules(LOCALE);
const ARGUMENT = /\{(\w+)\}/g;
const WORD_AND_ARGUMENT = /(\p{L}+ )?\{(\w+)\}/gu;
/** Pairs of words that merge in the reader's language, such as "a el" into "al".
 * @type {Map<string, string>} */
const CONTRACTIONS = new Map(
  sayAs("contractions", "word word=merged; word word=merged")
    .split("; ")
    .map((pair) => /** @type {[string, string]} */ (pair.split("="))),
);

/** @type {Map<number, Intl.NumberFormat>} by decimals */
const numberFormats = new Map();

/**
 * A whole sentence in the reader's language, with its named arguments filled in. Braces in an
 * argument stay as they are.
 * @param {string} template such as "{who} paid {sum}."
 * @param {Record<string, unknown>} [values]
 */
export function say(template, values = {}) {
  return fill(lookUp(template) ?? template, values);
}

/**
 * As `say`, for English that has several meanings, such as "Play". The context tells them apart.
 * @param {string} context
 * @param {string} template
 * @param {Record<string, unknown>} [values]
 */
export function sayAs(context, template, values = {}) {
  return fill(lookUp(`${context}\x04${template}`) ?? template, values);
}

/**
 * The message for this many, as `say` gives it, with the number in place of `{count}`.
 * @param {string} one such as "{count} table is still playing."
 * @param {string} many such as "{count} tables are still playing."
 * @param {number} count
 * @param {Record<string, unknown>} [values]
 */
export function sayCount(one, many, count, values = {}) {
  const template = lookUp(one, PLURAL.select(count)) ?? (count === 1 ? one : many);
  return fill(template, { ...values, count: number(count, Number.isInteger(count) ? 0 : 1) });
}

/**
 * As `say`, for arguments that are elements, such as a link within the sentence.
 * @param {string} template
 * @param {Record<string, import("./dom.js").Child>} values
 * @returns {Children}
 */
export function sayWith(template, values) {
  const pieces = (lookUp(template) ?? template).split(ARGUMENT);
  return pieces.map((piece, index) => (index % 2 ? values[piece] : piece));
}

/**
 * @param {number} value
 * @param {number} [decimals]
 */
export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format =
    numberFormats.get(decimals) ?? new Intl.NumberFormat(LOCALE, { ...digits, useGrouping: true });
  numberFormats.set(decimals, format);
  return format.format(value);
}

/** @param {number} share of 1 */
export function percent(share) {
  return sayAs("percentage", "{number}%", { number: number(100 * share) });
}

/**
 * @param {number} amount
 * @param {Currency} [currency] an era's `currency`
 */
export function money(amount, { before, after } = { before: "$", after: "" }) {
  const values = { minus: amount < 0 ? "−" : "", sign: before, number: number(Math.abs(amount)) };
  if (!before) return `${values.minus}${values.number}${after}`;
  return sayAs("money", "{minus}{sign}{number}", values);
}

/** @param {string[]} items to be joined with commas and "and" */
export function list(items) {
  return new Intl.ListFormat(LOCALE).format(items);
}

/**
 * A length of time, as minutes and seconds.
 * @param {number} seconds
 */
export function clock(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} at seconds since the epoch */
export function dateAndTime(at) {
  return new Date(at * 1000).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}

/**
 * @param {string} english
 * @param {string} [form] of the plural
 */
function lookUp(english, form = "one") {
  const found = MESSAGES.get(english);
  return typeof found === "object" ? (found[form] ?? found.other) : found;
}

/**
 * Fill in a message that `say` has already looked up, as one kept in a table of messages.
 * @param {string} template
 * @param {Record<string, unknown>} values
 * @returns {string}
 */
export function fill(template, values) {
  return template.replace(WORD_AND_ARGUMENT, (mark, word = "", name) => {
    if (values[name] === undefined || values[name] === null) return mark;
    const [first, ...rest] = String(values[name]).split(" ");
    const merged = rest.length > 0 && CONTRACTIONS.get(word + first);
    return [merged || word + first, ...rest].join(" ");
  });
}
