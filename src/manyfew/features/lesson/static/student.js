// A student's page: a slim bar for the lesson, and under it their table or board.
import { redirectTo } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { announce, offerReload } from "../../../web/static/js/notices.js";
import { button, linkButton, named } from "../../../web/static/js/parts.js";
import { inTab } from "../../../web/static/js/storage.js";
import { say, sayWith } from "../../../web/static/js/words.js";
import { readingButton } from "../../../web/static/reading/menu.js";
import { contextOf, facts, root } from "./context.js";
import { gameOf, loadPanels, PANELS, slot } from "./panels.js";
import { rehearsalBadge } from "./parts.js";

/** @import { Child, Seat, StudentView } from "./types.js" */

await loadPanels("student");

/** @type {StudentView & {claim?: number}} */
let view = JSON.parse(root.dataset.view ?? "");
let received = Date.now();
let status = "live";
/** @type {{id?: string | null, unmount?: () => void}} */
let game = {};
let leaving = false;

function draw() {
  if (status === "gone") return shutOut();
  if (!view.me) return waitingForApproval();
  if (leaving) return notMe();
  const context = contextOf(view, draw);
  if (!context) return undefined;
  const screen = slot("screen", context).find(Boolean);
  const playing = !screen && view.under_way;
  /** @type {Seat} */
  const seat = gameOf(view).seat(
    context,
    playing,
    view.running ? (Date.now() - received) / 1000 : 0,
  );
  const page = () =>
    h("div", { key: view.stage, class: "waiting-room stack" }, seat.page(), slot("card", context));
  render(
    root,
    bar(playing, seat),
    h("div", { class: "overlays", "aria-live": "polite" }, message(), seat.overlay),
    h("div", { class: "notices", "aria-live": "polite" }, seat.notice, slot("notice", context)),
    screen || (!playing && page()),
  );
  return showGame(playing ? seat.room : null);
}

/** @param {string | null} id */
async function showGame(id) {
  if (id === game.id) return;
  game.unmount?.();
  byId("game").replaceChildren();
  const mine = (game = { id });
  if (!id) return;
  const panel = gameOf(view);
  // The games' style sheets use some of the same class names.
  for (const sheet of document.styleSheets) {
    const owner = PANELS.find(({ styles }) => styles && sheet.href?.includes(styles));
    if (owner) sheet.disabled = owner !== panel;
  }
  const mount = await panel.load().catch(offerReload);
  if (game === mine) game.unmount = mount?.(byId("game"), id);
}

/** @type {(playing: boolean, seat: Seat) => HTMLElement} */
function bar(playing, { place, news, tools }) {
  const lesson = view.paused ? say("Paused. Your teacher will go on from here.") : news;
  const text = status === "offline" ? say("No connection. Trying again…") : lesson;
  return h(
    "header",
    { class: `lesson-bar ${text ? "with-news" : ""}` },
    h("h1", {}, named(view.me.name), place && h("span", {}, " · ", place)),
    rehearsalBadge(view),
    (!playing || view.paused) && button(say("This is not me"), () => askToLeave(true), "not-me"),
    h("p", { role: "status" }, text),
    tools,
    readingButton(),
  );
}

function message() {
  const key = `${facts.id} message ${view.messages_sent}`;
  const showing = Boolean(view.message) && !inTab.get(key);
  announce(showing ? view.message : null);
  if (!showing) return null;
  const dismiss = () => {
    inTab.set(key, true);
    draw();
  };
  const words = h("p", {}, h("strong", {}, say("Your teacher:")), " ", named(view.message));
  return h("div", { key, class: "notice message" }, words, button(say("OK"), dismiss, "small"));
}

/** @param {boolean} asking */
function askToLeave(asking) {
  leaving = asking;
  draw();
}

async function leave() {
  await post(`/api/lessons/${facts.id}/leave`);
  redirectTo(`/class/${facts.code}`);
}

/** @type {(heading: Child, text: string, ...more: Child[]) => Promise<void>} */
function drawAlone(heading, text, ...more) {
  const content = [h("h1", {}, heading), h("p", {}, text), more];
  const card = h("section", { class: "card stack center", role: "status" }, content);
  render(root, h("div", { key: "alone", class: "waiting-room" }, card));
  return showGame(null);
}

function notMe() {
  return drawAlone(
    sayWith("This device is signed in as {name}", { name: named(view.me.name) }),
    view.has_played
      ? say("This device will give up the seat. Its student needs the teacher to get it back.")
      : say("This device will leave the lesson, and you can join under your own name."),
    inRow(
      button(say("Stay, that is me"), () => askToLeave(false), "primary"),
      button(say("I am someone else"), leave),
    ),
  );
}

function waitingForApproval() {
  const cancel = h("p", {}, button(say("Cancel"), leave));
  const late = say("Your teacher will let you in. This page changes when they have.");
  if (!view.claim) return drawAlone(say("The lesson has begun"), late, cancel);
  const text = say("They can give this device your seat. Show them this number:");
  const number = h("p", { class: "code claim-number" }, view.claim);
  return drawAlone(say("Ask your teacher"), text, number, cancel);
}

function shutOut() {
  const text = say(
    "The seat is on another device, your teacher said no or removed it, or the lesson has been deleted.",
  );
  const again = linkButton(say("Join again"), `/class/${facts.code}`, "primary");
  return drawAlone(say("This device has no seat"), text, again);
}

follow(
  facts.id,
  (fresh) => {
    [view, received] = [fresh, Date.now()];
    draw();
  },
  (fresh) => {
    if (fresh === status) return;
    status = fresh;
    draw();
  },
);
draw();
setInterval(draw, 1000);
