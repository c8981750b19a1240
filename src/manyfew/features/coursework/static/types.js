// The shapes that the coursework routes send.

/** @typedef {{text: string, revision: number, versions: string[]}} Writing */
/** @typedef {{id: string, text: string, about: string | null, ours: string | null, withdrawn?: boolean}} Question */
/** @typedef {{questions: Question[], rubric: string[], our_rubric: boolean, version?: number}} Sheet */

/**
 * @typedef {object} Work
 * @property {Record<string, Writing>} answers
 * @property {number | null} handed_in
 * @property {boolean} make_up
 * @property {string | null} game the room of the make-up game
 */

/**
 * @typedef {object} ReturnedMarks
 * @property {Record<string, number>} scores
 * @property {Record<string, string>} comments
 * @property {number | null} total
 * @property {number} out_of
 */

/** @typedef {Sheet & Work & {writer: boolean, marks: ReturnedMarks | null}} TicketView */

/**
 * @typedef {object} Marked
 * @property {string} id
 * @property {Record<string, number>} scores
 * @property {Record<string, Writing>} comments
 * @property {string[]} changed questions whose answers changed after their mark
 * @property {number | null} total
 */

/**
 * @typedef {object} Person
 * @property {string} key
 * @property {string} name
 * @property {string | null} played_as
 * @property {string | null} school_id shown to tell namesakes apart
 * @property {"present" | "absent" | "make-up" | "homework" | "removed" | "pretend"} attendance
 * @property {Record<string, string>} figures
 * @property {(Work & Marked) | null} ticket
 */

/**
 * @typedef {object} Roll
 * @property {Person[]} people
 * @property {boolean} returned
 * @property {number} out_of
 */

/** @typedef {Sheet & Roll} Marking */

export {};
