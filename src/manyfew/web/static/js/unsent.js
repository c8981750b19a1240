// Carries unsent writing to the server's new address, as after its laptop joins another network.
// A browser keeps storage for each address apart, so the writing travels in a link's fragment.
import { labelled } from "./blocks.js";
import { showDialog } from "./dialog.js";
import { h } from "./dom.js";
import { submitted } from "./parts.js";
import { onDevice } from "./storage.js";
import { say } from "./words.js";

/** How the keys of unsent writing begin. */
export const DRAFTS = "draft ";

/** @param {[string, unknown][]} drafts each with its key */
export function offerToCarry(drafts) {
  const field = h("input", { required: true, inputmode: "url", autocapitalize: "none" });
  const onsubmit = submitted(() => {
    const typed = field.value.trim();
    const href = /^https?:/.test(typed) ? typed : `${location.protocol}//${typed}`;
    const link = h("a", { href, target: "_blank" });
    link.hash = `${new URLSearchParams({ unsent: JSON.stringify(drafts) })}`;
    link.click();
  });
  showDialog(
    say("Has the address changed?"),
    h(
      "form",
      { class: "stack", onsubmit },
      h("p", {}, say("Your writing goes with you, and is sent when you open it there.")),
      labelled(say("The address that your teacher shows now"), field),
      h("button", { class: "primary" }, say("Go there")),
    ),
  );
}

/** @param {string} carried the `unsent` part of such a link */
export function takeCarried(carried) {
  for (const [key, draft] of JSON.parse(carried)) {
    if (key.startsWith(DRAFTS) && !onDevice.get(key)) onDevice.set(key, draft);
  }
}
