// Saved plans on the set-up page. A teacher who has none sees almost nothing of this.
import { editTicketOf } from "../../coursework/static/set-up-panel.js";
import { get } from "../../../web/static/js/api.js";
import { closeDialog } from "../../../web/static/js/dialog.js";
import { saved } from "../../../web/static/js/documents.js";
import { titledCard } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { button, named } from "../../../web/static/js/parts.js";
import { runPlan, savePlan } from "./library.js";

/** @import { SetUpContext } from "../../lesson/static/types.js" */
/** @import { Saved } from "../../../web/static/js/documents.js" */

/** @type {Saved[]} */
let classes = [];
/** @type {Saved[]} */
let plans = [];
/** @type {SetUpContext} */
let page;

async function load() {
  [classes, plans] = await Promise.all([saved("class"), saved("plan")]);
  page.redraw();
}

/** @type {(plan: Record<string, any>, isSaved: boolean) => Promise<void>} */
function offer(plan, isSaved) {
  const change = async () => {
    closeDialog();
    await page.showPlan(plan);
    await editTicketOf(page, { game: plan.game, ticket: plan.ticket });
  };
  const save = async () => {
    closeDialog();
    await savePlan(plan);
    await load();
  };
  return runPlan(plan, [
    button(say("Change it first"), change, "small"),
    !isSaved && button(say("Save as a plan"), save, "small"),
  ]);
}

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  start(context) {
    page = context;
    return load();
  },

  options() {
    const save = () => savePlan(page.plan()).then(load);
    return h("p", { key: "plan" }, button(say("Save this plan under its title"), save, "small"));
  },

  earlier(_, { id }) {
    const again = async () => offer(await get(`/api/lessons/${id}/plan`), false);
    return button(say("Run this again"), again, "small");
  },

  aside() {
    if (!classes.length && !plans.length) return null;
    const rows = plans.map(({ id, title, body, by }) => {
      const sharer = by && h("div", { class: "hint" }, say("Shared by {by}", { by }));
      const run = button(say("Run"), () => offer({ ...body, title }, true), "small");
      return h("li", { key: id, class: "row spread" }, h("span", {}, named(title), sharer), run);
    });
    return titledCard(
      say("Classes and plans"),
      h("ul", { class: "plain lessons" }, rows),
      h("a", { href: "/classes" }, say("Add, change, share or delete")),
    );
  },
};
