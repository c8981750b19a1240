// A table's hand-in on its own screen: a loop of QR codes, a code to copy, and a file.
import { get } from "../../../web/static/js/api.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { copyButton } from "../../../web/static/js/copy.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";

/** @import { Context, Facts } from "./types.js" */

const PICTURE_MS = 700;

/** The table that the code was asked for. A table that has changed since gets a new one. */
let askedFor = "";
/** @type {{code: string, pictures: string[]} | null} */
let made = null;
let ticks = 0;
let ticker = 0;

/** @type {(context: Context, back: () => unknown) => HTMLElement} */
export function handIn({ facts, device, redraw }, back) {
  const backButton = h("p", {}, button(say("Back to the writing"), back, "small"));
  if (facts.delivered)
    return h(
      "section",
      { class: "card stack center waiting-room" },
      h("h2", {}, say("Handed in")),
      h("p", {}, say("It goes to your teacher by itself. You can close this page.")),
      backButton,
    );
  const present = JSON.stringify(device.people);
  if (askedFor !== present) {
    [askedFor, made] = [present, null];
    get(`/api/devices/${facts.id}/hand-in`).then((fresh) => {
      if (askedFor === present) made = fresh;
      redraw();
    });
  }
  if (!made) return h("p", { class: "center", role: "status" }, say("Making your code…"));
  const { code, pictures } = made;
  if (pictures.length > 1) ticker ||= setInterval(() => (ticks++, redraw()), PICTURE_MS);
  const picture = pictures[ticks % pictures.length];
  const copy = copyButton(say("Copy the code"), () => code, say("The code is copied."));
  const ways = [
    h("h2", {}, say("Hand in")),
    picture && h("p", { class: "lead" }, say("Hold this up to your teacher's camera.")),
    h("p", {}, say("Or paste the code, or attach the file, where your teacher asks.")),
    inRow(copy, fileLink(facts, say("Save the file"))),
  ];
  const loop = picture && h("img", { src: picture, alt: say("Your hand-in as a QR code") });
  return h(
    "div",
    { class: "hand-in-card" },
    loop,
    h("div", { class: "card stack" }, ways, backButton),
  );
}

/** @type {(facts: Facts, label: string) => HTMLElement} */
export function fileLink({ id }, label) {
  return h("a", { class: "button", href: `/api/devices/${id}/hand-in.txt`, download: true }, label);
}
