// Saving a plan, and the dialog that runs one for a class.
import { goTo, NETWORKED } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { saved } from "../../../web/static/js/documents.js";
import { inRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { toast } from "../../../web/static/js/page.js";
import { say } from "../../../web/static/js/words.js";
import { bellTime } from "../../lesson/static/bell.js";
import { gamesWithoutEras } from "../../lesson/static/parts.js";
import { button, named } from "../../../web/static/js/parts.js";

/** @import { Saved } from "../../../web/static/js/documents.js" */

/**
 * Other features' buttons in the dialog that runs a plan.
 * @type {{label: string, act: (plan: Record<string, any>) => unknown}[]}
 */
export const PLAN_ACTIONS = [];

/** @param {Record<string, any>} plan */
export async function savePlan(plan) {
  const { title } = await post("/api/library/plan", { title: plan.title, body: plan });
  toast(say("“{title}” is saved among your plans.", { title }));
}

/**
 * Ask which class the plan is for. One click on a class opens its lesson.
 * @param {Record<string, any>} plan
 * @param {import("../../../web/static/js/dom.js").Child} [more] other things to do with the plan
 */
export async function runPlan(plan, more) {
  const classes = await saved("class");
  const title = h("input", { value: plan.title, maxlength: 120 });
  const titled = () => ({ ...plan, title: title.value.trim() || plan.title });
  const bell = h("input", { type: "time" });
  const open = async (/** @type {object} */ fields) => {
    const body = { table_devices: !NETWORKED, ...titled(), bell: bellTime(bell.value), ...fields };
    const { id } = await post("/api/lessons", body);
    goTo(`/host/${id}`);
  };
  const choice = (/** @type {Saved} */ { id, title: name }) =>
    button(named(name), () => open({ class_id: id }), "primary");
  showDialog(
    say("Choose a class, and its lesson opens"),
    inRow(
      h("label", { class: "field hint" }, say("The lesson’s title"), title),
      !gamesWithoutEras()[plan.game] &&
        h("label", { class: "field hint" }, say("The bell goes at (optional)"), bell),
    ),
    inRow(
      classes.map(choice),
      button(say("A class with no list"), () => open({}), classes.length ? "" : "primary"),
      h("a", { href: "/classes" }, say("Add a class")),
    ),
    inRow(
      PLAN_ACTIONS.map(({ label, act }) => button(label, () => act(titled()), "small")),
      more,
    ),
  );
}
