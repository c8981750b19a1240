// Asking the server about positions, through an outage or a busy spell.

import { ApiError, post, sleep } from "../../../web/static/js/api.js";

/** @import { Position } from "./types.js" */

export const POSITION = "/api/chess/position";
/** Long enough for someone who is stepping through a game to step again. */
export const SETTLE_MS = 70;
const RETRY_MS = 2000;

/** @type {Map<() => boolean, string>} why each question is unanswered, by its `wanted` */
const troubles = new Map();
/** @type {Map<string, Position>} by their questions, as JSON */
export const positions = new Map();
let onShow = "";

/**
 * Ask until the server answers. A refusal that will not pass is thrown.
 * @param {string} path
 * @param {object} question
 * @param {() => boolean} wanted
 * @param {() => void} onTrouble
 * @returns {Promise<any>} undefined once it is no longer `wanted`
 */
export async function insist(path, question, wanted, onTrouble) {
  while (wanted()) {
    try {
      return await post(path, question).finally(() => troubles.delete(wanted));
    } catch (error) {
      if (!(error instanceof ApiError) || !willPass(error)) throw error;
      troubles.set(wanted, error.message);
      onTrouble();
      await sleep(RETRY_MS);
    }
  }
  troubles.delete(wanted);
}

/** Why an answer that is still wanted has not come, if there is one. */
export function trouble() {
  return [...troubles].find(([wanted]) => wanted())?.[1];
}

/** @param {ApiError} error */
function willPass({ status }) {
  return status === 0 || status === 429 || status >= 500;
}

/**
 * The position on show, if it is known. If not, it is fetched once the user stops stepping.
 * @param {object} question
 * @param {() => void} redraw
 */
export function positionOnShow(question, redraw) {
  const key = JSON.stringify(question);
  async function ask() {
    const answer = await insist(POSITION, question, () => key === onShow, redraw);
    if (!answer) return;
    positions.set(key, answer);
    redraw();
  }
  if (key !== onShow && !positions.has(key)) setTimeout(ask, SETTLE_MS);
  onShow = key;
  return positions.get(key);
}

/**
 * The move that `text` names. If it would remove a first secretary, the player is asked first.
 * @param {string} text
 * @param {import("./board.js").Board} board showing the position
 * @param {object} question
 * @returns {Promise<string | null>} in UCI, or null if the player thought again
 */
export async function typedMove(text, board, question) {
  const { uci } = (await post(POSITION, { ...question, play: text })).ply;
  return uci[4] ? board.promote([uci], (await post(POSITION, question)).purges) : uci;
}
