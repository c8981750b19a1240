// What the teacher's pages show of a lesson in which each table has one device.
import { hint, inRow, spreadRow, titledCard } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, linkButton, named, useStyles } from "../../../web/static/js/parts.js";
import { list, say, sayWith } from "../../../web/static/js/words.js";
import { bigClock, eraCard, presentEras, timeline } from "../../lesson/static/eras.js";
import { ending } from "../../lesson/static/parts.js";
import { followLinks, invitation, linkPicture } from "./invitation.js";

/** @import { Child, ConsoleContext, ProjectorContext } from "../../lesson/static/types.js" */
/** @import { Links } from "./invitation.js" */
/** @typedef {import("./types.js").Timetable & {now: number}} Clock */

const CLOCK = "class-clock";
/** A longer link cannot be typed, so the projector does not show it. */
const TYPED_LENGTH = 90;

/** @type {Links | null | undefined} */
let links;

/**
 * A screen that is shown only in such a lesson, once its clock and links have arrived.
 * @template {ConsoleContext | ProjectorContext} Context
 * @param {(context: Context, clock: Clock, links: Links) => Child} show
 * @returns {(context: Context) => Child}
 */
function screen(show) {
  return (context) => {
    const { facts, view, sideRoom, redraw } = context;
    if (!view.side_rooms[CLOCK] || view.stage !== "lobby" || view.rehearsal) return null;
    if (links === undefined) {
      links = null;
      useStyles(new URL("../../coursework/static/coursework.css", import.meta.url));
      useStyles(new URL("./devices.css", import.meta.url));
      followLinks(facts.id, (fresh) => ((links = fresh), redraw()));
    }
    const timetable = sideRoom(CLOCK);
    return timetable && links ? show(context, timetable, links) : h("div");
  };
}

/** @type {(context: ConsoleContext | ProjectorContext, clock: Clock) => Child} */
function time({ view }, timetable) {
  if (timetable.stage === "lobby" || timetable.stage === "finished") return null;
  if (!timetable.running) return h("p", { class: "time" }, h("strong", {}, say("Paused")));
  return bigClock(timetable, Math.max(0, view.now - timetable.now));
}

/** @type {(context: ConsoleContext, clock: Clock) => HTMLElement} */
function clockControls(context, timetable) {
  const { facts, set } = context;
  const { stage, era, running, next_era: next } = timetable;
  const underWay = stage === "playing" || stage === "between";
  const titles = list(presentEras(facts, timetable).map(({ title }) => title));
  const [heading, onward] = {
    lobby: [say("The class's clock"), say("Start the clock")],
    playing: [titles, say("End this era")],
    between: next
      ? [say("Next: {title}", facts.eras[next]), say("Start {title}", facts.eras[next])]
      : [titles],
    finished: [say("The game is over")],
  }[stage];
  const control = (/** @type {string} */ action) => () => set("/clock", { do: action, stage, era });
  return h(
    "section",
    { key: "clock", class: "card stack tight" },
    h("h2", {}, named(heading)),
    time(context, timetable),
    inRow(
      onward && button(onward, control("next"), "primary"),
      underWay &&
        button(running ? say("Pause") : say("Resume"), control(running ? "pause" : "resume")),
      underWay && button(say("One more minute"), control("add_time")),
    ),
    hint(say("Only the projector shows this clock. Tell the tables when you change it.")),
  );
}

/** @param {ConsoleContext} context */
function handInLinks({ facts }) {
  return inRow(
    linkButton(say("Hand-ins"), `/host/${facts.id}/hand-ins`, "gold"),
    linkButton(say("Homework link"), `/host/${facts.id}/homework`),
  );
}

/** @type {import("../../lesson/static/types.js").ConsolePanel} */
export const consolePanel = {
  screen: screen((context, timetable, links) => [
    titledCard(say("Each table opens this link"), invitation(context.facts.id, links, "tables")),
    clockControls(context, timetable),
    handInLinks(context),
  ]),
  card: (context) =>
    context.facts.has_eras && titledCard(say("Played elsewhere"), handInLinks(context)),
};

/** @param {Links} links */
function typedLink({ tables }) {
  return tables.length <= TYPED_LENGTH && h("strong", {}, tables.replace(/^https:\/\//, ""));
}

/** @type {(context: ProjectorContext, links: Links) => HTMLElement} */
function door({ facts }, links) {
  const link = typedLink(links);
  const steps = [
    link
      ? sayWith("On one device for each table, open {link}", { link })
      : say("On one device for each table, open the link that your teacher has posted."),
    say("Give your table's number and your names."),
    say("Vote in turn, and wait for the clock."),
  ].map((step) => h("li", {}, step));
  const picture = linkPicture(facts.id, links, "tables");
  return h("div", { key: "door", class: "by-link" }, picture, h("ol", {}, steps));
}

/** @type {(context: ProjectorContext, clock: Clock) => HTMLElement} */
function play(context, timetable) {
  const { facts } = context;
  const { stage, next_era: next } = timetable;
  const eras = presentEras(facts, timetable);
  const lead = stage === "between" ? say("Talk it over:") : say("Think about this:");
  const [question] = eras[0].questions;
  const prompt = h("p", { class: "rule" }, h("strong", {}, lead), question);
  const coming = stage === "between" && next && h("p", {}, say("Next: {title}", facts.eras[next]));
  return h(
    "div",
    { key: "play", class: "play class-clock" },
    spreadRow(timeline(facts, timetable), coming, time(context, timetable)),
    eraCard(eras, question && h("div", { class: "news" }, prompt)),
  );
}

/** @param {ProjectorContext} context */
function finale({ facts }) {
  const task = say("Vote again, write your exit tickets, and hand in.");
  return ending(facts, h("h2", {}, say("The game is over")), h("p", { class: "question" }, task));
}

/** @type {import("../../lesson/static/types.js").ProjectorPanel} */
export const projectorPanel = {
  screen: screen((context, timetable, links) => {
    if (timetable.stage === "lobby") return door(context, links);
    if (timetable.stage === "finished") return finale(context);
    const link = typedLink(links);
    return [play(context, timetable), link && h("footer", {}, sayWith("Join at {link}", { link }))];
  }),
};

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  equipment: [
    {
      name: "tables",
      label: say("One for each table"),
      about: say("They open a link."),
      needsEras: true,
      action: say("Open the lesson"),
      begin: (context) => context.open({ table_devices: true }),
    },
  ],
};
