// The tables on the console: who sits at each, how far it has come, and rewinding it.
import { get } from "../../../web/static/js/api.js";
import { hint, inRow, labelled } from "../../../web/static/js/blocks.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { named, newTabLink, select } from "../../../web/static/js/parts.js";
import { list, say, sayAs } from "../../../web/static/js/words.js";
import { placeOf } from "../../lesson/static/console-groups.js";
import { inequality, showForm, submitButton } from "../../lesson/static/parts.js";

/** @import { Group, Place } from "../../lesson/static/console-groups.js" */
/** @import { Child, ConsoleContext, ConsoleView, TableSeat, TableSummary } from "../../lesson/static/types.js" */

/** @type {(context: ConsoleContext) => Group[]} */
export function tableGroups(context) {
  const { seating, students, tables } = context.view;
  if (!seating) return tables.map((table) => playingGroup(context, table));
  /** @type {(title: string, some: {id: string}[]) => Group} */
  const group = (title, some) => {
    const here = students.filter((student) => some.some(({ id }) => id === student.id));
    return { title, places: here.map(placeOf) };
  };
  const seated = seating.tables.map((table) => group(say("Table {number}", table), table.students));
  return [...seated, group(say("No table yet"), seating.unseated)];
}

/** @type {(context: ConsoleContext, table: TableSummary) => Group} */
function playingGroup(context, table) {
  const { view, facts } = context;
  const era = facts.eras[table.era_key ?? ""];
  const notice = [
    view.side_by_side > 0 && era && h("p", { class: "eyebrow" }, era.title),
    table.fault && h("p", { class: "banner error" }, table.fault),
  ];
  const details = () =>
    table.era && [
      view.stage === "playing" && h("p", {}, waitingFor(table)),
      inRow(sayAs("measure", "Inequality"), inequality(table.gini)),
      inRow(
        newTabLink(say("Watch"), table.page, "button"),
        rewindButton(context, table, say("Rewind")),
      ),
    ];
  const title = say("Table {number}", table);
  const progress = progressOf(view, table);
  return { title, places: placesAt(view, table), era, progress, notice, details };
}

/** @type {(view: ConsoleView, table: TableSummary) => Place[]} */
function placesAt(view, table) {
  const here = view.students.filter((student) => student.table === table.number);
  if (!table.era) return here.map(placeOf);
  // While a whole table reads its title card, nobody in particular is being waited for.
  const allReading = table.seats.every(({ ready }, index) => !ready || !table.students[index]);
  const seated = table.seats.map((seat, index) => {
    const student = here.find(({ id }) => id === table.students[index]);
    const note = noteOn(seat, inPlay(view, table) && !allReading);
    return student ? { ...placeOf(student), note } : { name: seat.name };
  });
  const watchers = here.filter(({ id }) => !table.students.includes(id));
  return [...seated, ...watchers.map((one) => ({ ...placeOf(one), note: say("watching") }))];
}

/** @type {(view: ConsoleView, table: TableSummary) => boolean} */
function inPlay(view, table) {
  return view.stage === "playing" && table.progress !== "closed" && Boolean(table.era);
}

/** @type {(seat: TableSeat, playing: boolean) => string | false} */
function noteOn({ out, covered, idle, ready }, playing) {
  if (out) return out === "waiting" ? say("in at the next era") : sayAs("player", "out");
  if (!playing) return false;
  return covered ? say("bot is filling in") : idle ? say("idle") : !ready && say("reading");
}

/** @type {(view: ConsoleView, table: TableSummary) => string} */
function progressOf({ rounds }, { progress, round, era_key: era, in_meeting: meeting }) {
  if (!era) return say("It starts with the next era.");
  if (progress === "closed") return say("Finished");
  if (meeting) return say("Table meeting");
  if (!round) return say("Opening");
  if (!rounds) return say("Round {round}", { round });
  if (round > rounds) return say("Round {round} (extra)", { round });
  return say("Round {round} of {rounds}", { round, rounds });
}

/** @param {TableSummary} table */
function waitingFor({ waiting, seats, retired }) {
  if (!waiting.length)
    return retired ? say("Its students have all left") : say("Waiting for the other tables");
  const names = list([...new Set(waiting.map(({ seat }) => seats[seat].name))]);
  return named(say("Waiting for {names}", { names }));
}

/** @type {(context: ConsoleContext, table: TableSummary, text: string) => Child} */
export function rewindButton({ view, facts, send }, table, text) {
  const title = say("Rewind Table {number}", table);
  async function onclick() {
    /** @type {{mark: number, round: number, name: string}[]} */
    const turns = await get(`/api/lessons/${facts.id}/tables/${table.id}/turns`);
    if (!turns.length)
      return showDialog(
        title,
        h("p", {}, say("This table has no turn to go back to in this era.")),
      );
    const choices = turns.map((turn) => [
      turn.mark,
      turn.round ? say("Round {round}: {name}", turn) : say("The era's opening"),
    ]);
    const warning = say(
      "All that happened since is undone, and leaves the log and the debrief. The same dice and cards will come again.",
    );
    return showForm(
      title,
      (fields) => send(`/tables/${table.id}/rewind`, fields),
      labelled(say("Back to the start of this turn"), select({ name: "mark" }, choices, null)),
      hint(warning),
      submitButton(say("Rewind")),
    );
  }
  return inPlay(view, table) && h("button", { "aria-label": title, onclick }, text);
}
