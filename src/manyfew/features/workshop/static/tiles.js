// Eras as tiles to choose from, for the workshop's first page, the picker and a table's draft.
import { emblem, theme } from "../../../web/static/art/art.js";
import { badge, remark } from "../../../web/static/js/blocks.js";
import { h } from "../../../web/static/js/dom.js";
import { named } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { cardOf, isUnsaved, readEra } from "./catalogue.js";

/** @import { EraCard, OwnEra } from "./types.js" */

/**
 * @param {string} key
 * @param {EraCard} card
 * @param {() => unknown} onclick
 * @param {string | false} [note]
 */
function tile(key, card, onclick, note) {
  const words = [h("strong", {}, named(card.title)), note && badge(note), remark(card.aim)];
  const look = { key, type: "button", class: "era-tile", ...theme(card) };
  return h("button", { ...look, onclick }, emblem(card), h("span", {}, words));
}

/**
 * @param {string} title
 * @param {HTMLElement[]} tiles nothing is shown without any
 */
function tileGroup(title, tiles) {
  const grid = h("div", { class: "era-tiles" }, tiles);
  return tiles.length > 0 && h("section", { key: title }, h("h3", {}, title), grid);
}

/**
 * @param {EraCard[]} cards
 * @param {(card: EraCard) => unknown} choose
 */
export function shippedTiles(cards, choose) {
  const tileOf = (/** @type {EraCard} */ card) => tile(card.name, card, () => choose(card));
  const from = (/** @type {string} */ source) => cards.filter((card) => card.source === source);
  return [
    tileGroup(say("From the printed game"), from("printed").map(tileOf)),
    tileGroup(say("Added by us"), from("ours").map(tileOf)),
  ];
}

/**
 * @param {OwnEra[]} eras
 * @param {(own: OwnEra) => unknown} choose
 * @param {string} unsaved what it says of one that was changed since it was saved
 */
export function ownTiles(eras, choose, unsaved) {
  /** @param {OwnEra} own */
  function tileOf(own) {
    const teacher = own.library?.by;
    const note = teacher ? say("Shared by {teacher}", { teacher }) : isUnsaved(own) && unsaved;
    return tile(own.id, cardOf(own.saved ?? own.era), () => choose(own), note);
  }
  const others = eras.filter(({ library }) => library && !library.mine);
  return [
    tileGroup(say("Your eras"), eras.filter((own) => !others.includes(own)).map(tileOf)),
    tileGroup(say("From other teachers"), others.map(tileOf)),
  ];
}

/**
 * @param {(own: OwnEra) => unknown} opened
 * @param {(message: string) => unknown} refused
 */
export function fileButton(opened, refused) {
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target }) {
    const [file] = target.files ?? [];
    if (file) await readEra(file).then(opened, (error) => refused(error.message));
    target.value = "";
  }
  const input = { type: "file", accept: ".toml,.json,.txt", class: "visually-hidden", onchange };
  return h("label", { class: "button era-file" }, say("Open an era file"), h("input", input));
}
