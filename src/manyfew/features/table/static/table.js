// The table as a component: it follows one game, and keeps an element showing it.
import { get, sleep } from "../../../web/static/js/api.js";
import { h, render } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { offerReload } from "../../../web/static/js/notices.js";
import { linkButton } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { fetchLater } from "./later.js";

/** @import { Child } from "../../../web/static/js/dom.js" */
/** @import { TableModel } from "./model.js" */
/** @import { Layout, Rules, View } from "./types.js" */

// Not waited for, so that the rules and the first view are on their way beside it.
const drawing = import("./sitting.js");

const RETRY_MS = 1500;
const GONE = say(
  "You no longer have a place in this game. Your seat is on another device, or the game has been deleted.",
);

/**
 * Show a table in `element`. The page must include table/styles.html in its head.
 * @param {HTMLElement} element
 * @param {string} id
 * @param {TableModel["afterGame"]} [afterGame] the page that takes the place of the debrief
 * @param {Layout} [layout] draws the table, if not as a player's own screen does
 * @returns {() => void} unmounts it
 */
export function mountTable(element, id, afterGame = null, layout = undefined) {
  const root = h("div", { class: "table felt" }, message(say("Setting the table…")));
  const mounted = new AbortController();
  const { signal } = mounted;
  /** @type {import("./sitting.js").Sitting | undefined} */
  let sitting;
  let rules = rulesOf(id, signal);
  element.replaceChildren(root);

  /** @param {View} view */
  async function receive(view) {
    // Views wait their turn, since one may have to fetch the rules of an era that has been added.
    const suffice = (/** @type {Rules} */ { eras }) => view.eras.every((key) => key in eras);
    rules = rules.then((known) => (suffice(known) ? known : rulesOf(id, signal)));
    const [known, { Sitting }] = await Promise.all([rules, drawing]);
    if (signal.aborted) return;
    if (sitting) return sitting.receive(view, known);
    sitting = new Sitting({ id, rules: known, view, afterGame }, root, signal, layout);
    await fetchLater().then(() => sitting?.draw(), giveUp);
  }

  /** @param {Child} [instead] */
  function end(instead) {
    mounted.abort();
    render(root, instead);
  }

  function giveUp() {
    end();
    offerReload();
  }

  drawing.catch(giveUp);
  const unfollow = follow(id, receive, (status) =>
    status === "gone"
      ? end(message(GONE, linkButton(say("Home"), "/")))
      : sitting?.setOffline(status === "offline"),
  );

  // On a laptop the table fills whatever height the page leaves below its own bars.
  const measure = () =>
    root.style.setProperty("--above", `${root.getBoundingClientRect().top + scrollY}px`);
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  observer.observe(document.body);

  return () => {
    mounted.abort();
    unfollow();
    observer.disconnect();
    element.replaceChildren();
  };
}

/** @type {(id: string, signal: AbortSignal) => Promise<Rules>} */
async function rulesOf(id, signal) {
  while (!signal.aborted) {
    try {
      return await get(`/api/tables/${id}/rules`);
    } catch {
      await sleep(RETRY_MS); // nothing can be shown without them
    }
  }
  return { board: [], eras: {} };
}

/** @type {(text: string, action?: Child) => HTMLElement} */
function message(text, action) {
  const status = h("p", { role: "status" }, text);
  return h("div", { key: "message", class: "card stack center" }, status, action);
}
