// The host's console: the state of the lesson, and its controls.
import { post, remove } from "../../../web/static/js/api.js";
import { errorBanner } from "../../../web/static/js/blocks.js";
import { closeDialog, openDialog } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { followJoinLink } from "../../../web/static/js/join-link.js";
import { keepLooking } from "../../../web/static/js/looking.js";
import { say } from "../../../web/static/js/words.js";
import { controls } from "./console-controls.js";
import { atTheDoor } from "./console-door.js";
import { menu } from "./console-menu.js";
import { missing } from "./console-students.js";
import { contextOf, facts, root } from "./context.js";
import { gameOf, loadPanels, slot } from "./panels.js";

/** @import { Child, ConsoleContext, Controls } from "./types.js" */

await loadPanels("console");

followJoinLink(facts);
const route = `/api/lessons/${facts.id}`;
const { look, redraw } = keepLooking(route, draw);
/** The open dialog that is redrawn with the page. @type {{body: HTMLElement, content: (context: ConsoleContext) => Child} | null} */
let live = null;

/** @type {Controls} */
const actions = {
  send: (path, body) => thenClose(post(route + path, body)),
  drop: (path) => thenClose(remove(route + path)),
  set: (path, body) => post(route + path, body).then(look),
  showLive(title, content, style) {
    live = { body: h("div", { class: "stack" }), content };
    closeDialog();
    openDialog(title, live.body, style);
    redraw();
  },
};

byId("menu").addEventListener("click", () => actions.showLive(say("Menu"), menu, "menu"));

/** @type {(view: ConsoleContext["view"], trouble: string | null) => void} */
function draw(view, trouble) {
  const known = contextOf(view, redraw);
  if (!known) return;
  const context = { ...known, ...actions, isSteered: true };
  const alarm = trouble ?? view.fault;
  const screen = slot("screen", context).find(Boolean);
  context.isSteered = !screen;
  render(
    root,
    alarm && errorBanner(alarm),
    screen || [
      controls(context, gameOf(view).situation(context)),
      atTheDoor(context),
      slot("section", context),
      gameOf(view).places(context),
      !view.has_played && missing(context),
    ],
  );
  byId("join-code").hidden = Boolean(screen);
  byId("sharing").hidden = facts.shared || view.rehearsal || view.projector_only;
  if (live?.body.isConnected) render(live.body, live.content(context));
}

/**
 * Once an action has worked, close the dialog that it came from, but none that was opened since.
 * @param {Promise<unknown>} action
 */
async function thenClose(action) {
  const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));
  await action;
  dialog?.close();
  await look();
}
