// Shows a student's story, which the server has drawn, beside their writing.
import { sleep } from "../../../web/static/js/api.js";
import { h } from "../../../web/static/js/dom.js";
import { fetchDocument } from "../../../web/static/js/served.js";
import { say } from "../../../web/static/js/words.js";

const AGAIN_MS = 5000;

/**
 * @param {HTMLElement} element
 * @returns {(path: string) => Promise<void>} shows the story at that address, in place of the last
 */
export function storyPane(element) {
  let wanted = "";
  return async (path) => {
    if (path === wanted) return;
    wanted = path;
    element.replaceChildren(h("p", { class: "muted" }, say("Fetching the story…")));
    while (path === wanted) {
      const story = await fetchDocument(path);
      if (path !== wanted) return;
      if (story) element.replaceChildren(...story.body.children);
      // A progress bar means that the bots are still replaying this seat.
      if (story && !element.querySelector("progress")) return;
      await sleep(AGAIN_MS);
    }
  };
}
