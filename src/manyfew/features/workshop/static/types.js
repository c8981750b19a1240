// The shapes that the workshop's modules share.

/** @import { Child } from "../../../web/static/js/dom.js" */

/** @typedef {Record<string, any>} Era an era document, which in a draft may be wrong */
/** @typedef {(string | number)[]} Path */
/**
 * @typedef {object} Edit
 * @property {"set" | "unset" | "insert" | "remove"} do
 * @property {Path} path
 * @property {any} [value]
 * @property {any[]} [items] the items of the lists along the path, as its author saw them
 * @property {number[]} [lengths] those lists' lengths
 * @property {any[]} [replaces] none, or the one value that must still be at the path
 */

/**
 * @typedef {object} EraCard
 * @property {string} name
 * @property {string} title
 * @property {string} aim
 * @property {string} colour
 * @property {string} [colour_soft]
 * @property {string} emblem
 * @property {boolean} only_first
 * @property {boolean} sensitive
 * @property {"printed" | "ours" | "custom"} source
 * @property {string[]} [lead]
 */

/** @typedef {{value: any, label: string}} Choice */

/**
 * One field of an era document, as `/api/era-fields` describes it.
 * @typedef {object} Field
 * @property {string} key
 * @property {string} kind
 * @property {string} label
 * @property {string} [help]
 * @property {any} [default]
 * @property {boolean} [optional]
 * @property {boolean} [advanced]
 * @property {Record<string, any[]>} [shown_if]
 * @property {number} [longest]
 * @property {number} [least]
 * @property {number} [most]
 * @property {number} [step]
 * @property {string} [unit]
 * @property {any[]} [choices]
 * @property {Field[]} [fields]
 * @property {Field} [item]
 * @property {string[]} [keys]
 * @property {(Choice & {fields: Field[]})[]} [variants]
 */

/** @typedef {{id: string, title: string, fields: Field[]}} Section */
/** @typedef {{path: string, section: string, text: string, title?: string}} Rule */
/** @typedef {{field: string, problem: string, cure: string}} Fault */
/** @typedef {{era: Era, card: EraCard, rules: Rule[], wording: object, key_rules: string[]}} Checked */
/** @typedef {{name: string, deed: boolean}} Square */

/**
 * What an editor works on: an era on this device, or a table's shared draft.
 * @typedef {object} Draft
 * @property {() => Era} era
 * @property {Era} original
 * @property {(edit: Edit) => void} apply
 */

/**
 * What the fields need from their editor.
 * @typedef {object} Form
 * @property {Era} era
 * @property {Era} original
 * @property {Square[]} squares
 * @property {Rule[]} rules of the last version that had no fault
 * @property {Rule[]} originalRules
 * @property {(text: string) => string} said a shipped era's text in the reader's language
 * @property {Fault | null} fault
 * @property {(...edits: Edit[]) => void} edit
 * @property {(path: Path) => boolean} isOpen
 * @property {(path: Path, open: boolean) => void} setOpen
 */

/** @typedef {{id: string, title: string, draw: () => Child}} Step a tab after the rules */

/**
 * Somebody's own era, or a colleague's.
 * @typedef {object} OwnEra
 * @property {string} id
 * @property {Era} era as it is being edited
 * @property {Era} original
 * @property {Era | null} saved what games are offered
 * @property {number} updated in milliseconds
 * @property {{version: number, mine: boolean, by: string | null, shared: boolean, shareable: boolean}} [library]
 */

export {};
