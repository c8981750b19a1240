// What the parts of a lesson's page work with: its facts, its view, and the rooms beside it.
import { byId } from "../../../web/static/js/dom.js";
import { follow } from "../../../web/static/js/live.js";
import { factsOf } from "../../../web/static/js/parts.js";
import { knowsEras } from "./eras.js";

/** @import { Common, Context, Facts } from "./types.js" */

export const root = byId("lesson");
/** @type {Facts} */
export const facts = factsOf(root);

/** @type {Map<string, {view: any, stop: () => void}>} */
const followed = new Map();
/** @type {Set<string>} */
const wanted = new Set();

/**
 * Call this at each redraw. It lets go of the rooms that the last one did not ask for.
 * @type {<View extends Common>(view: View, redraw: () => unknown) => Context<View> | null}
 */
export function contextOf(view, redraw) {
  if (!knowsEras(facts, view, redraw)) return null;
  for (const [id, { stop }] of followed) if (!wanted.has(id) && followed.delete(id)) stop();
  wanted.clear();

  /** @param {string | null} id */
  function room(id) {
    if (!id) return null;
    wanted.add(id);
    if (!followed.has(id)) {
      const stop = follow(id, (fresh) => {
        latest.view = fresh;
        redraw();
      });
      const latest = { view: null, stop };
      followed.set(id, latest);
    }
    return followed.get(id)?.view;
  }

  return { facts, view, redraw, room, sideRoom: (kind) => room(view.side_rooms[kind]) };
}
