// The shapes that the table's modules share. Only the type checker reads this file.

/** @import { Child } from "../../../web/static/js/dom.js" */

/**
 * @typedef {object} Square
 * @property {number} index
 * @property {string} name
 * @property {string} kind
 * @property {string} group only on a deed, as are the fields below
 * @property {number} price
 * @property {number} mortgage
 * @property {number} [house_cost]
 * @property {number[]} [rents]
 * @property {number[]} [dice_multipliers]
 */

/**
 * @typedef {object} Era
 * @property {string} key its name, with a number if it is played more than once
 * @property {string} name
 * @property {string} title
 * @property {string} label the title, with that number
 * @property {string} aim
 * @property {string} colour
 * @property {string} colour_soft
 * @property {string} emblem
 * @property {string[]} lead
 * @property {string[]} different
 * @property {Record<string, string>} card_texts by id
 * @property {string[]} features
 * @property {string} banker_title
 * @property {{powerful: boolean}} office
 * @property {Role[]} roles
 * @property {Record<string, string>} groups
 * @property {Record<string, number>} numbers
 * @property {import("../../../web/static/js/words.js").Currency} currency
 * @property {{name: string, used: boolean}} pot
 * @property {Record<string, string>} reasons
 * @property {Record<string, string[]>} squares what each kind of square does
 * @property {Record<number, string[]>} square_notes
 * @property {Record<string, string>} goals by role, "all" or "banker"
 * @property {{wage: number, rates: number[], rate_is: string, rules: string[]}} work
 */

/** @typedef {{id: string, name: string, one: string, all: string, favoured: boolean}} Role */
/** @typedef {() => Child} Layout draws the whole table */
/** @typedef {{board: Square[], eras: Record<string, Era>}} Rules */

/**
 * @typedef {object} WorkingDay
 * @property {string} day
 * @property {number} wage
 * @property {number} rate
 * @property {number[]} setters
 * @property {number[]} payers
 * @property {number[]} receivers
 * @property {Word[]} [words] given at the meeting just before it
 * @property {DayResult | null} last the last one's result
 */

/** @typedef {{seat: number, worked: boolean, chose: boolean, kept: number, gave: number, got: number}} Earnings */
/** @typedef {{rate: number, payers: number[], players: Earnings[]}} DayResult */
/** @typedef {{seat: number, word: number | "never" | null, promised?: boolean, kept?: boolean}} Word */

/**
 * @typedef {object} Meeting
 * @property {number[]} payers
 * @property {number[]} setters
 * @property {boolean} fixed nobody sets the rate
 * @property {Word["word"][]} choices
 * @property {Word[]} words
 * @property {{seat: number, figure: number}[]} figures
 * @property {number} rate what the figures make now
 * @property {number[]} done
 * @property {DayResult | null} last
 * @property {number | null} ends
 */

/**
 * One seat's secrets of the working day.
 * @typedef {object} DaySecrets
 * @property {number} plot
 * @property {number} keeps
 * @property {string | null} choice
 * @property {boolean} can_choose
 * @property {boolean} sets_rate
 * @property {number | null} figure
 */

/** @typedef {WorkingDay & DaySecrets} OwnDay */

/**
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {number} cash
 * @property {number} net_worth
 * @property {number} at
 * @property {number} jail
 * @property {number} jail_cards
 * @property {number} skips
 * @property {string | null} out
 * @property {string | null} class
 * @property {string | null} group
 * @property {boolean} banker
 * @property {boolean} bot
 * @property {boolean} open
 * @property {boolean} covered
 */

/**
 * What is on the table. While events are played back it lags behind the view.
 * @typedef {object} Game
 * @property {string} era
 * @property {number} round
 * @property {number | null} turn
 * @property {number} pot
 * @property {Player[]} players
 * @property {Record<number, {owner: number, houses: number, mortgaged: boolean}>} deeds
 * @property {number[]} stateDeeds
 */

