// Keeps the list of what has been handed in up to date, and works its controls.
import { post } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { callRoutes, keepRefreshing, refresh } from "../../../web/static/js/served.js";
import { onDevice } from "../../../web/static/js/storage.js";

const LOOK_MS = 3000;
export const LESSON = `/api/lessons/${byId("arrived").dataset.lesson}`;
/** Only the teacher knows how many tables the room has, so that number stays in this browser. */
const TABLES = `${LESSON} tables`;

/** @param {number | null} count */
function expectTables(count) {
  onDevice.set(TABLES, count);
  history.replaceState(null, "", `?tables=${Math.trunc(count ?? 0)}`);
  return refresh();
}

byId("arrived").onchange = async (/** @type {any} */ { target }) => {
  if (!target.reportValidity()) return;
  if (!target.matches("select")) return expectTables(target.valueAsNumber || null);
  await post(`${LESSON}/students/${target.name}`, { line: JSON.parse(target.value) }).then(refresh);
};
if (onDevice.get(TABLES)) expectTables(onDevice.get(TABLES));
callRoutes();
keepRefreshing(LOOK_MS);
