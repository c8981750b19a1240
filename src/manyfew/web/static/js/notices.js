// A page's standing messages: the teacher's, and that a part of the page is missing.
import { h } from "./dom.js";
import { button } from "./parts.js";
import { say } from "./words.js";

/** A modal dialog covers the page, so it has to repeat this itself. @type {string | null} */
let current = null;

/** @param {string | null} text null takes the message down */
export function announce(text) {
  if (text === current) return;
  current = text;
  dispatchEvent(new Event("announce"));
}

export function announced() {
  return current;
}

/** For a part that was fetched on demand and did not come: a browser never asks for it again. */
export function offerReload() {
  const text = say("Part of this page did not arrive. Nothing in the game is lost.");
  const reload = button(say("Load the page again"), () => location.reload(), "primary");
  const content = [h("p", { role: "alert" }, text), reload];
  document.getElementById("incomplete")?.remove();
  document.body.append(h("div", { id: "incomplete", class: "card stack center" }, content));
}
