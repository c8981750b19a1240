// The teacher's side of "Will it work in my room?".
import { byId } from "../../../web/static/js/dom.js";
import { keepRefreshing } from "../../../web/static/js/served.js";

const LOOK_MS = 1500;

const note = /** @type {HTMLTextAreaElement} */ (byId("note"));
note.addEventListener("focus", () => note.select());
keepRefreshing(LOOK_MS);
