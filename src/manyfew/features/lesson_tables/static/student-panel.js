// Economic Systems on a student's page: the lobby, the polls, the gaps between eras, and the end.
import { post } from "../../../web/static/js/api.js";
import { hint, inRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, linkButton, tickBox } from "../../../web/static/js/parts.js";
import { list, say, sayCount } from "../../../web/static/js/words.js";
import { facts } from "../../lesson/static/context.js";
import { barClock, sensitiveEras } from "../../lesson/static/eras.js";
import { welcome } from "../../lesson/static/parts.js";
import { fairnessScale, systemChoice } from "../../lesson/static/polls.js";

/** @import { StudentPanel, StudentView } from "../../lesson/static/types.js" */

const POLL_SECONDS = 10;
const QUESTION_SECONDS = 20;

let wasResting = false;
/** The poll that the student has opened from the bar. @type {string | null} */
let openPoll = null;

/** @type {(path: string, body: object) => Promise<unknown>} */
const send = (path, body) => post(`/api/lessons/${facts.id}${path}`, body);

/** @type {StudentPanel} */
export const studentPanel = {
  game: "economy",
  styles: "/features/table/",
  load: async () => (await import("../../table/static/table.js")).mountTable,

  seat(context, playing, passed) {
    const { view, redraw } = context;
    const { me } = view;
    const resting = playing && me.progress === "closed";
    // The poll between eras is at the top of the page, wherever the student had scrolled to.
    if (resting && !wasResting) scrollTo(0, 0);
    wasResting = resting;
    const poll = playing && !resting && unanswered(view);
    const opening = (/** @type {string | null} */ key) => () => {
      openPoll = key;
      redraw();
    };
    const close = button(say("Close"), opening(null), "small");
    const isOpen = poll && poll.key === openPoll;
    return {
      room: me.table,
      place: me.table_number && say("Table {number}", { number: me.table_number }),
      news: news(view),
      tools: [poll && button(poll.label, opening(poll.key), "small gold"), barClock(view, passed)],
      overlay: isOpen && h("div", { key: poll.key, class: "notice poll" }, poll.form, close),
      notice: resting && betweenEras(view),
      page: () => (view.stage === "lobby" ? [welcome(context), lobby(view)] : closing(view)),
    };
  },
};

/** @param {StudentView} view */
function news(view) {
  const { me, stage } = view;
  const next = view.next_era && facts.eras[view.next_era];
  if (!view.under_way) return "";
  if (!me.table && next) return say("Your table starts with {title}.", next);
  if (stage === "between") {
    if (!next) return say("Your teacher will go on from here.");
    if (view.seconds_left !== null) return say("Next: {title}", next);
    return say("Next: {title}, when your teacher is ready", next);
  }
  if (me.progress === "closed")
    return sayCount(
      "Your table has finished. {count} table is still playing.",
      "Your table has finished. {count} tables are still playing.",
      view.tables_playing,
    );
  if (view.ending) return say("Last turn of this era");
  if (me.watching) return say("You came too late for a seat, so you are watching this table.");
  if (me.handed_over) return say("Your teacher has handed your seat to a bot for now.");
  if (me.observing) return say("You are watching. A bot plays for you.");
  return me.progress === "done" ? say("Keep playing until every table is ready") : "";
}

/**
 * The poll on the last era that the student has played, if they have played any.
 * @param {StudentView} view
 */
function fairnessPoll({ me }) {
  const [era] = me.to_rate.slice(-1);
  const rate = (/** @type {number} */ score) => send("/ratings", { era, score });
  return era && fairnessScale(facts.eras[era], me.ratings[era], rate);
}

/** @type {(view: StudentView, when: "before" | "after") => HTMLElement} */
function systemVote(view, when) {
  const eras = view.eras.filter((era) => !view.skipped.includes(era)).map((era) => facts.eras[era]);
  return systemChoice(`vote-${when}`, eras, view.me[when], (era) => send("/votes", { when, era }));
}

/**
 * A poll that the student missed. While their table plays, it waits behind a button in the bar.
 * @param {StudentView} view
 */
function unanswered(view) {
  if (view.open_vote === "before" && !view.me.before)
    return { key: "before", label: say("Vote"), form: systemVote(view, "before") };
  const [key] = view.me.to_rate.slice(-1);
  return key && !view.me.ratings[key] && { key, label: say("How fair?"), form: fairnessPoll(view) };
}

/**
 * What a table that has finished its era is asked, with as many questions as there is time for.
 * @param {StudentView} view
 */
function betweenEras(view) {
  const unhurried = view.stage === "between" && view.seconds_left === null;
  const most = Math.max(1, Math.floor((view.card_seconds - POLL_SECONDS) / QUESTION_SECONDS));
  const asked = facts.eras[view.era].questions.slice(0, unhurried ? undefined : most).join(" ");
  const talk = asked && h("p", {}, h("strong", {}, say("Talk it over:")), " ", asked);
  const choice = view.next_era && facts.eras[view.next_era].sensitive && sitOut(view);
  const poll = fairnessPoll(view);
  return [
    poll && h("div", { key: "poll", class: "notice" }, poll),
    (talk || choice) && h("div", { key: "talk", class: "notice" }, talk, choice),
  ];
}

/** @param {StudentView} view */
function sitOut(view) {
  const { observes } = view.me;
  const eras = sensitiveEras(facts, view);
  if (observes === "always" || !eras.length) return null;
  const titles = list(eras.map(({ title }) => title));
  const why = eras.some(({ assignable }) => assignable.some(({ favoured }) => favoured))
    ? say("One group, chosen at random or by your teacher, is treated worse than the other.")
    : say("Some people would rather not play this.");
  const how = say(
    "You can watch instead: a bot plays under your name, and only your teacher is told.",
  );
  const box = {
    checked: observes !== "never",
    onchange: changed((on) => send("/sit-out", { sit_out: on })),
  };
  return h(
    "details",
    { class: "sit-out" },
    h("summary", {}, say("About {titles}", { titles })),
    h("p", {}, why, " ", how),
    tickBox(say("I would rather watch {titles}", { titles }), box),
  );
}

/** @param {StudentView} view */
function lobby(view) {
  const mine = view.me.table_number;
  const choices = view.table_options.map(({ number, full }) => {
    const state = { "aria-pressed": number === mine, disabled: full && number !== mine };
    const label = say("Table {number}", { number });
    const onclick = () => send("/table", { table: number });
    return h("button", { key: number, "aria-label": label, ...state, onclick }, number);
  });
  const heading = mine
    ? say("You sit at Table {number}", { number: mine })
    : say("Which table are you at?");
  return [
    h(
      "section",
      { key: "tables", class: "card stack tight center" },
      h("h2", { "aria-live": "polite" }, heading),
      h("div", { class: "table-numbers" }, choices),
      hint(say("Tap the same number as your neighbours, or wait for your teacher to seat you.")),
    ),
    h("section", { class: "card stack" }, systemVote(view, "before"), sitOut(view)),
  ];
}

/** @param {StudentView} view */
function closing(view) {
  const { me } = view;
  const links = me.table && [
    !me.watching && linkButton(say("Your own story"), `/debrief/${facts.id}/me`, "primary"),
    linkButton(say("Your table's standings"), `/tables/${me.table}`),
  ];
  const heading = h("h2", {}, say("The game is over"));
  return [
    h("section", { class: "card stack center" }, heading, fairnessPoll(view)),
    h("section", { class: "card stack" }, systemVote(view, "after"), inRow(links)),
  ];
}
