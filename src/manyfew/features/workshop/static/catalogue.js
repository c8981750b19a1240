// Where eras come from: the app, this device, a teacher's library, and files.
import { get, post } from "../../../web/static/js/api.js";
import { onDevice } from "../../../web/static/js/storage.js";
import { copy, same } from "../../../web/static/js/values.js";

/** @import { Era, EraCard, OwnEra, Square } from "./types.js" */

/** How the key of an era on this device begins. Its id follows. */
export const STORED = "manyfew era ";
export const LIBRARY = "/api/library/era";
const LONGEST_NAME = 32;

/** @type {Promise<{eras: EraCard[], squares: Square[], teacher: boolean}> | undefined} */
let shipping;

export function shipped() {
  shipping ??= get("/api/eras").catch((error) => {
    shipping = undefined;
    throw error;
  });
  return shipping;
}

/**
 * @param {Era} era
 * @returns {EraCard}
 */
export function cardOf({ name, title, aim, colour, emblem, sensitive, roles, roles_dealt: dealt }) {
  const born = Boolean(roles?.length) && dealt === "dice";
  return { name, title, aim, colour, emblem, sensitive, only_first: born, source: "custom" };
}

/**
 * An id for files and the command line, from a title.
 * @param {string} title
 * @param {{name?: string}[]} others eras, whose names are taken
 */
export function nameFor(title, others) {
  const letters = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = letters.replace(/[^a-z0-9]+/g, "-").slice(0, LONGEST_NAME);
  const stem = words.replace(/^-|-$/g, "") || "era";
  let name = stem;
  for (let n = 2; others.some((other) => other.name === name); n++) name = `${stem}-${n}`;
  return name;
}

/**
 * The era, renamed if another has its name.
 * @type {(era: Era, others: {name?: string}[]) => Era}
 */
export function apartFrom(era, others) {
  const isTaken = others.some(({ name }) => name === era.name);
  return { ...era, name: isTaken ? nameFor(era.name, others) : era.name };
}

/** @param {OwnEra} own */
export const isUnsaved = (own) => !same(own.era, own.saved);

/**
 * @param {Era} era
 * @param {Era} original
 * @returns {OwnEra}
 */
export function newEra(era, original) {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, era: copy(era), original, saved: null, updated: Date.now() };
}

/** @param {File} file */
export async function readEra(file) {
  const { era, original } = await post("/api/eras/read", file);
  const saved = apartFrom(era, (await shipped()).eras);
  return { ...newEra(saved, original), saved };
}

/** This device's eras and, for a teacher, the library's. Changes not yet saved come with them. */
export async function ownEras() {
  /** @type {OwnEra[]} */
  const here = onDevice.entries(STORED).flatMap(([, own]) => own ?? []);
  /** @type {OwnEra[]} */
  const library = (await shipped()).teacher ? (await get(LIBRARY)).map(fromLibrary) : [];
  const merged = library.map((own) => {
    const draft = here.find(({ id }) => id === own.id);
    if (!draft?.library || !own.library || !isUnsaved(draft)) return own;
    // The draft keeps its version, so that saving it cannot silently overwrite a later one.
    return { ...draft, library: { ...own.library, version: draft.library.version } };
  });
  return [...here.filter((own) => !own.library), ...merged].sort((a, b) => b.updated - a.updated);
}

/**
 * Keep it on this device.
 * @param {OwnEra} own
 * @returns {boolean} false if the browser's storage is full or turned off
 */
export function keep(own) {
  return onDevice.set(STORED + own.id, own);
}

/**
 * @param {any} document
 * @returns {OwnEra}
 */
export function fromLibrary({ id, body, updated, version, mine, by, shared, shareable }) {
  const library = { version, mine, by, shared, shareable };
  const { era, original } = body;
  return { id, era: copy(era), original, saved: era, updated: updated * 1000, library };
}
