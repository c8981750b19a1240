// Economic Systems on the host's console: which era the class is in, and moving it on.
import { inRow, titledCard } from "../../../web/static/js/blocks.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { clock, list, say, sayAs, sayCount } from "../../../web/static/js/words.js";
import { debriefButton, headCount, pauseButton } from "../../lesson/static/console-controls.js";
import { groupCards } from "../../lesson/static/console-groups.js";
import { presentEras, timeline } from "../../lesson/static/eras.js";
import { rolesButton, seatFields } from "./console-roles.js";
import { rewindButton, tableGroups } from "./console-tables.js";
import { bellButton, timingCard } from "./console-times.js";

/** @import { ConsoleContext, ConsolePanel, ConsoleView, Era, Situation } from "../../lesson/static/types.js" */

const GAME = "economy";

/** @type {ConsolePanel} */
export const consolePanel = {
  game: GAME,

  situation(context) {
    const { view, facts } = context;
    const foot = view.stage !== "finished" && bellButton(context);
    if (view.stage === "lobby") return { ...lobby(context), foot };
    const eras = presentEras(facts, view);
    const own = { playing, between, finished }[view.stage](context, eras);
    return { ...own, era: eras.length === 1 && eras[0], progress: timeline(facts, view), foot };
  },

  places: (context) => groupCards(context, tableGroups),
  classButton: (context) => context.view.game === GAME && rolesButton(context),
  studentFields: (context, student) =>
    context.view.game === GAME && !student.handed_in && seatFields(context, student),

  card(context) {
    const { game, tables } = context.view;
    if (!context.isSteered || game !== GAME) return null;
    const rewinds = tables.map((table) =>
      rewindButton(context, table, say("Table {number}", table)),
    );
    return [
      timingCard(context),
      rewinds.some(Boolean) && titledCard(say("Rewind"), inRow(rewinds)),
    ];
  },
};

/** @type {(context: ConsoleContext) => Situation} */
function lobby({ view, send }) {
  return {
    lines: [
      ...headCount(view, true),
      say("{count} voted", { count: view.answers.before }),
      say("about {minutes} min of play", { minutes: expectedMinutes(view) }),
    ],
    buttons: [
      view.joined > 0 && button(say("Deal the tables"), () => send("/shuffle")),
      view.seating?.uneven && button(say("Even them out"), () => send("/even-out")),
      button(sayAs("lesson", "Start"), () => send("/start"), "primary large"),
    ],
  };
}

/** @type {(context: ConsoleContext, eras: Era[]) => Situation} */
function playing(context, eras) {
  const { view } = context;
  const times = { time: clock(view.seconds_played), minutes: expectedMinutes(view) };
  const played = !view.bell && say("{time} played of about {minutes} min", times);
  const ending = eras.length > 1 ? say("End these eras") : say("End {title}", eras[0]);
  const end = () =>
    showDialog(
      ending,
      h("p", {}, say("Each table finishes the turn that it is playing.")),
      !view.next_era && h("p", {}, say("No era follows, so this ends the game.")),
      onward(context, say("End it now")),
    );
  return {
    lines: [list(eras.map(({ title }) => title)), eraEnds(view), played, ...headCount(view)],
    buttons: [pauseButton(context), moreTime(context), button(ending, end)],
  };
}

/** @type {(context: ConsoleContext, eras: Era[]) => Situation} */
function between(context, eras) {
  const { view, facts } = context;
  const { next_era: next, seconds_left: left } = view;
  const title = list(eras.map((era) => era.title));
  const rated = eras.reduce((sum, { key }) => sum + (view.answers.fairness[key] ?? 0), 0);
  const roles = rolesButton(context, next);
  const none = say("Every later era is skipped. Finish the lesson, or bring one back.");
  const notice = next
    ? roles && h("p", { key: "roles" }, roles)
    : h("p", { key: "none", class: "banner", role: "status" }, none);
  return {
    lines: [
      sayCount("{title} is over", "{title} are over", eras.length, { title }),
      say("{count} rated it", { count: rated }),
      left === null ? say("waiting for you") : say("next era in {time}", { time: clock(left) }),
      ...headCount(view),
    ],
    buttons: [
      pauseButton(context),
      view.can_lengthen && moreTime(context),
      onward(context, next ? say("Start {title}", facts.eras[next]) : say("Finish the lesson")),
      left === null && debriefButton(context),
    ],
    notice: left === null && notice,
  };
}

/** @type {(context: ConsoleContext, eras: Era[]) => Situation} */
function finished(context) {
  const voted = say("{count} voted again", { count: context.view.answers.after });
  return {
    lines: [say("Every table has finished"), ...headCount(context.view), voted],
    buttons: debriefButton(context, "primary large"),
  };
}

/** @type {(context: ConsoleContext, label: string) => HTMLElement} */
function onward({ view: { stage, era }, send }, label) {
  return button(label, () => send("/next", { stage, era }), "primary");
}

/** @param {ConsoleContext} context */
function moreTime({ view, send }) {
  const label = view.can_lengthen
    ? say("Add a minute")
    : view.plan.timer && say("More time to answer");
  return label && button(label, () => send("/time", { seconds: 60 }));
}

/** @param {ConsoleView} view */
function eraEnds({ ending, seconds_left: left, overtime, can_lengthen: canLengthen }) {
  if (ending) return say("tables are finishing their turn");
  if (left !== null) return say("{time} left", { time: clock(left) });
  return canLengthen && overtime > 0 && say("{time} added", { time: clock(overtime) });
}

/** @param {ConsoleView} view */
function expectedMinutes({ estimate, eras, skipped, side_by_side: together }) {
  const played = estimate.filter((_, index) => index < together || !skipped.includes(eras[index]));
  return Math.round(played.reduce((sum, minutes) => sum + minutes, 0));
}
