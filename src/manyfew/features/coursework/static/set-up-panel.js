// The exit ticket's questions on the set-up page, for a teacher who wants others than ours.
import { post } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { button, useStyles } from "../../../web/static/js/parts.js";
import { formMemory } from "../../../web/static/js/form-memory.js";
import { sheetEditor } from "./sheet-editor.js";

/** @import { SetUpContext } from "../../lesson/static/types.js" */

const chosen = formMemory("ticket");
/** @type {ReturnType<typeof sheetEditor> | null} */
let editor = null;

/**
 * @param {SetUpContext} context
 * @param {import("./types.js").Sheet | null} sheet null goes back to ours
 */
function showTicket(context, sheet) {
  useStyles(new URL("./coursework.css", import.meta.url));
  editor = sheet && sheetEditor(sheet, () => chosen.set(editor?.value()));
  chosen.set(editor?.value() ?? null);
  context.redraw();
}

/**
 * @param {SetUpContext} context
 * @param {{game: string, ticket?: object}} plan
 */
export async function editTicketOf(context, { game, ticket }) {
  showTicket(context, await post("/api/exit-tickets", { game, ticket }));
}

/** The field of a new lesson that holds the teacher's own questions, if they wrote any. */
export function ticketField() {
  return editor ? { ticket: editor.value() } : {};
}

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  start: (context) => chosen.get() && showTicket(context, chosen.get()),
  options(context) {
    const edit = () => editTicketOf(context, { game: context.plan().game });
    const toggle = editor
      ? button(say("Go back to our questions"), () => showTicket(context, null), "small")
      : button(say("See or change the questions"), edit, "small");
    const heading = h("p", { class: "row" }, h("strong", {}, say("Exit ticket")), toggle);
    return h("div", { key: "ticket", class: "stack tight" }, heading, editor?.element);
  },
  extend: ticketField,
};
