// What the marking view opens: the questions, personal links, full marks and grade files.
import { ApiError, get, post } from "../../../web/static/js/api.js";
import { copyButton } from "../../../web/static/js/copy.js";
import { closeDialog, confirmed, showDialog } from "../../../web/static/js/dialog.js";
import { hint, inRow, warningBanner } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { say } from "../../../web/static/js/words.js";
import { button, named, submitted } from "../../../web/static/js/parts.js";
import { fetchDocument } from "../../../web/static/js/served.js";
import { linkBox } from "./link-box.js";
import { sheetEditor } from "./sheet-editor.js";

/** @import { Person, Sheet } from "./types.js" */
/** @typedef {{path: string, look: () => Promise<void>}} Context */

/** @type {(context: Context, sheet: Sheet) => void} */
export function editSheet({ path, look }, sheet) {
  const editor = sheetEditor(sheet);
  const onsubmit = submitted(async () => {
    await post(`${path}/assignment`, { ...editor.value(), version: sheet.version }).finally(look);
    closeDialog();
  });
  const note = say(
    "After a change, give any link for tables or homework out again. Answers to a question that you remove are kept.",
  );
  const save = h("p", {}, h("button", { class: "primary" }, say("Save")));
  const form = h("form", { class: "stack", onsubmit }, editor.element, hint(note), save);
  showDialog(say("Questions and rubric"), form);
}

/** @type {(context: Context, person: Person, renew?: boolean) => Promise<void>} */
export async function personalLink(context, person, renew = false) {
  const { link, shared } = await post(`${context.path}/links`, { person: person.key, renew });
  context.look();
  const reach = shared
    ? say(
        "Give it to them alone. It works wherever this server can be reached, while it is running.",
      )
    : say(
        "For now this link works only on this computer, because the app is not open to the room.",
      );
  const again = () => personalLink(context, person, true);
  showDialog(
    say("Personal link"),
    h("p", {}, h("strong", {}, named(person.name))),
    h("p", {}, say("With this link they read their story and finish their ticket, on any device.")),
    linkBox(say("The link"), link),
    shared ? hint(reach) : warningBanner(reach),
    inRow(button(say("Cancel this link and make a new one"), again, "small")),
  );
}

/** @param {Context} context */
export async function fullMarks({ path, look }) {
  const agreed = await confirmed(
    say("Give full marks to all who handed in?"),
    say("Give full marks"),
    say("Marks that you have already given stay as they are."),
  );
  if (agreed) await post(`${path}/full-marks`).finally(look);
}

/** @param {Context} context */
export async function gradeFiles(context) {
  const { body } = (await fetchDocument(`${context.path}/grade-files.html`)) ?? {};
  if (!body) {
    // If the server refuses, as when the teacher is signed out, only its JSON says why.
    await get(`${context.path}/grade-files`);
    throw new ApiError(0, say("The server cannot be reached. Check the connection and try again."));
  }
  const version = Number(body.querySelector("p")?.dataset.version);
  for (const choice of body.querySelectorAll("select"))
    choice.addEventListener("change", () => {
      const { person } = choice.dataset;
      const id = choice.value || null;
      const change = person ? { identities: { [person]: id } } : { class_id: id };
      const refresh = () => Promise.all([gradeFiles(context), context.look()]);
      post(`${context.path}/assignment`, { ...change, version }).finally(refresh);
    });
  const column = [...body.querySelectorAll("td")].map((cell) => `${cell.textContent}\n`).join("");
  const copy = copyButton(say("Copy the scores"), () => column, say("The scores are copied."));
  body.querySelector("details p")?.prepend(copy);
  showDialog(say("Grade files"), ...body.children);
}
