// The shapes that the server sends: see device.py and clock.py.

/** @import { Common, Era } from "../../lesson/static/types.js" */
/** @import { Progress } from "../../lesson/static/eras.js" */

/**
 * @typedef {Progress & Pick<Common, "next_era" | "ending" | "running" | "seconds_left">} Timetable
 *
 * @typedef {object} Person
 * @property {number} seat
 * @property {string} name
 * @property {boolean} bot
 * @property {Record<string, import("../../coursework/static/types.js").Writing>} answers
 * @property {boolean} done
 *
 * @typedef {Timetable & {number: number, people: Person[], poll: {topic: string, seat: number} | null}} Device
 *
 * @typedef {object} Facts
 * @property {string} id
 * @property {Record<string, Era>} eras
 * @property {import("../../coursework/static/types.js").Sheet} ticket
 * @property {boolean} closing the table has gone on from its final standings
 * @property {boolean} delivered the lesson is on this server, so the hand-in gets there by itself
 *
 * @typedef {object} Context what each part of a device's page works with
 * @property {Facts} facts
 * @property {Device} device
 * @property {(route: string, body: object) => Promise<any>} send
 * @property {() => void} redraw
 */

export {};
