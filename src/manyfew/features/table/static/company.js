// A casual game's seats: inviting friends, seating bots, and the controls of whoever set it up.
import { token } from "../../../web/static/art/art.js";
import { NETWORKED } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { inRow, remark, spokenOnly, warningBanner } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button, linkButton } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { table } from "./current.js";
import { onward } from "./prompt.js";

/** @import { Player, Sheet } from "./types.js" */

const ONLY_HERE = say(
  "Only this computer can reach the game. To let other devices in, open the app to the room on the teachers' page. The game will still be here.",
);
const LAST_SEAT = say(
  "Give up your seat? You will only watch, until you or a friend take it with the code.",
);

/** @returns {Sheet} */
export function companySheet() {
  const { game, ui, view } = table;
  function pause() {
    table.closeDialog();
    return table.send("controls", { do: view.paused ? "resume" : "pause" });
  }
  async function endEra() {
    if (!(await reallyEndEra())) return;
    table.closeDialog();
    await table.endEra();
  }
  const controls = [
    button(say("End this era"), endEra),
    button(view.paused ? say("Resume") : say("Pause"), pause),
  ];
  return {
    title: NETWORKED ? say("Seats and invitations") : say("Seats"),
    body: [
      NETWORKED && ui.joinUrl && invitation(ui.joinUrl),
      h("ul", { class: "holdings plain" }, game.players.map(seatRow)),
    ],
    buttons: [view.owner && !view.finished && controls, onward(say("To the table"))],
  };
}

export function reallyEndEra() {
  return confirmed(say("End {title} after this turn?", table.era), say("End the era"));
}

/** @param {string} link */
function invitation(link) {
  const { code } = table.view;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
  const qr = {
    src: `/api/codes/${code}/qr.svg`,
    alt: say("QR code of the link"),
    width: 132,
    height: 132,
  };
  const words = [
    h("p", { class: "eyebrow" }, say("Friends join, or watch, with this code")),
    h("p", { class: "code" }, code),
    h("a", { href: link }, link),
  ];
  return [
    h("div", { class: "invitation row" }, !local && h("img", qr), h("div", {}, words)),
    local && warningBanner(ONLY_HERE),
  ];
}

/** @param {Player} player */
function seatRow({ seat, name, bot, open }) {
  const { owner, you, finished, code } = table.view;
  const mine = you.includes(seat);
  const person = mine ? say("on this screen") : say("on another device");
  const holder = open ? say("open: waiting for a friend") : bot ? say("a bot") : person;
  /** @type {(label: string, onclick: () => unknown) => HTMLElement} */
  const action = (label, onclick) =>
    h("button", { key: label, class: "small", onclick }, label, spokenOnly(`(${name})`));
  const free = async () =>
    (!mine || table.shared || (await confirmed(LAST_SEAT, say("Free the seat")))) &&
    post(`/api/rooms/${table.id}/seats/${seat}/open`);
  const hand = () => table.send("controls", { do: bot ? "to_person" : "to_bot", seat });
  const actions = inRow(
    owner && action(bot ? say("Take from the bot") : say("Give to a bot"), hand),
    NETWORKED && (owner || mine) && !open && action(say("Open to a friend"), free),
    open && !you.length && linkButton(say("Sit here"), `/join/${code}`, "small"),
  );
  const who = h("div", {}, token(seat), " ", h("strong", {}, name), " ", remark(holder));
  return h("li", { key: seat, class: "row spread" }, who, !finished && actions);
}
