// The set-up page: seats, the order of the eras, and the options.
import { token } from "../../../web/static/art/art.js";
import { NETWORKED } from "../../../web/static/js/addresses.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { keepForm } from "../../../web/static/js/drafts.js";
import { rememberedName, rememberName } from "../../../web/static/js/name.js";
import { changed, select } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { eraRows } from "./set-up-eras.js";
import { BOT_NAMES, startGame } from "./start.js";

/** @typedef {{key: number, name: string, holder: string}} Seat an empty name means the usual one */

const HOLDERS = {
  here: say("Plays on this screen"),
  ...(NETWORKED && { friend: say("Joins on their own device") }),
  "self-interested": say("Bot: self-interested"),
  "fair-minded": say("Bot: fair-minded"),
};

const form = /** @type {HTMLFormElement} */ (byId("set-up"));
const [fewest, most] = [Number(form.dataset.fewest), Number(form.dataset.most)];
/** @type {Seat[]} */
const seats = ["here", "self-interested", "self-interested", "fair-minded"].map((holder, key) => ({
  key,
  holder,
  name: key ? "" : rememberedName(),
}));
const eras = eraRows(byId("eras"), () => {
  showOptions();
  draft.save();
});
const draft = keepForm(form, {
  save: () => ({ seats, eras: eras.save() }),
  restore(saved) {
    seats.splice(0, most, ...saved.seats);
    eras.restore(saved.eras);
  },
});

/** @param {Seat} seat */
const isBot = ({ holder }) => holder !== "here" && holder !== "friend";

/** @param {Seat} seat */
function usualName(seat) {
  if (!isBot(seat)) return say("Player {number}", { number: seats.indexOf(seat) + 1 });
  const people = seats.flatMap((one) => (isBot(one) ? [] : one.name.trim().toLowerCase()));
  const free = BOT_NAMES.filter((name) => !people.includes(name.toLowerCase()));
  return free[seats.filter(isBot).indexOf(seat)];
}

/** @param {() => unknown} [change] */
function showSeats(change) {
  change?.();
  render(byId("seats"), seats.map(seatRow));
  byId("add-seat").setAttribute("aria-disabled", String(seats.length >= most));
}

function addSeat() {
  const key = Math.max(...seats.map((seat) => seat.key)) + 1;
  if (seats.length < most) seats.push({ key, name: "", holder: "self-interested" });
}

/** @type {(seat: Seat, index: number) => HTMLElement} */
function seatRow(seat, index) {
  /** @param {"name" | "holder"} part */
  const set = (part) => changed((value) => showSeats(() => (seat[part] = value)));
  const blanks = { number: index + 1 };
  const name = {
    value: seat.name,
    placeholder: usualName(seat),
    maxlength: form.dataset.name,
    "aria-label": say("Name for seat {number}", blanks),
    oninput: set("name"),
  };
  const holder = { "aria-label": say("Who plays seat {number}", blanks), onchange: set("holder") };
  const removal = {
    disabled: seats.length <= fewest,
    "aria-label": say("Remove seat {number}", blanks),
    onclick: () => showSeats(() => seats.splice(index, 1)),
  };
  return h(
    "li",
    { key: seat.key },
    token(index),
    isBot(seat) ? h("span", {}, usualName(seat)) : h("input", name),
    select(holder, Object.entries(HOLDERS), seat.holder),
    h("button", { type: "button", class: "small quiet", ...removal }, "✕"),
  );
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
}

/** Show only the options that bear on the chosen eras and house rules. */
function showOptions() {
  byId("meeting").hidden = !field("work").checked;
  byId("comeback").hidden = field("straight_back").checked;
  for (const part of form.querySelectorAll("[data-sensitive]")) {
    part.toggleAttribute("hidden", !eras.anySensitive());
    part.querySelector("input")?.toggleAttribute("disabled", !eras.anySensitive());
  }
}

/** @param {SubmitEvent} event */
function start(event) {
  event.preventDefault();
  const fields = new FormData(form);
  /** @param {string} name */
  const number = (name) => (fields.get(name) ? Number(fields.get(name)) : null);
  const groups = [field("favoured"), field("others")];
  const renamed = groups.some((group) => !group.disabled && group.value !== group.defaultValue);
  const own = seats.find(({ holder }) => holder === "here");
  if (own?.name.trim()) rememberName(own.name.trim());
  return startGame(/** @type {HTMLButtonElement} */ (event.submitter), {
    players: seats.map((seat) => ({
      name: (!isBot(seat) && seat.name.trim()) || usualName(seat),
      open: seat.holder === "friend",
      ...(isBot(seat) && { bot: true, temperament: seat.holder }),
    })),
    ...eras.options(),
    work: fields.has("work"),
    meeting: fields.has("work") && fields.has("meeting"),
    real_dice: fields.has("real_dice"),
    comeback: fields.has("straight_back") ? "next-round" : fields.get("comeback"),
    group_names: renamed ? groups.map((group) => group.value) : null,
    telling_cards: fields.has("telling_cards"),
    pace: number("pace"),
    timer: number("timer"),
    minutes: number("minutes"),
    seed: number("seed"),
  });
}

form.addEventListener("submit", start);
form.addEventListener("change", showOptions);
byId("add-seat").addEventListener("click", () => showSeats(addSeat));
byId("add-era").append(eras.picker.button());
byId("renaming").append(eras.picker.renaming());
showOptions();
showSeats();
