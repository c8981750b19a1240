// Taking one of a casual game's seats, or a watcher's place.
import { goTo } from "../../../web/static/js/addresses.js";
import { post } from "../../../web/static/js/api.js";
import { byId } from "../../../web/static/js/dom.js";
import { rememberedName, rememberName } from "../../../web/static/js/name.js";
import { refresh } from "../../../web/static/js/served.js";

const form = byId("seats");
const field = form.querySelector("input");
if (field) field.value = rememberedName();

/** @param {string} seat its number, or nothing to watch */
function enter(seat) {
  if (!seat) return post(`${form.dataset.route}/watchers`);
  const name = form.querySelector("input")?.value ?? "";
  rememberName(name);
  return post(`${form.dataset.route}/seats`, { seat: Number(seat), name });
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    goTo((await enter(/** @type {HTMLButtonElement} */ (event.submitter).value)).page);
  } catch (error) {
    await refresh(); // somebody else may have been quicker
    throw error;
  }
});
