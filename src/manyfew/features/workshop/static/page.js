// The workshop's page: the eras to start from, or, with an id after the #, one of them in the editor.
import { get } from "../../../web/static/js/api.js";
import { errorBanner } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { inTab } from "../../../web/static/js/storage.js";
import { same } from "../../../web/static/js/values.js";
import { say } from "../../../web/static/js/words.js";
import { keep, nameFor, newEra, ownEras, shipped } from "./catalogue.js";
import { LAST_TAB } from "./editor.js";
import { ownEraEditor } from "./own-era.js";
import { fileButton, ownTiles, shippedTiles } from "./tiles.js";

/** @import { Era, OwnEra } from "./types.js" */

const LONGEST_TITLE = 60;

let leaving = new AbortController();
/** The newest era, for a browser that keeps nothing. @type {OwnEra | null} */
let justMade = null;

/** @param {OwnEra} own */
function open(own) {
  keep((justMade = own));
  inTab.set(LAST_TAB, null);
  location.hash = own.id;
}

/**
 * @param {Era} original
 * @param {string} shown its title, in the reader's language
 */
async function copyOf(original, shown) {
  const title = say("My {era}", { era: shown }).slice(0, LONGEST_TITLE);
  const era = { ...original, title, name: nameFor(title, (await shipped()).eras) };
  // Looking at an era twice leaves one copy, not two.
  const untouched = (await ownEras()).find((own) => !own.saved && same(own.era, era));
  open(untouched ?? newEra(era, original));
}

/** @param {OwnEra} own a colleague's is copied */
const choose = (own) => (own.library?.mine === false ? copyOf(own.era, own.era.title) : open(own));

/** @param {string} [refusal] */
const complain = (refusal) => render(byId("refusal"), refusal && errorBanner(refusal));

async function show() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const id = location.hash.slice(1);
  const own = await ownEras();
  const { eras } = await shipped();
  const wanted = [...own, justMade].find((one) => one?.id === id);
  const editor = wanted && (await ownEraEditor(wanted, signal));
  if (signal.aborted) return;
  const missing = !editor && id && !id.includes("=") && id !== "main";
  complain(
    missing ? say("That era is not on this device. Open its file, or start a new one.") : "",
  );
  const gallery = !editor && [
    ownTiles(own, choose, say("Not saved yet")),
    h("h2", {}, say("Start from a copy")),
    shippedTiles(eras, async ({ name, title }) => copyOf(await get(`/api/eras/${name}`), title)),
  ];
  render(byId("gallery"), gallery);
  byId("editor").replaceChildren(editor ?? "");
  byId("start").hidden = Boolean(editor);
  scrollTo(0, 0);
}

const openFile = fileButton((file) => open({ ...file, saved: null }), complain);
render(byId("file"), openFile);
// The skip link moves within the page, and must not close the editor.
document.querySelector(".skip-link")?.addEventListener("click", (event) => {
  event.preventDefault();
  byId("main").focus();
});
addEventListener("hashchange", show);
show();
