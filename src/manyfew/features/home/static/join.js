// A casual game's seats, of either game: take an open one, or watch.
import { token } from "../../../web/static/art/art.js";
import { goTo } from "../../../web/static/js/addresses.js";
import { get, post } from "../../../web/static/js/api.js";
import { labelled, remark, spokenOnly } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { rememberedName, rememberName } from "../../../web/static/js/name.js";
import { button, linkButton } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @typedef {{name: string, bot: boolean, open: boolean}} Seat */

const element = byId("seats");
const path = `/api/codes/${element.dataset.code}`;

async function show() {
  /** @type {{kind: string, seats: Seat[], member: boolean, page: string, finished: boolean,
   *   terms: string[], may_sit: boolean}} */
  const { kind, seats, member, page, finished, terms, may_sit: maySit } = await get(path);
  const open = !finished && maySit && seats.some((seat) => seat.open);
  const name = { name: "name", value: rememberedName(), required: true, maxlength: 60 };
  const field = open && labelled(say("Your name"), h("input", { ...name, autofocus: true }));
  const rows = seats.map((seat, index) =>
    h("li", {}, kind === "economy" && token(index), about(seat), open && sitButton(seat, index)),
  );
  const why = finished
    ? say("This game is over.")
    : say("Every seat is taken. Whoever set the game up can open one for you.");
  const watch = finished ? say("See the result") : say("Just watch");
  render(
    element,
    member && linkButton(say("Back to the game"), page, "primary"),
    terms.length > 0 && h("p", {}, terms.join(" ")),
    !open && !member && h("p", { class: "banner" }, why),
    h("form", { class: "stack", onsubmit: sit }, field, h("ul", { class: "listing plain" }, rows)),
    !member && button(watch, () => enter("watchers", {})),
  );
}

/** @param {Seat} seat */
function about({ name, bot, open }) {
  const holder = open ? say("Open seat") : bot ? say("Played by the computer") : say("Taken");
  return h("div", {}, h("strong", {}, name), remark(holder));
}

/** @type {(seat: Seat, value: number) => Child} */
function sitButton({ name, open }, value) {
  return open && h("button", { class: "primary", value }, say("Sit here"), spokenOnly(`(${name})`));
}

/** @param {SubmitEvent & {currentTarget: HTMLFormElement, submitter: HTMLButtonElement}} event */
async function sit(event) {
  event.preventDefault();
  const name = String(new FormData(event.currentTarget).get("name"));
  rememberName(name);
  try {
    await enter("seats", { seat: Number(event.submitter.value), name });
  } catch (error) {
    await show(); // somebody else may have been quicker
    throw error;
  }
}

/**
 * @param {"seats" | "watchers"} place
 * @param {object} body
 */
async function enter(place, body) {
  goTo((await post(`${path}/${place}`, body)).page);
}

show();
