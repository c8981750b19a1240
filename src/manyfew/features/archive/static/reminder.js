// In the browser edition, asks a teacher to save a file whenever they have work that is in none.
import { ROOT, isEmbedded } from "../../../web/static/js/addresses.js";
import { get } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { onDevice } from "../../../web/static/js/storage.js";

const TEACHERS_PAGES = /^\/(classes|eras|host(\/\w+(\/marking|\/hand-ins|\/paper\/results)?)?)$/;
const FILE = "/api/account/export";
const LOOK_MS = 5000;
const SAVED = `${ROOT} saved version`;

const banner = byId("reminder");
/** Names the teacher's work as it stands. @type {string | null} */
let version = null;
let isPutOff = false;

/** @param {MouseEvent} click */
function noteSaved({ target }) {
  if (!(target instanceof HTMLAnchorElement && target.href.endsWith(FILE))) return;
  onDevice.set(SAVED, version);
  banner.hidden = true;
}

async function look() {
  ({ version } = await get("/api/account/version"));
  banner.hidden = isPutOff || version === null || version === onDevice.get(SAVED);
}

if (!isEmbedded() && TEACHERS_PAGES.test(location.pathname.slice(ROOT.length))) {
  byId("remind-later").onclick = () => (isPutOff = banner.hidden = true);
  // A page's own bar at the foot stays above it.
  new ResizeObserver(() =>
    document.body.style.setProperty("--reminder-height", `${banner.offsetHeight}px`),
  ).observe(banner);
  addEventListener("click", noteSaved);
  look();
  setInterval(look, LOOK_MS);
}
