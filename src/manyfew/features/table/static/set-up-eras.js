// The set-up page's eras: which are played, in what order, and for how many rounds.
import { emblem } from "../../../web/static/art/art.js";
import { remark } from "../../../web/static/js/blocks.js";
import { byId, h, render } from "../../../web/static/js/dom.js";
import { toast } from "../../../web/static/js/page.js";
import { changed, tickBox } from "../../../web/static/js/parts.js";
import { say } from "../../../web/static/js/words.js";
import { moveButton } from "../../workshop/static/era-order.js";
import { eraPicker } from "../../workshop/static/picker.js";

/** @import { EraCard } from "../../workshop/static/types.js" */
/** @typedef {{key: number, card: EraCard, rounds: string, chosen: boolean}} Row */

/**
 * @param {HTMLElement} list its data attributes hold the printed eras and the limits
 * @param {() => void} onChange called when an era is added or the streets are renamed
 */
export function eraRows(list, onChange) {
  const { cards = "[]", rounds = "", longest, most } = list.dataset;
  /** @type {(card: EraCard, key: number) => Row} */
  const newRow = (card, key) => ({ key, card, rounds, chosen: true });
  /** @type {Row[]} */
  let rows = JSON.parse(cards).map(newRow);
  const played = () => rows.filter((row) => row.chosen);
  const picker = eraPicker({ onPick: add, onArrive: playAlone, onChange });

  /** @param {EraCard} card has come from the workshop, to be played */
  function playAlone(card) {
    rows = rows.flatMap((row) => (row.card.name === card.name ? [] : { ...row, chosen: false }));
    add(card);
    list.closest("details")?.setAttribute("open", "");
  }

  /** @param {EraCard} card */
  function add(card) {
    if (played().length >= Number(most))
      return toast(say("A game has at most {most} eras.", { most }));
    const row = newRow(card, Math.max(...rows.map(({ key }) => key)) + 1);
    for (const other of rows) other.chosen &&= !(card.only_first && other.card.only_first);
    rows = card.only_first ? [row, ...rows] : [...rows, row];
    draw();
    return onChange();
  }

  /** @param {() => unknown} [change] */
  function draw(change) {
    change?.();
    render(list, rows.map(eraRow));
    const emblems = played().map(({ card }) => emblem(card));
    render(byId("played"), emblems);
  }

  /**
   * @param {Row} row
   * @param {number} index
   */
  function eraRow(row, index) {
    const { key, card } = row;
    const stuck = card.only_first || rows[index - 1]?.card.only_first;
    const label = [emblem(card), h("span", {}, h("strong", {}, card.title), remark(card.aim))];
    const onchange = changed((ticked) => draw(() => (row.chosen = ticked)));
    return h(
      "li",
      { key },
      tickBox(label, { checked: row.chosen, onchange }),
      h("input", {
        type: "number",
        value: row.rounds,
        min: 1,
        max: longest,
        required: true,
        disabled: !row.chosen,
        "aria-label": say("Rounds of {title}", card),
        oninput: changed((value) => (row.rounds = value)),
      }),
      moveButton(rows, { from: index, to: index - 1, title: card.title, stuck }, draw),
    );
  }

  /** @param {Row[]} some */
  const names = (some) => some.map(({ card }) => card.name);
  draw();
  return {
    picker,
    anySensitive: () => played().some(({ card }) => card.sensitive),
    /** The fields of a new table's request. */
    options: () => ({
      eras: names(played()),
      rounds: played().map((row) => Number(row.rounds)),
      ...picker.options(names(played())),
    }),
    save: () => ({ rows, picked: picker.options(names(rows)) }),
    /** @param {{rows: Row[], picked: object}} saved */
    restore(saved) {
      picker.show(saved.picked);
      draw(() => (rows = saved.rows));
    },
  };
}
