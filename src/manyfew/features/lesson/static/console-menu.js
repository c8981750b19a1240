// The console's menu: whatever the host may want during a lesson, but does not need in sight.
import { redirectTo, NETWORKED } from "../../../web/static/js/addresses.js";
import { remove } from "../../../web/static/js/api.js";
import { inRow, titledCard } from "../../../web/static/js/blocks.js";
import { classroomButton } from "../../../web/static/js/copy.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button, changed, linkButton, newTabLink, tickBox } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { debriefButton } from "./console-controls.js";
import { placeButtons, placeOf } from "./console-groups.js";
import { missing } from "./console-students.js";
import { slot } from "./panels.js";

/** @import { ConsoleContext } from "./types.js" */

/** @param {ConsoleContext} context */
export function menu(context) {
  const hasStudents = context.isSteered && !context.view.projector_only;
  const cards = [hasStudents && students(context), slot("card", context), thisLesson(context)];
  return h("div", { class: "cards" }, cards);
}

/** @param {ConsoleContext} context */
function students(context) {
  const { view, set, showLive } = context;
  /** @type {(label: string, name: string, checked: boolean) => HTMLElement} */
  const option = (label, name, checked) =>
    tickBox(label, { checked, onchange: changed((on) => set("/options", { [name]: on })) });
  const all = (/** @type {ConsoleContext} */ fresh) => [
    placeButtons(fresh, fresh.view.students.map(placeOf)),
    missing(fresh),
  ];
  return titledCard(
    say("Students"),
    inRow(
      button(say("All students"), () => showLive(say("All students"), all)),
      slot("classButton", context),
      NETWORKED && classroomButton(() => context.facts.link),
    ),
    option(say("Lock: no new students"), "locked", view.locked),
    option(
      say("Ask me before a latecomer is seated"),
      "admit_latecomers",
      view.plan.admit_latecomers,
    ),
  );
}

/** @param {ConsoleContext} context */
function thisLesson(context) {
  const { facts, view } = context;
  const room = `/api/rooms/${facts.id}`;
  const destroy = async () => {
    const loss = say("Its games, its polls and all its students' names will be gone for good.");
    if (!(await confirmed(say("Delete this lesson?"), say("Delete for good"), loss))) return;
    await remove(room);
    redirectTo("/host");
  };
  const about = say(
    "Everything is saved as it happens. To stop for today, pause and close the app.",
  );
  return titledCard(
    say("This lesson"),
    h("p", { class: "muted" }, about),
    inRow(
      linkButton(say("Your lessons"), "/host"),
      newTabLink(say("Guide"), "/guide", "button"),
      (view.open_vote !== "before" || view.pairings > 0) && debriefButton(context),
      facts.features.includes("archive") &&
        h("a", { class: "button", href: `${room}/export`, download: true }, say("Export")),
      button(say("Delete the lesson"), destroy, "danger"),
    ),
  );
}
