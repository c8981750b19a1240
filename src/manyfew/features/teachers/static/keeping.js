// The administrator's choice of how long lessons are kept.
import { get, post } from "../../../web/static/js/api.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId } from "../../../web/static/js/dom.js";
import { submitted } from "../../../web/static/js/parts.js";
import { refresh } from "../../../web/static/js/served.js";
import { say, sayCount } from "../../../web/static/js/words.js";

/** @param {number} count */
function mayDelete(count) {
  return confirmed(
    sayCount("Delete {count} lesson or game now?", "Delete {count} lessons and games now?", count),
    say("Delete them"),
    say("That many are older already. They go at once and for good, whichever teacher made them."),
  );
}

byId("keeping").onsubmit = submitted(async (data) => {
  const days = Number(data.get("days")) || null;
  const doomed = days && (await get(`/api/retention?days=${days}`)).would_delete;
  if (!doomed || (await mayDelete(doomed))) await post("/api/retention", { days }).then(refresh);
});