/** @typedef {{to: number | string, amount: number}} Share */
/** @typedef {{squares: number[], shares: Share[], players: (Earnings & Player)[], words: Word[]}} EventFields */
/** @typedef {{seq: number, type: string, era: string, round: number} & EventFields & Record<string, any>} GameEvent */
/** @typedef {{id: string, seat: number, kind: string, squares: number[], seats: number[]} & Record<string, any>} Question */
/** @typedef {{cash: number, deeds: number[], jail_cards: number}} Goods */
/** @typedef {{from: number, to: number, give: Goods, take: Goods, counters?: string, dropped?: string[], sending?: boolean}} Draft */
/** @typedef {Draft & {id: string, mortgaged?: number[]}} Offer */
/**
 * A line of the log. `cash` is what it adds to each account. A rent may be paid long after its
 * line began, and then `lastPayment` is the later event.
 * @typedef {{seq: number, event: GameEvent, seat?: number, text: string, blanks: Record<string, unknown>, cash: Record<number | string, number>, lastPayment?: number}} Line
 */
/** @typedef {{before: GameEvent, after?: GameEvent, deeds: GameEvent[]}} Opening */

/**
 * @typedef {Record<"build" | "sell" | "mortgage" | "lift", {square: number, amount: number}[]> & {
 *   accept: string[], cannot_accept: Record<string, string>, trade: boolean, needs_permission: boolean, houses_left: number, hotels_left: number
 * }} Options
 */

/**
 * What the server sends.
 * @typedef {object} View
 * @property {string | null} parent the lesson, if any
 * @property {string | null} code
 * @property {number} now
 * @property {string | null} fault
 * @property {GameEvent[]} events
 * @property {any} state
 * @property {number[]} state_deeds
 * @property {any[]} seats
 * @property {string[]} eras the keys of those that the host has not skipped
 * @property {{comeback: string, work: boolean, real_dice: boolean}} settings
 * @property {string} era_key
 * @property {number} era_index
 * @property {number | null} era_rounds
 * @property {number | null} minutes
 * @property {number | null} timer
 * @property {boolean} inviting
 * @property {boolean} reading the table waits for this screen to close the title card
 * @property {number | null} reading_until
 * @property {boolean} may_resume
 * @property {{to: number, square: number} | null} request to build, still unanswered
 * @property {WorkingDay | null} working_day
 * @property {Record<number, OwnDay>} work
 * @property {Meeting | null} meeting
 * @property {{question: string, seat: number, dice: number[]} | null} take_back
 * @property {number | null} era_ends
 * @property {number} round
 * @property {number | null} turn
 * @property {number} epoch
 * @property {boolean} rounds_done
 * @property {boolean} ending the era closes after this turn
 * @property {boolean} at_gate
 * @property {boolean} paused
 * @property {boolean} finished
 * @property {boolean} owner
 * @property {number[]} you
 * @property {Question[]} questions
 * @property {number[]} rolls_for the other seats whose real dice this screen may tap in
 * @property {Question | null} neighbours_roll the open roll of one of those
 * @property {{seat: number, kind: string, deadline: number | null}[]} waiting
 * @property {Record<number, Options>} options
 * @property {Offer[]} offers
 */

/**
 * What this page alone knows.
 * @typedef {object} Ui
 * @property {string} [dialog]
 * @property {string[]} upcoming dialogs that open when this one closes
 * @property {number} square the one in focus, or looked at
 * @property {number} seat whose deeds are looked at
 * @property {Record<string, number[]>} [picked] the streets ticked or the first die, by question
 * @property {Draft} [draft]
 * @property {GameEvent[]} [standings]
 * @property {string} [joinUrl]
 * @property {boolean} [offline]
 * @property {boolean} [rollQueued]
 * @property {boolean} [rollsForAll] this screen taps in the whole table's real dice
 * @property {string} [uncovered] the day and seat whose secret choice a shared screen shows
 * @property {string} [rethinking] the day whose choice is being changed
 */

/**
 * How a question is put. `read` gives the answer when the form is submitted.
 * @typedef {{title: string, note?: Child, warning?: Child, fields?: Child, buttons: Child, read?: (form: FormData) => unknown}} Asked
 */

/**
 * A dialog's content.
 * @typedef {object} Sheet
 * @property {string} title
 * @property {string} [style]
 * @property {Child} [banner] goes with the title
 * @property {Child} body
 * @property {Child} [buttons]
 */

export {};
