// A teacher's saved plans, on the page of classes and plans.
import { post } from "../../../web/static/js/api.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import {
  change,
  deleteButton,
  documentList,
  documentRow,
} from "../../../web/static/js/documents.js";
import { byId, h } from "../../../web/static/js/dom.js";
import { button, changed, submitted, tickBox } from "../../../web/static/js/parts.js";
import { say, sayCount } from "../../../web/static/js/words.js";
import { gamesWithoutEras, onFileChosen, submitButton } from "../../lesson/static/parts.js";
import { runPlan } from "./library.js";

/** @import { Saved } from "../../../web/static/js/documents.js" */

const done = documentList(
  byId("plans"),
  "plan",
  planRow,
  say("None yet. Save one under More options when you set a lesson up, or with Run this again."),
);

/** @param {Saved} each */
function planRow(each) {
  const { id, title, body, mine, by, shareable, shared } = each;
  const plan = { ...body, title };
  const update = (/** @type {object} */ fields) => done(change(each, fields));
  const rename = () => {
    const field = { name: "title", value: title, required: true, maxlength: 120 };
    const input = h("input", { ...field, "aria-label": say("Title") });
    const onsubmit = submitted(() => update({ title: input.value }));
    const form = h("form", { class: "row", onsubmit }, input, submitButton(say("Rename")));
    showDialog(say("Rename the plan"), form);
  };
  const onchange = changed((on) => update({ shared: on }));
  const eras = sayCount("{count} era", "{count} eras", body.eras.length);
  const what = gamesWithoutEras()[body.game]?.title ?? eras;
  const file = { class: "button small", href: `/api/plans/${id}/file`, download: true };
  return documentRow(
    each,
    mine ? what : say("Shared by {by}", { by }),
    shareable && tickBox(say("Share with colleagues"), { checked: shared, onchange }),
    button(say("Run"), () => runPlan(plan), "small primary"),
    h("a", file, say("Save as a file")),
    mine
      ? [
          button(say("Rename"), rename, "small"),
          deleteButton(each, say("Lessons that were run from it stay as they are."), done),
        ]
      : button(say("Keep a copy"), () => done(post("/api/library/plan", { title, body })), "small"),
  );
}

onFileChosen("plan-file", (file) => done(post("/api/plans/imports", file)));
