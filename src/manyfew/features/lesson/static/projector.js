// The big screen: who has come, and then whatever the class's game shows.
import { NETWORKED } from "../../../web/static/js/addresses.js";
import { h, render } from "../../../web/static/js/dom.js";
import { followJoinLink } from "../../../web/static/js/join-link.js";
import { keepLooking } from "../../../web/static/js/looking.js";
import { named } from "../../../web/static/js/parts.js";
import { say, sayCount, sayWith } from "../../../web/static/js/words.js";
import { contextOf, facts, root } from "./context.js";
import { gameOf, loadPanels, slot } from "./panels.js";
import { invitation, rehearsalBadge } from "./parts.js";

/** @import { Shared } from "./types.js" */

await loadPanels("projector");

/** With more students than this, their names are made smaller to fit. */
const CROWD = 36;

followJoinLink(facts);
const { redraw } = keepLooking(`/api/lessons/${facts.id}/projector`, draw);

/** @type {(view: Shared, trouble: string | null) => void} */
function draw(view, trouble) {
  const context = contextOf(view, redraw);
  if (!context) return;
  const screen = slot("screen", context).find(Boolean);
  const scene = gameOf(view).scene(context);
  const notice = trouble ?? view.message;
  const title = h("h1", {}, named(facts.title), " ", rehearsalBadge(view));
  const paused = view.paused && h("p", { class: "time" }, h("strong", {}, say("Paused")));
  const link = sayWith("Join at {link}", { link: h("strong", {}, facts.link) });
  render(
    root,
    h("header", {}, title, scene?.header, paused),
    h("div", { class: "announcement", role: "status" }, notice && h("p", {}, named(notice))),
    screen || scene?.main || lobby(view),
    NETWORKED && scene && view.under_way && h("footer", {}, link),
  );
}

/** @param {Shared} view */
function lobby({ seating, joined, locked }) {
  const note = seating
    ? sayCount("{count} student joined", "{count} students joined", joined)
    : say("Played last time? Choose “I had a seat”.");
  const tables = seating?.tables.map(({ number, students }) => {
    const heading = h("h2", {}, say("Table {number}", { number }));
    return h("section", { key: number, class: "card" }, heading, names(students));
  });
  const door = [invitation(facts), locked && h("p", {}, say("The lesson is locked."))];
  return h(
    "div",
    { key: "lobby", class: "lobby" },
    NETWORKED && h("section", { class: "card door" }, door),
    h(
      "div",
      { class: `arrivals ${joined > CROWD ? "crowd" : ""}` },
      h("p", { class: "joined", role: "status" }, note),
      seating && [h("div", { class: "who-sits-where" }, tables), names(seating.unseated)],
    ),
  );
}

/** @param {{id: string, name: string}[]} students */
function names(students) {
  const items = students.map(({ id, name }) => h("li", { key: id }, named(name)));
  return h("ul", { class: "plain names-in" }, items);
}
