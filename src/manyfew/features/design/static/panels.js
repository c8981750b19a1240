// Plugs "Design a system" into a lesson's pages. The rest is loaded once the teacher opens it.
import { inRow, titledCard } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { offerReload } from "../../../web/static/js/notices.js";
import { say } from "../../../web/static/js/words.js";
import { button, useStyles } from "../../../web/static/js/parts.js";

/** @import { Common, ConsolePanel, ProjectorPanel, StudentPanel } from "../../lesson/static/types.js" */

const STYLES = [
  "../../workshop/static/picker.css",
  "../../workshop/static/editor.css",
  "./design.css",
];

/**
 * @template Module
 * @param {() => Promise<Module>} load
 * @returns {(redraw: () => unknown) => Module | null} null until it has arrived
 */
function lazily(load) {
  /** @type {Module | null} */
  let module = null;
  let asked = false;
  return (redraw) => {
    if (!asked) {
      for (const sheet of STYLES) useStyles(new URL(sheet, import.meta.url));
      load().then((loaded) => (module = loaded) && redraw(), offerReload);
    }
    asked = true;
    return module;
  };
}

const student = lazily(() => import("./student.js"));
const teacher = lazily(() => import("./teacher.js"));

/**
 * A game whose timers run comes first.
 * @param {Common} view
 */
const gameComesFirst = (view) => view.in_play && !view.paused;

/** @type {StudentPanel} */
export const studentPanel = {
  screen(context) {
    const design = !gameComesFirst(context.view) && context.sideRoom("design");
    return design?.shown ? student(context.redraw)?.screen(context, design) : null;
  },
};

/** @type {ProjectorPanel} */
export const projectorPanel = {
  screen(context) {
    const design = !gameComesFirst(context.view) && context.sideRoom("design");
    return design?.shown ? teacher(context.redraw)?.projected(context, design) : null;
  },
};

/** @type {ConsolePanel} */
export const consolePanel = {
  section(context) {
    const design = context.sideRoom("design");
    if (!design?.shown) return null;
    return teacher(context.redraw)?.section(context, design, gameComesFirst(context.view));
  },

  card({ facts, view, send, sideRoom, isSteered }) {
    const design = sideRoom("design");
    if (!isSteered || view.projector_only) return null;
    if (design?.shown || !facts.has_eras || !view.joined) return null;
    const again = design && design.winner !== null;
    const open = () => send("/design", again ? { stage: "drafting" } : {});
    const label = design ? say("Go on designing") : say("Start designing");
    const about = say(
      "Each table drafts an era of its own. You approve the proposals, the class votes, and it plays the winner.",
    );
    const start = inRow(button(again ? say("Design another") : label, open));
    return titledCard(say("Design a system"), h("p", { class: "muted" }, about), start);
  },
};
