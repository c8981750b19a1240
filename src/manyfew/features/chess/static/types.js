// The shapes of what the chess routes send. docs/programmers/http-chess.md describes them.

/** @typedef {Record<string, string>} Rules */
/** @typedef {{uci: string, via?: string | null}} Path `via`: where THE BOURGEOISIE landed first */
/** @typedef {Path & {san: string, fen: string, captures?: string}} Ply */
/** @typedef {{start: string, rules: Rules, plies: Ply[]}} Line */
/** @typedef {{to: Record<string, string | null>, guards: string[]}} Reach */
/** @typedef {{winner: string | null, reason: string, result: string, text: string}} Outcome */
/** @typedef {{id: number, kind: "draw" | "takeback" | "rematch", by: number, declined: boolean}} Offer */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {string[]} moves
 * @property {Record<string, Reach>} reach
 * @property {string[]} purges
 * @property {string | null} warning
 * @property {Outcome | null} outcome
 */

/**
 * @typedef {object} Evaluation a finished game has only `expectation` and `outcome`
 * @property {number} expectation
 * @property {Outcome} [outcome]
 * @property {number} score
 * @property {number | null} win_in
 * @property {Path} [best]
 * @property {string[]} line
 * @property {number} depth
 * @property {boolean} exact
 * @property {boolean} solving asking again carries on the work on this ending's table
 * @property {boolean} weakened
 */

/**
 * @typedef {object} GameState
 * @property {string} id
 * @property {string | null} code
 * @property {string | null} parent
 * @property {number} now
 * @property {string | null} fault
 * @property {{name: string, bot: boolean, open: boolean}[]} seats
 * @property {number[]} mine
 * @property {boolean} owner
 * @property {"waiting" | "arranging" | "playing" | "paused" | "over"} phase
 * @property {Position} position
 * @property {string[]} premoves
 * @property {{initial: number, increment: number, left: number[], running: number | null,
 *   since: number} | null} clock
 * @property {{weakened: boolean} | null} computer
 * @property {Offer[]} offers
 * @property {string[]} may_offer
 * @property {boolean} under_way
 * @property {boolean} adjourned
 * @property {number[]} away
 * @property {Outcome | null} outcome
 * @property {string[]} earlier
 * @property {(string | null)[]} winners
 * @property {string[]} terms
 */

/** @typedef {Line & GameState} Game */

export {};
