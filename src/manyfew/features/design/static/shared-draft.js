// A table's draft on one of its devices. Edits show at once, and go to the server in batches.
import { get, post } from "../../../web/static/js/api.js";
import { isFinal, Outbox } from "../../../web/static/js/outbox.js";
import { toast } from "../../../web/static/js/page.js";
import { inTab } from "../../../web/static/js/storage.js";
import { copy } from "../../../web/static/js/values.js";
import { applyEdit, applyWhereMeant } from "../../workshop/static/edits.js";

/** @import { Edit, Era } from "../../workshop/static/types.js" */
/** @import { Prediction } from "./types.js" */

/** @typedef {{era: Era, prediction: Prediction}} Content */
/** @typedef {{draft: Content | null, original: Era, version: number, begun: number, options: any, names: string[]}} Stored */
/** @typedef {{batch: string, begun: number, edits: Edit[]}} Batch */

const MOST_IN_A_BATCH = 100;

/**
 * @param {string} route
 * @param {string} key under which this tab keeps what it has yet to send
 * @param {() => void} changed
 */
export function sharedDraft(route, key, changed) {
  /** @type {Stored | null} */
  let stored = null;
  /** `stored`, with the waiting edits. @type {Content | null} */
  let content = null;
  /** The batch that can still take more edits. @type {Batch | null} */
  let open = null;
  /** @type {Outbox<Batch>} */
  const outbox = new Outbox(inTab, `${key} `, { send, changed, gatherMs: 400 });
  let latest = 0;
  /** @type {Promise<void> | null} */
  let syncing = null;

  /** @param {Stored} fresh */
  function take(fresh) {
    stored = fresh;
    content = copy(fresh.draft);
    const waiting = [...outbox.items.values()].filter(({ begun }) => begun === fresh.begun);
    for (const edit of waiting.flatMap(({ edits }) => edits)) applyWhereMeant(content, edit);
    changed();
  }

  /** @param {Batch} batch counts only once, however often it is sent */
  async function send(batch) {
    if (batch === open) open = null;
    const fresh = await post(`${route}/edits`, batch).catch((error) => {
      if (!isFinal(error)) throw error;
      toast(error.message);
      return get(`${route}/draft`);
    });
    outbox.drop(`${key} ${batch.batch}`);
    take(fresh);
  }

  async function sync() {
    await outbox.flush();
    while (!stored || stored.version < latest) {
      const fresh = await get(`${route}/draft`);
      // It may already hold a batch that was sent meanwhile, which must not count twice.
      if (outbox.sending) await outbox.sending;
      else if (fresh.version >= (stored?.version ?? 0)) take(fresh);
    }
  }

  /** Resolves once the server has every edit, and this device the latest version. */
  const settled = () => (syncing ??= sync().finally(() => (syncing = null)));

  return {
    settled,
    stored: () => stored,
    content: () => content,
    status: () => outbox.progress,

    /** @param {number} version the server is known to have this one */
    follow(version) {
      latest = Math.max(latest, version);
      // If this fails, the next drawing tries again.
      if (!stored || stored.version < latest) settled().catch(() => {});
    },

    /** @param {Edit} edit */
    apply(edit) {
      if (!stored) return;
      applyEdit(content, edit);
      if (!open || open.begun !== stored.begun || open.edits.length >= MOST_IN_A_BATCH) {
        const batch = [Date.now(), ...crypto.getRandomValues(new Uint32Array(2))].join("-");
        open = { batch, begun: stored.begun, edits: [] };
      }
      open.edits.push(edit);
      outbox.put(`${key} ${open.batch}`, open);
    },
  };
}
