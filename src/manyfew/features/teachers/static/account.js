// On the teachers' page of a shared server: who is signed in. A laptop with one teacher shows none.
import { get, remove } from "../../../web/static/js/api.js";
import { hint, inRow } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { button, linkButton } from "../../../web/static/js/parts.js";
import { LOCALE, say, sayCount } from "../../../web/static/js/words.js";

/** @type {{name: string | null, shared: boolean, delete_after_days: number | null} | undefined} */
let account;

/** @param {number} days */
function keptFor(days) {
  return sayCount(
    "Lessons and games are deleted {count} day after their last change.",
    "Lessons and games are deleted {count} days after their last change.",
    days,
  );
}

async function signOut() {
  await remove("/api/host");
  location.reload();
}

/** @type {import("../../lesson/static/types.js").SetUpPanel} */
export const setUpPanel = {
  async start({ redraw }) {
    account = await get("/api/host");
    redraw();
  },
  settings() {
    if (!account) return null;
    const { name, shared, delete_after_days: days } = account;
    const rule = days && hint(keptFor(days));
    const privacy = h("a", { href: "/privacy" }, say("Privacy"));
    if (!shared) return h("div", { key: "account" }, rule, privacy);
    const who = name ? say("Signed in as {name}", { name }) : say("You are the administrator");
    return h(
      "section",
      { key: "account", class: "card stack tight", "aria-label": say("Your account") },
      h("strong", {}, who),
      rule,
      inRow(
        !name && linkButton(say("Manage teachers"), "/teachers", "small"),
        linkButton(say("Your link and your data"), "/account", "small"),
        button(say("Sign out"), signOut, "small"),
        privacy,
      ),
    );
  },
  earlier(_, { deleted_on: time }) {
    if (!time) return null;
    const date = new Date(time * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" });
    return h("div", { key: "deleted", class: "hint" }, say("Will be deleted on {date}", { date }));
  },
};
