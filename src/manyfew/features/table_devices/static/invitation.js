// One of a lesson's two links, as the teacher passes it on.
import { inRow } from "../../../web/static/js/blocks.js";
import { classroomButton } from "../../../web/static/js/copy.js";
import { h } from "../../../web/static/js/dom.js";
import { keepLooking } from "../../../web/static/js/looking.js";
import { say } from "../../../web/static/js/words.js";
import { linkBox } from "../../coursework/static/link-box.js";

/** @typedef {{tables: string, homework: string, has_qr: boolean}} Links */

const LOOK_MS = 10_000;

/**
 * A link changes with its lesson's exit ticket, and with a server's address.
 * @type {(lesson: string, show: (links: Links) => void) => void}
 */
export function followLinks(lesson, show) {
  keepLooking(`/api/lessons/${lesson}/invitations`, show, LOOK_MS);
}

/** @type {(lesson: string, links: Links, which: "tables" | "homework") => HTMLElement | false} */
export function linkPicture(lesson, links, which) {
  // The link's check letters are in the address so that a new link gets a new picture.
  const mark = encodeURIComponent(links[which].slice(0, 200));
  const src = `/api/lessons/${lesson}/invitations/${which}.svg?${mark}`;
  return links.has_qr && h("img", { src, alt: say("The link as a QR code") });
}

/** @type {(lesson: string, links: Links, which: "tables" | "homework") => HTMLElement} */
export function invitation(lesson, links, which) {
  const ways = [linkBox(say("The link"), links[which]), inRow(classroomButton(() => links[which]))];
  const picture = linkPicture(lesson, links, which);
  return h("div", { class: "invitation" }, picture, h("div", { class: "stack tight" }, ways));
}
