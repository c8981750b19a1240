// The home page: a game in one click, and this device's games.
import { icon } from "../../../web/static/art/art.js";
import { get, remove } from "../../../web/static/js/api.js";
import { remark, spokenOnly } from "../../../web/static/js/blocks.js";
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { rememberedName } from "../../../web/static/js/name.js";
import { button } from "../../../web/static/js/parts.js";
import { dateAndTime, say, sayAs } from "../../../web/static/js/words.js";
import { BOT_NAMES, startGame } from "../../table/static/start.js";

/** @typedef {{id: string, kind: string, title: string, finished: boolean, updated: number, page: string, owner: boolean}} Room */

const AT_FIRST = 4;
/** @type {Record<string, string[]>} */
const KINDS = {
  economy: [say("Economic Systems"), "dice"],
  device: [say("Lesson"), "dice"],
  chess: [say("socialists vs CAPITALISTS"), "magnate"],
  lesson: [say("Lesson"), "people"],
  ticket: [say("Exit ticket"), "book"],
};

const quick = /** @type {HTMLButtonElement} */ (byId("quick-game"));
const houseRules = /** @type {HTMLInputElement} */ (byId("house-rules"));
quick.addEventListener("click", () => {
  const name = rememberedName() || sayAs("default name", "You");
  const bots = BOT_NAMES.filter((bot) => bot !== name).slice(0, 3);
  return startGame(quick, {
    players: [{ name }, ...bots.map((bot) => ({ name: bot, bot: true }))],
    work: houseRules.checked,
    meeting: houseRules.checked,
  });
});

/** @param {boolean} all */
async function showGames(all) {
  /** @type {Room[]} */
  const rooms = await get("/api/rooms");
  const section = byId("your-games");
  section.hidden = !rooms.length;
  const shown = (all ? rooms : rooms.slice(0, AT_FIRST)).map((room) => row(room, all));
  render(
    section,
    h("h2", {}, say("Your games")),
    h("ul", { class: "listing plain" }, shown),
    shown.length < rooms.length &&
      button(say("Show all {number}", { number: rooms.length }), () => showGames(true), "small"),
  );
}

/**
 * @param {Room} room
 * @param {boolean} all
 */
function row({ id, kind, title, finished, updated, page, owner }, all) {
  const [game, picture] = KINDS[kind] ?? [kind, "dice"];
  const about = [h("strong", {}, title), remark(`${game} · ${dateAndTime(updated)}`)];
  const [label, style] = finished ? [say("Result"), ""] : [say("Resume"), "primary"];
  async function onclick() {
    if (!(await confirmed(say("Delete this game for everyone, for good?"), say("Delete"), title)))
      return;
    await remove(`/api/rooms/${id}`);
    await showGames(all);
  }
  return h(
    "li",
    { key: id },
    h("span", { class: "emblem" }, icon(picture)),
    h("div", {}, about),
    h("a", { class: `button small ${style}`, href: page }, label, spokenOnly(title)),
    owner && button([say("Delete"), spokenOnly(title)], onclick, "small quiet"),
  );
}

showGames(false);
