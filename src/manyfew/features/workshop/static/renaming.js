// A fold in which a game's streets and its money get other names, say after one's own town.
import { badge, inRow, labelled, remark } from "../../../web/static/js/blocks.js";
import { h, render } from "../../../web/static/js/dom.js";
import { button, changed } from "../../../web/static/js/parts.js";
import { onDevice } from "../../../web/static/js/storage.js";
import { say } from "../../../web/static/js/words.js";
import { shipped } from "./catalogue.js";

const STORED = "manyfew town";
const LONGEST = { street: 30, currency: 12 };

/** @typedef {{streets: Record<string, string>, currency: string}} Names as typed */

/** @type {Names} */
const USUAL = { streets: {}, currency: "" };

/** @param {() => void} onChange */
export function renamingFold(onChange) {
  let names = USUAL;
  const summary = h("summary", {});
  const body = h("div", { class: "stack" });
  const node = h("details", { class: "renaming", ontoggle: draw }, summary, body);

  function options() {
    const streets = Object.entries(names.streets)
      .map(([square, name]) => [square, name.trim()])
      .filter(([, name]) => name);
    const currency = names.currency.trim();
    return {
      ...(streets.length ? { streets: Object.fromEntries(streets) } : {}),
      ...(currency ? { currency } : {}),
    };
  }

  const inUse = () => Object.keys(options()).length > 0;

  /** @param {Partial<Names>} change */
  function rename(change) {
    names = { ...names, ...change };
    if (inUse()) onDevice.set(STORED, names);
    draw();
    onChange();
  }

  /** @type {(street: {name: string, deed: boolean}, square: number) => HTMLElement | false} */
  function streetField({ name, deed }, square) {
    const oninput = changed((typed) => rename({ streets: { ...names.streets, [square]: typed } }));
    const box = { placeholder: name, "aria-label": name, maxlength: LONGEST.street };
    return deed && h("input", { ...box, value: names.streets[square] ?? "", oninput });
  }

  async function draw() {
    render(summary, say("Rename the streets and the money"), " ", inUse() && badge(say("Renamed")));
    if (!node.open) return;
    const streets = h("div", { class: "streets" }, (await shipped()).squares.map(streetField));
    const town = onDevice.get(STORED);
    const oninput = changed((currency) => rename({ currency }));
    const money = { value: names.currency, placeholder: "$", maxlength: LONGEST.currency, oninput };
    const about = remark(say("A sign such as €, or a word such as crowns."));
    const other = inUse()
      ? button(say("Use the usual names"), () => rename(USUAL), "small")
      : town && button(say("Use my names from last time"), () => rename(town), "small");
    render(
      body,
      labelled(say("The money"), about, h("input", money)),
      h("fieldset", {}, h("legend", {}, say("The streets, in order round the board")), streets),
      inRow(other),
    );
  }

  /** @param {Record<string, any>} request */
  function show({ streets, currency }) {
    names = { streets: { ...streets }, currency: currency === "$" ? "" : (currency ?? "") };
    draw();
  }

  draw();
  return { node, options, show };
}
