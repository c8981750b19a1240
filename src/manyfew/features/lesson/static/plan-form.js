// The set-up form's plan: read as the body of a new lesson, and filled in from any such body.
import { confirmed } from "../../../web/static/js/dialog.js";
import { byId, render } from "../../../web/static/js/dom.js";
import { list, say, sayCount } from "../../../web/static/js/words.js";
import { eraPicker } from "../../workshop/static/picker.js";
import { bellTime } from "./bell.js";
import { eraStrip, eraTable, lengthsOf, newRow, rowsOf } from "./era-table.js";
import { gamesWithoutEras } from "./parts.js";

/** @import { Row } from "./era-table.js" */
/** @import { Era } from "./types.js" */
/** @typedef {Record<string, any>} Body */

const GROUPS = ["favoured", "other"];

/** @param {HTMLInputElement} input a tick box, or a field for a number */
const valueOf = ({ type, checked, value }) =>
  type === "checkbox" ? checked : value ? Number(value) : null;

/**
 * @param {HTMLFormElement} form
 * @param {{eras: Record<string, Era>, presets: Record<string, Record<string, Body>>}} facts
 * @param {() => unknown} changed
 */
export function planForm(form, { eras, presets }, changed) {
  const [usual] = Object.values(presets);
  const games = gamesWithoutEras();
  // An empty field stands for our name for that group, which each reader gets in their language.
  const invented = usual.house.group_names;
  const picker = eraPicker({ onPick: add, onArrive: fromWorkshop, onChange: refresh });
  const eraOf = (/** @type {string} */ name) => eras[name] ?? picker.era(name);
  let rows = rowsOf(usual.house, eraOf);

  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  /** The fields that stand for the options of their names. */
  const options = [...form.querySelectorAll("input")].filter((input) => "option" in input.dataset);
  const ticked = (/** @type {string} */ name) => field(name).checked;
  const played = () =>
    rows.filter(({ era, chosen }) => chosen && !(era.sensitive && ticked("skip")));
  const otherGame = () => games[field("plan").value];
  const breakAt = () => played().findIndex(({ wait }, index) => wait && index > 0);

  /** @returns {Body} */
  function read() {
    const game = otherGame() && field("plan").value;
    const { keys, ...lengths } = lengthsOf(played(), ticked("side_by_side"));
    const waits = played().map(({ era, wait }) => wait || (era.sensitive && ticked("assign")));
    return {
      title: field("title").value || undefined,
      game: game || usual.house.game,
      ...lengths,
      ...picker.options(lengths.eras),
      wait_before: keys.filter((_, index) => waits[index]),
      bell: game ? null : bellTime(field("bell").value),
      last_era: (ticked("to_break") && !ticked("side_by_side") && keys[breakAt() - 1]) || null,
      reading_seconds: usual.house.reading_seconds,
      advance: ticked("by_host") ? "host" : "auto",
      comeback: field("comeback").value,
      group_names: ticked("invent")
        ? GROUPS.map((name, index) => field(name).value || invented[index])
        : null,
      ...Object.fromEntries(options.map((input) => [input.name, valueOf(input)])),
    };
  }

  /** @param {Body} given */
  async function show(given) {
    const body = { ...usual.printed, ...given };
    await picker.show(body);
    rows = rowsOf(body, eraOf);
    const outline = (/** @type {Body} */ plan) =>
      JSON.stringify([plan.eras, plan.rounds, plan.wait_before, Boolean(plan.side_by_side)]);
    const preset = Object.keys(presets).find((name) =>
      [presets[name].house, presets[name].printed].some((plan) => outline(plan) === outline(body)),
    );
    field("plan").value = games[body.game] ? body.game : (preset ?? "custom");
    if (given.title) field("title").value = given.title;
    for (const { name } of options) fill(name, body);
    fill("comeback", body);
    field("by_host").checked = body.advance === "host";
    field("skip").checked = field("assign").checked = false;
    showGroups(body);
    refresh();
  }

  /** @type {(name: string, plan: Body) => void} */
  function fill(name, plan) {
    if (field(name).type === "checkbox") field(name).checked = plan[name];
    else field(name).value = plan[name] ?? "";
  }

  /** @param {Body} plan */
  function showGroups({ group_names: names }) {
    field("invent").checked = Boolean(names);
    for (const [index, name] of GROUPS.entries())
      field(name).value = names && names[index] !== invented[index] ? names[index] : "";
  }

  /** @param {Row["era"]} card */
  function add(card) {
    const row = newRow(Math.max(...rows.map(({ id }) => id)) + 1, eraOf(card.name) ?? card);
    if (card.only_first && !ticked("side_by_side")) {
      // It takes the place of any other that has to be first.
      for (const other of rows) other.chosen &&= !other.era.only_first;
      rows.unshift(row);
    } else rows.push(row);
    field("plan").value = "custom";
    refresh();
  }

  /**
   * @param {Row["era"]} card an era that has come from the workshop
   * @param {Row["era"]} [original] the one that it was copied from
   */
  async function fromWorkshop(card, original) {
    const rowsFor = (name = "") => rows.filter(({ era, chosen }) => chosen && era.name === name);
    let replaced = rowsFor(card.name); // as it was before its last edit
    if (!replaced.length && original && rowsFor(original.name).length) {
      const titles = { era: card.title, original: original.title };
      const question = say("Play {era} in place of {original}?", titles);
      const otherwise = say("Otherwise it is added to the plan.");
      if (await confirmed(question, say("Replace it"), otherwise))
        replaced = rowsFor(original.name);
    }
    if (!replaced.length) return add(card);
    for (const row of replaced) row.era = card;
    field("plan").value = "custom";
    return refresh();
  }

  function refresh() {
    const plan = field("plan").value;
    // The meeting is about the working day.
    field("meeting").disabled = !ticked("work");
    field("meeting").checked &&= ticked("work");
    field("printed").checked = !ticked("work") && field("comeback").value !== "next-round";
    byId("about-plan").textContent =
      field("plan").querySelector(":checked")?.getAttribute("data-about") ?? "";
    for (const part of form.querySelectorAll("[data-eras]"))
      part.toggleAttribute("hidden", Boolean(otherGame()));
    showCare(rows.filter(({ era, chosen }) => chosen && era.sensitive));
    byId("groups").hidden = !ticked("invent");
    const together = ticked("side_by_side");
    const own = plan === "custom";
    render(byId("eras"), own ? eraTable(rows, together, refresh) : eraStrip(played(), together));
    byId("own-plan").hidden = !own;
    byId("to-break").hidden = !field("bell").value || breakAt() < 0;
    changed();
  }

  /** @param {Row[]} sensitive */
  function showCare(sensitive) {
    const cards = [...new Map(sensitive.map(({ era }) => [era.name, era])).values()];
    byId("care").hidden ||= !cards.length;
    if (!cards.length) return;
    const titles = list(cards.map(({ title }) => title));
    const heading = sayCount("{titles} needs care", "{titles} need care", cards.length, { titles });
    render(byId("care-title"), heading);
    render(byId("care-about"), cards.flatMap((era) => [era.aim, ...(era.lead ?? [])]).join(" "));
  }

  /** @param {string} choice the name of the field that changed */
  function follow(choice) {
    const chosen = field("plan").value;
    const plan = (presets[chosen] ?? usual)[ticked("printed") ? "printed" : "house"];
    if (choice === "printed") {
      for (const name of ["work", "meeting", "comeback", "table_size"]) fill(name, plan);
      showGroups(plan);
    }
    if (chosen === "custom") return;
    rows = rowsOf(plan, eraOf);
    fill("side_by_side", plan);
    const title = field("title");
    const ours = [title.defaultValue, ...Object.values(games).map((game) => game.title)];
    if (ours.includes(title.value)) title.value = otherGame()?.title ?? title.defaultValue;
  }

  form.addEventListener("change", ({ target }) => {
    const { name } = /** @type {HTMLInputElement} */ (target);
    if (name === "plan" || name === "printed") follow(name);
    refresh();
  });

  showGroups(usual.house);
  render(byId("add-era"), picker.button());
  render(byId("renaming"), picker.renaming());

  return {
    read,
    show,
    refresh,
    /** What the named fields do not hold, for a draft. */
    kept: () => ({ rows, options: picker.options(rows.map(({ era }) => era.name)) }),
    /** @param {{rows: Row[], options: Body}} kept */
    restore(kept) {
      rows = kept.rows;
      picker.show(kept.options);
    },
  };
}
