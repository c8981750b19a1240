// Words and small pieces that the lesson's pages share.
import { badge } from "../../../web/static/js/blocks.js";
import { showDialog } from "../../../web/static/js/dialog.js";
import { byId, h } from "../../../web/static/js/dom.js";
import { factsOf, linkButton, named, submitted } from "../../../web/static/js/parts.js";
import { number, say, sayCount, sayWith } from "../../../web/static/js/words.js";

/** @import { Child, Facts, StudentContext } from "./types.js" */

/**
 * The words for each game that has no eras, and so no bell and no pace, by its name.
 * @returns {Record<string, {title: string}>}
 */
export function gamesWithoutEras() {
  return factsOf(byId("games-without-eras"));
}

/**
 * Open a dialog with a form, whose fields `handle` gets by name.
 * @type {(title: string, handle: (fields: Record<string, any>) => unknown, ...content: Child[]) => void}
 */
export function showForm(title, handle, ...content) {
  const onsubmit = submitted((data) => handle(Object.fromEntries(data)));
  showDialog(title, h("form", { class: "stack", onsubmit }, content));
}

/** @param {string} label */
export function submitButton(label) {
  return h("button", { class: "primary" }, label);
}

/** @type {(id: string, upload: (file: File) => Promise<unknown>) => void} */
export function onFileChosen(id, upload) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.onchange = () =>
    input.files?.[0] && upload(input.files[0]).finally(() => (input.value = ""));
}

/** @param {{rehearsal: boolean}} lesson */
export function rehearsalBadge({ rehearsal }) {
  return rehearsal && badge(say("Rehearsal"), "warning");
}

/**
 * The card that greets a student before the class has played.
 * @type {(context: StudentContext, meanwhile?: Child) => HTMLElement}
 */
export function welcome({ facts, view }, meanwhile) {
  const joined = sayCount(
    "{count} student so far. Your teacher will start the game.",
    "{count} students so far. Your teacher will start the game.",
    view.joined,
  );
  return h(
    "section",
    { class: "card stack tight center" },
    h("p", { class: "eyebrow" }, named(facts.title)),
    h("h2", {}, sayWith("You are in, {name}", { name: named(view.me.name) })),
    h("p", { class: "muted" }, joined),
    meanwhile,
  );
}

/**
 * The Gini coefficient as a bar with its figure.
 * @param {number} gini
 */
export function inequality(gini) {
  const level = h("div", { class: "level" }, h("div", { style: `width: ${100 * gini}%` }));
  return h("div", { class: "gini" }, level, h("strong", {}, number(gini, 2)));
}

/**
 * The QR code, the address and the code.
 * @param {Facts} facts
 */
export function invitation({ code, link }) {
  return h(
    "div",
    { class: "join-card" },
    h("img", {
      src: `/api/codes/${code}/qr.svg?${new URLSearchParams({ link })}`,
      alt: say("QR code for {link}", { link }),
    }),
    h(
      "div",
      {},
      h("p", {}, say("Scan this, or go to this address:")),
      h("p", { class: "address" }, link.slice(0, link.lastIndexOf("/"))),
      h("p", {}, say("Then enter the code:")),
      h("p", { class: "code" }, code),
    ),
  );
}

/**
 * A lesson's last screen, which leads on to its debrief.
 * @param {Facts} facts
 * @param {Child[]} content
 */
export function ending(facts, ...content) {
  const onward = linkButton(say("Then: the debrief"), `/debrief/${facts.id}`, "gold");
  return h("section", { key: "end", class: "finale" }, content, onward);
}

/** @param {(number | string)[][]} counts each with what it counts */
export function figures(counts) {
  const items = counts.map(([count, label]) => h("li", {}, h("strong", {}, count), " ", label));
  return h("ul", { class: "plain figures" }, items);
}
