// Showing a teacher's private link, which the server tells only once.
import { inRow, labelled } from "../../../web/static/js/blocks.js";
import { copyButton, saveAsFile } from "../../../web/static/js/copy.js";
import { answerTo, openDialog, QUESTION } from "../../../web/static/js/dialog.js";
import { h } from "../../../web/static/js/dom.js";
import { button } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";

/**
 * Show a link to copy or save, and wait until the reader is done with it.
 * @param {string} link
 * @param {{title: string, advice: string, label: string}} words
 */
export function showLink(link, { title, advice, label }) {
  const field = h("textarea", { class: "invitation", rows: 3, readonly: true }, link);
  const copy = copyButton(say("Copy the link"), () => link, say("The link is copied."));
  copy.classList.add("primary");
  const save = button(say("Save it as a file"), () => saveAsFile("manyfew-link.txt", link));
  const form = h(
    "form",
    { method: "dialog", class: "stack" },
    h("p", {}, advice),
    labelled(label, field),
    inRow(copy, save, h("button", {}, say("Done"))),
  );
  return answerTo(openDialog(title, form, QUESTION));
}

/** @param {{link: string}} invitation */
export function showOwnLink({ link }) {
  return showLink(link, {
    title: say("Keep this link"),
    advice: say(
      "It is your way back to your lessons, on any device, and it is shown only now. " +
        "Whoever has it can read your students' work, so keep it private.",
    ),
    label: say("Your private link"),
  });
}
