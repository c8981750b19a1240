// How the lesson's own pages lead to a rehearsal, and say that they are one.
import { goTo, isEmbedded } from "../../../web/static/js/addresses.js";
import { get, post } from "../../../web/static/js/api.js";
import { byId, h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { button } from "../../../web/static/js/parts.js";
import { PLAN_ACTIONS } from "../../library/static/library.js";

const TABLES = 3;
const USUAL_TABLE = 5;
const INVITATION = say("Rehearse with pretend students");

/** @param {Record<string, any>} plan a new lesson's body */
async function rehearse(plan) {
  const students = TABLES * (plan.table_size ?? USUAL_TABLE);
  const { id } = await post("/api/lessons", { ...plan, bell: null, pretend_students: students });
  goTo(`/host/${id}/rehearsal`);
}

PLAN_ACTIONS.push({ label: say("Rehearse it"), act: rehearse });

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  launch({ plan }) {
    const form = /** @type {HTMLFormElement} */ (byId("set-up"));
    return button(INVITATION, () => form.reportValidity() && rehearse(plan()), "small");
  },
};

/** @type {import("../../lesson/static/types.js").ConsolePanel} */
export const consolePanel = {
  button({ facts, view }) {
    const begin = () => get(`/api/lessons/${facts.id}/plan`).then(rehearse);
    return view.joined === 0 && !view.rehearsal && button(INVITATION, begin);
  },
  section({ facts, view }) {
    if (!view.rehearsal || isEmbedded()) return null;
    const href = `/host/${facts.id}/rehearsal`;
    const link = h("a", { href }, say("See it beside a student’s screen."));
    return h(
      "p",
      { key: "rehearsal", class: "banner warning" },
      say("This is a rehearsal."),
      " ",
      link,
    );
  },
};
